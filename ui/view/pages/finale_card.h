#pragma once

#include "ui/view/controls/view.h"

namespace coin {

/// The middle of the result screen: a medal, the headline and the score, above a pip for each game.
class FinaleCard : public PaintedView<> {
public:
    using PaintedView::PaintedView;

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    /// At the bottom of `area`, which keeps the rest.
    void paintBluffs(Canvas& canvas, QRectF& area) const;
    void paintMedal(Canvas& canvas, const QRectF& area) const;
    void paintGames(Canvas& canvas, QRectF area, qreal line) const;
    void paintPip(Canvas& canvas, const QRectF& area, Pip pip, Player seat) const;
};

} // namespace coin
