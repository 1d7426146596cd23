#include "ui/view/draw/icons.h"

#include <QPainter>
#include <QPainterPath>
#include <QPalette>
#include <QTextStream>

namespace coin {
namespace {

constexpr qreal iconGrid = 24;

QPainterPath pathOf(const char* steps, const QRectF& area) {
    QString text = steps;
    QTextStream in(&text);
    const qreal scale = area.width() / iconGrid;
    const auto length = [&] {
        qreal number = 0;
        in >> number;
        return number * scale;
    };
    const auto point = [&] { return area.topLeft() + QPointF{length(), length()}; };
    QPainterPath path;
    for (QChar step; in.skipWhiteSpace(), !in.atEnd();) {
        in >> step;
        const QPointF first = step == u'Z' ? QPointF() : point();
        const QPointF second = step == u'Q' || step == u'C' ? point() : QPointF();
        const qreal radius = step == u'O' ? length() : 0;
        switch (step.unicode()) {
        case u'M': path.moveTo(first); break;
        case u'L': path.lineTo(first); break;
        case u'Q': path.quadTo(first, second); break;
        case u'C': path.cubicTo(first, second, point()); break;
        case u'O': path.addEllipse(first, radius, radius); break;
        default: path.closeSubpath();
        }
    }
    return path;
}

} // namespace

void drawIcon(QPainter& painter, const char* steps, const QRectF& area, const QColor& colour) {
    const std::string_view text = steps;
    const bool solid = text.ends_with('Z') && text.rfind('M') == 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(colour, area.width() / (solid ? 20 : 11), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(solid ? QBrush(colour) : QBrush());
    painter.drawPath(pathOf(steps, area));
    painter.restore();
}

} // namespace coin
