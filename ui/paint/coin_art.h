#pragma once

#include "ui/paint/canvas.h"

namespace coin {

/// The more valuable coin is the larger, golden one.
struct CoinDesign {
    CoinDesign(const Rules& rules, Pile pile);

    Count value;
    bool gold;
};

/// The silver coin's diameter as a share of the golden one's.
inline constexpr qreal silverShare = 0.64;

[[nodiscard]] QPixmap coinPicture(CoinDesign design, qreal diameter, qreal pixelRatio,
                                  const Look& look);
void drawCoin(Canvas& canvas, const QRectF& spot, CoinDesign design);
/// The dashed outline of a missing coin.
void drawGap(Canvas& canvas, const QRectF& spot);
/// Coins seen from the side, standing on the bottom of `area` and as wide as it.
void drawStack(Canvas& canvas, const QRectF& area, CoinDesign design, int layers, int mostLayers);

} // namespace coin
