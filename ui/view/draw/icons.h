#pragma once

#include <QPainter>

namespace coin {

inline constexpr const char* starIcon =
    "M12 3 L14.5 9.3 L21.3 9.8 L16.1 14.1 L17.8 20.7 L12 17.1 L6.2 20.7 L7.9 14.1 L2.7 9.8 L9.5 9.3 Z";

/// `steps` are the absolute M, L, Q, C and Z of an SVG path on a grid of 24, and "O x y r" for a
/// circle. The path is stroked, and filled too if it is a single closed shape.
void drawIcon(QPainter& painter, const char* steps, const QRectF& area, const QColor& colour);

} // namespace coin
