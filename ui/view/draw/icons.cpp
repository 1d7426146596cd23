#include "ui/view/draw/icons.h"

namespace coin {

void drawIcon(QPainter& painter, Icon icon, const QRectF& area, const QColor& colour) {
    constexpr qreal grid = 24;
    // clang-format off
    static const std::array<QPolygonF, 3> outlines{
        QPolygonF({{12, 3}, {14.5, 9.3}, {21.3, 9.8}, {16.1, 14.1}, {17.8, 20.7}, {12, 17.1},
                   {6.2, 20.7}, {7.9, 14.1}, {2.7, 9.8}, {9.5, 9.3}}),
        QPolygonF({{3, 7}, {8, 12}, {12, 4}, {16, 12}, {21, 7}, {19, 19}, {5, 19}}),
        QPolygonF({{4, 8}, {20, 8}, {12, 18}})};
    // clang-format on
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(area.width() / grid, area.height() / grid);
    painter.setPen(QPen(colour, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPolygon(outlines.at(static_cast<std::size_t>(icon)));
    painter.restore();
}

} // namespace coin
