#pragma once

#include "ui/view/controls/view.h"
#include "ui/view/pages/puzzle_cell.h"

namespace coin {

/// Every puzzle and its mark: the chapters, or a teacher's set. The arrow keys move among them.
class PuzzleList : public View<> {
    Q_OBJECT

public:
    PuzzleList(ViewContext context, QWidget* parent);

private:
    struct Shelf {
        Chapter chapter;
        QRectF area;
        QRectF heading;
    };

    void showEvent(QShowEvent* event) override;
    void readState() override;
    void paint(Canvas& canvas) override;
    void keyPressEvent(QKeyEvent* event) override;
    void placeFoot(QRectF area);
    void placeCells(int chapter, QRectF area, std::size_t& used);
    void paintShelf(Canvas& canvas, const Shelf& shelf) const;

    Puzzles& puzzles_;
    bool own_ = false;
    std::optional<Puzzles::Place> next_;
    Button* go_;
    Button* switch_;
    Button* exit_;
    std::vector<PuzzleCell*> cells_;
    int columns_ = 1;
    std::vector<Shelf> shelves_;
    QString tally_;
    QRectF titleArea_;
    QRectF legendArea_;
};

} // namespace coin
