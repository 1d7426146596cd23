#pragma once

#include <QIcon>

namespace coin {

/// `steps` are the absolute M, L, Q, C and Z of an SVG path on a grid of 24, and "O x y r" for a
/// circle. The path is stroked, and filled too if it is a single closed shape.
void drawIcon(QPainter& painter, const char* steps, const QRectF& area, const QColor& colour);
/// Drawn afresh at any size, in the palette's colours. `steps` must outlive the icon.
[[nodiscard]] QIcon iconOf(const char* steps);

} // namespace coin
