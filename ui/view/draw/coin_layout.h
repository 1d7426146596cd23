#pragma once

#include "ui/view/draw/coin_art.h"

namespace coin {

/// Coins that lie together, apart from the next such block.
struct Block {
    Count coins = 1;
    Count lines = 1;

    /// About as wide as it is high.
    [[nodiscard]] static Block squareOf(Count coins);
    [[nodiscard]] Count columns() const { return (coins + lines - 1) / lines; }
};

/// Equal coins in blocks, as large as fit, centred in an area.
class CoinGrid {
public:
    CoinGrid(const QRectF& area, Count count, qreal largest, Block block = {});

    [[nodiscard]] qreal diameter() const { return diameter_; }
    [[nodiscard]] QRectF spot(Count index) const;

private:
    /// From one block to the next, in diameters.
    [[nodiscard]] QSizeF blockPitch() const;
    /// Of `count` coins with so many blocks side by side, in diameters.
    [[nodiscard]] QSizeF extent(Count count, Count across) const;

    Block block_;
    Count blocksAcross_ = 1;
    qreal diameter_ = 0;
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
