#include "ui/view/draw/icons.h"

#include <QPainterPath>

namespace coin {
namespace {

QPolygonF heart() {
    QPainterPath path({12, 21});
    path.cubicTo({-3, 10}, {6, -1}, {12, 8});
    path.cubicTo({18, -1}, {27, 10}, {12, 21});
    // Flattened large, so that its curves stay smooth at any size.
    constexpr qreal scale = 8;
    return QTransform::fromScale(1 / scale, 1 / scale)
        .map(path.toFillPolygon(QTransform::fromScale(scale, scale)));
}

} // namespace

void drawIcon(QPainter& painter, Icon icon, const QRectF& area, const QColor& colour,
              IconStyle style) {
    constexpr qreal grid = 24;
    // clang-format off
    static const std::array<QPolygonF, 4> outlines{
        QPolygonF({{12, 3}, {14.5, 9.3}, {21.3, 9.8}, {16.1, 14.1}, {17.8, 20.7}, {12, 17.1},
                   {6.2, 20.7}, {7.9, 14.1}, {2.7, 9.8}, {9.5, 9.3}}),
        QPolygonF({{3, 7}, {8, 12}, {12, 4}, {16, 12}, {21, 7}, {19, 19}, {5, 19}}),
        QPolygonF({{4, 8}, {20, 8}, {12, 18}}),
        heart()};
    // clang-format on
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(area.width() / grid, area.height() / grid);
    painter.setPen(QPen(colour, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(style == IconStyle::Filled ? QBrush(colour) : QBrush());
    painter.drawPolygon(outlines.at(static_cast<std::size_t>(icon)));
    painter.restore();
}

} // namespace coin
