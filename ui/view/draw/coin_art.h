#pragma once

#include "ui/view/draw/canvas.h"

namespace coin {

/// The more valuable coin is the larger, golden one.
struct CoinDesign {
    CoinDesign(const Rules& rules, Pile pile);
    CoinDesign(Count numeral, bool golden) : value(numeral), gold(golden) {}

    Count value; ///< 0 is drawn as a question mark.
    bool gold;
};

/// The silver coin's diameter as a share of the golden one's.
inline constexpr qreal silverShare = 0.64;

[[nodiscard]] QPixmap coinPicture(CoinDesign design, qreal diameter, qreal pixelRatio,
                                  const Look& look);
void drawCoin(Canvas& canvas, const QRectF& spot, CoinDesign design);
/// A coin with no numeral, to carry a sign.
void drawBlankCoin(Canvas& canvas, const QRectF& spot, bool gold);
/// A golden and a silver coin side by side, as large as fit: the emblem of a rule set.
void drawCoinPair(Canvas& canvas, const QRectF& area, Coins values);
/// The dashed outline of a missing coin.
void drawGap(Canvas& canvas, const QRectF& spot, const QColor& colour);
/// Coins seen from the side, standing on the bottom of `area` and as wide as it.
void drawStack(Canvas& canvas, const QRectF& area, CoinDesign design, int layers, int mostLayers);

} // namespace coin
