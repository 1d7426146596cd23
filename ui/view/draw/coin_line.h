#pragma once

#include "ui/view/draw/canvas.h"

namespace coin {

/// One line of text in which coins are drawn, like "Bob took 1 × (25) + 9 × (10)".
class CoinLine {
public:
    /// `text` holds ways from `way()`.
    CoinLine(const Rules& rules, QString text) : rules_(rules), text_(std::move(text)) {}

    /// Stands for `coins` in a line's text. A pile of which none is taken is left out.
    [[nodiscard]] static QString way(Coins coins);
    [[nodiscard]] static qreal height(int pixelSize);

    [[nodiscard]] qreal width(int pixelSize, bool bold) const;
    /// Shrinks to fit, as Canvas::text does.
    void draw(Canvas& canvas, const QRectF& area, const Type& type) const;
    /// With each coin's value in its place, for a screen reader.
    [[nodiscard]] QString plain() const;

private:
    Rules rules_;
    QString text_;
};

} // namespace coin
