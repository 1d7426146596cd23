#pragma once

#include "ui/view/draw/coin_art.h"

namespace coin {

/// Equal coins in lines, as large as fit, centred in an area.
class CoinGrid {
public:
    /// Lines hold whole groups of `group` coins, with a gap between groups.
    CoinGrid(const QRectF& area, Count count, qreal largest, Count group = 1);

    [[nodiscard]] qreal diameter() const { return diameter_; }
    [[nodiscard]] QRectF spot(Count index) const;

private:
    [[nodiscard]] qreal offsetOf(Count column) const;

    Count group_;
    Count columns_ = 1;
    qreal diameter_ = 0;
    qreal linePitch_ = 0;
    QPointF origin_;
};

/// A few coins of one pile: each drawn where there is room, else one coin and a multiplier.
class Handful {
public:
    Handful(const QRectF& area, Count count, qreal largest, const Look& look);

    /// The places beyond `present` coins are drawn as gaps.
    void draw(Canvas& canvas, CoinDesign design, Count present) const;
    [[nodiscard]] const std::vector<QRectF>& spots() const { return spots_; }

private:
    std::vector<QRectF> spots_;
    QRectF multiplier_;
};

/// A coin's place in a window, where a flight starts or ends.
struct Spot {
    Pile pile;
    QRectF area;
};
using Spots = std::vector<Spot>;

} // namespace coin
