#pragma once

#include <QPainter>

namespace coin {

enum class Icon { Star, Crown, ArrowDown };

/// `area` is a square.
void drawIcon(QPainter& painter, Icon icon, const QRectF& area, const QColor& colour);

} // namespace coin
