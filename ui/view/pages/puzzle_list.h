#pragma once

#include "ui/model/puzzles/puzzles.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/controls/view.h"

namespace coin {

class PuzzleCell;

/// Every puzzle and its mark: the chapters, or a teacher's set. The arrow keys move among them.
class PuzzleList : public View<Puzzles> {
    Q_OBJECT

public:
    PuzzleList(Puzzles& puzzles, QWidget* parent);

private:
    /// A chapter's card.
    struct ChapterCard {
        Panel* panel;
        Label* title;
        Label* subtitle;
        Grid* grid;
        QList<PuzzleCell*> cells{};
    };

    struct Legend {
        Mark mark;
        Figure* sign;
        Label* meaning;
    };

    void readState() override;
    void keyPressEvent(QKeyEvent* event) override;
    void addCard(int chapter, Box& cards);
    void moveFocus(int arrow);
    [[nodiscard]] QString spokenMark(Mark mark) const;
    void copyResults();
    void copyEveryonesResults();
    void fillCard(int chapter);

    bool own_ = false; ///< The teacher's set is on show, and not the chapters.
    std::optional<Puzzles::Id> next_;
    Label* title_ = new Label({.size = largeType, .bold = true}, this, tr("Puzzles"));
    Label* tally_ = new Label({.size = strongType, .bold = true}, this);
    Label* notice_ = new Label({.lines = 0}, this);
    Button* go_ = addButton(
        {}, [this] { activity().send(intent::OpenPuzzle{next_.value()}); }, {}, strongType);
    Button* switch_ = addButton({}, [this] { activity().showTeachersSet(!own_); });
    QList<Legend> legend_;
    Button* player_ = nullptr;
    Button* copyAll_ = nullptr;
    Button* copy_ = nullptr;
    QList<ChapterCard> cards_; ///< By chapter, the teacher's set first.
    QList<PuzzleCell*> shown_;
    int columns_ = 1;
};

} // namespace coin
