#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/view.h"

namespace coin {

/// The class's games in two columns, by their winners, with their numbers of turns.
class SortedView : public PaintedView<Lessons> {
    Q_OBJECT

public:
    using PaintedView::PaintedView;

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    void paintColumn(Canvas& canvas, QRectF area, Player winner, Count lines) const;
    [[nodiscard]] QString headingOf(Player winner) const;
    [[nodiscard]] QString turnsOf(Coins piles) const;

    PerPlayer<QList<Coins>> won_;
};

} // namespace coin
