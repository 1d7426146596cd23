#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/view.h"

namespace coin {

class Label;

/// A W or an L.
void drawOutcomeCell(Canvas& canvas, const QRectF& area, bool wins);

/// A cell for each size of the second pile, labelled W or L. Under a single strip stand the two
/// rules, which the class presses to call the cell in question.
class StripView : public PaintedView<Lessons> {
    Q_OBJECT

public:
    StripView(Lessons& lessons, QWidget* parent);

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    void paintCell(Canvas& canvas, Count size) const;
    void paintArc(Canvas& canvas, Coins way) const;

    [[nodiscard]] bool folded() const { return activity().page().scene != Scene::Strip; }
    [[nodiscard]] Count columns() const { return folded() ? rules().round().second : stripLength; }
    [[nodiscard]] Count lines() const { return folded() ? 3 : 1; }
    [[nodiscard]] Count asked() const { return match().piles().second; }
    /// Empty while the cell is not labelled.
    [[nodiscard]] std::optional<bool> wins(Count size) const;
    [[nodiscard]] QRectF cell(Count size) const;

    Button* callWin_;
    Button* callLoss_;
    Label* partners_;
    QRectF cellsArea_;
};

} // namespace coin
