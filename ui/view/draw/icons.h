#pragma once

#include <QPainter>

namespace coin {

enum class Icon { Star, Crown, ArrowDown, Heart, Mask };
enum class IconStyle { Filled, Outline };

/// `area` is a square.
void drawIcon(QPainter& painter, Icon icon, const QRectF& area, const QColor& colour,
              IconStyle style = IconStyle::Filled);

} // namespace coin
