#pragma once

#include "ui/view/pages/lessons/lessons_part.h"

namespace coin {

class Button;

/// A cell for each size of the second pile, labelled W or L. Under a single row stand the two
/// rules, which the class presses to call the cell in question.
class RowView : public LessonsPart<> {
    Q_OBJECT

public:
    RowView(ViewContext context, QWidget* parent);

    /// The class calls the cell in question. Does nothing once it is labelled.
    void call(bool wins);

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    void paintCell(Canvas& canvas, Count size) const;
    void paintArc(Canvas& canvas, Coins way) const;

    [[nodiscard]] bool folded() const { return lessons().page().scene == Scene::FoldedRow; }
    [[nodiscard]] Count columns() const { return folded() ? rules().round().second : rowLength; }
    [[nodiscard]] Count lines() const { return folded() ? 3 : 1; }
    [[nodiscard]] Count asked() const { return match().piles().second; }
    /// Empty while the cell is not labelled.
    [[nodiscard]] std::optional<bool> wins(Count size) const;
    [[nodiscard]] QRectF cell(Count size) const;

    Button* callWin_;
    Button* callLoss_;
    QRectF cellsArea_;
    QRectF partnersArea_;
};

} // namespace coin
