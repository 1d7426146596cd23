#include "ui/view/draw/icons.h"

#include <QPainterPath>

namespace coin {
namespace {

QPainterPath through(const QList<QPointF>& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath heart() {
    QPainterPath path({12, 21});
    path.cubicTo({-3, 10}, {6, -1}, {12, 8});
    path.cubicTo({18, -1}, {27, 10}, {12, 21});
    return path;
}

QPainterPath mask() {
    QPainterPath path({12, 8});
    path.cubicTo({8, 6}, {3, 7}, {1, 6});
    path.cubicTo({0, 18}, {8, 20}, {12, 15});
    path.cubicTo({16, 20}, {24, 18}, {23, 6});
    path.cubicTo({21, 7}, {16, 6}, {12, 8});
    path.addEllipse(QPointF(6.8, 11.8), 3.1, 2.3);
    path.addEllipse(QPointF(17.2, 11.8), 3.1, 2.3);
    return path;
}

} // namespace

void drawIcon(QPainter& painter, Icon icon, const QRectF& area, const QColor& colour,
              IconStyle style) {
    constexpr qreal grid = 24;
    // clang-format off
    static const std::array<QPainterPath, 5> outlines{
        through({{12, 3}, {14.5, 9.3}, {21.3, 9.8}, {16.1, 14.1}, {17.8, 20.7}, {12, 17.1},
                 {6.2, 20.7}, {7.9, 14.1}, {2.7, 9.8}, {9.5, 9.3}}),
        through({{3, 7}, {8, 12}, {12, 4}, {16, 12}, {21, 7}, {19, 19}, {5, 19}}),
        through({{4, 8}, {20, 8}, {12, 18}}),
        heart(),
        mask()};
    // clang-format on
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(area.width() / grid, area.height() / grid);
    painter.setPen(QPen(colour, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(style == IconStyle::Filled ? QBrush(colour) : QBrush());
    painter.drawPath(outlines.at(static_cast<std::size_t>(icon)));
    painter.restore();
}

} // namespace coin
