#include "ui/paint/canvas.h"

#include "ui/paint/pictures.h"

#include <QTextBoundaryFinder>

namespace coin {
namespace {

/// In units. A taller shape is mostly plain inside, and filling that is quicker than copying it.
constexpr qreal tallestCached = 110;

/// How far a pen reaches to either side of its line.
qreal edgeOf(const QPen& pen) {
    return pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
}

QSizeF sizeOf(const QString& text, qreal width, const QFont& font, int flags) {
    return QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 0), flags, text).size();
}

} // namespace

QFont fontOf(int pixelSize, bool bold) {
    QFont font;
    font.setPixelSize(std::max(pixelSize, 1));
    font.setBold(bold);
    return font;
}

qreal widthOf(const QString& text, int pixelSize, bool bold) {
    return std::ceil(QFontMetricsF(fontOf(pixelSize, bold)).horizontalAdvance(text)) + 1;
}

qreal heightOf(const QString& text, qreal width, int pixelSize, bool bold) {
    return text.isEmpty() ? 0
                          : sizeOf(text, width, fontOf(pixelSize, bold), Qt::TextWordWrap).height();
}

QRectF cut(QRectF& area, Qt::Edge edge, qreal size, qreal gap) {
    QRectF strip = area;
    switch (edge) {
    case Qt::TopEdge:
        strip.setHeight(size);
        area.setTop(strip.bottom() + gap);
        break;
    case Qt::LeftEdge:
        strip.setWidth(size);
        area.setLeft(strip.right() + gap);
        break;
    case Qt::RightEdge:
        strip.setLeft(area.right() - size);
        area.setRight(strip.left() - gap);
        break;
    case Qt::BottomEdge:
        strip.setTop(area.bottom() - size);
        area.setBottom(strip.top() - gap);
        break;
    }
    return strip;
}

QRectF inset(const QRectF& area, qreal across, qreal down) {
    return area.adjusted(across, down, -across, -down);
}

QRectF squareAt(QPointF centre, qreal side) {
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

Canvas::Canvas(QPaintDevice* device, const Look& style, QRegion dirty)
    : QPainter(device), look(style), dirty_(std::move(dirty)) {
    setRenderHints(Antialiasing | SmoothPixmapTransform);
}

bool Canvas::shows(const QRectF& area) const {
    // Shadows, outlines and tall letters reach a little beyond their boxes.
    const qreal reach = look.px(8);
    return dirty_.isEmpty() ||
           dirty_.intersects(worldTransform().mapRect(inset(area, -reach, -reach)).toAlignedRect());
}

void Canvas::text(const QRectF& area, const QString& text, const Type& type) {
    if (text.isEmpty() || !shows(area)) {
        return;
    }
    int pixels = look.type(type.size);
    int flags = static_cast<int>(type.align) | Qt::TextDontClip | Qt::TextWordWrap;
    QString shown = text;
    const auto overflows = [&] {
        const QSizeF size = sizeOf(shown, area.width(), fontOf(pixels, type.bold), flags);
        // One line always has room: its box is taller than its letters.
        const bool tooTall = size.height() > std::max(area.height() + 0.15 * pixels, 1.6 * pixels);
        return tooTall || size.width() > area.width() + 1;
    };
    for (qsizetype kept = text.size(); kept > 1 && overflows();) {
        if (pixels > look.smallestType) {
            pixels = std::max(look.smallestType, pixels * 92 / 100);
        } else if ((flags & Qt::TextWordWrap) != 0) {
            flags ^= Qt::TextWordWrap | Qt::TextWrapAnywhere;
        } else {
            kept -= text[kept - 1].isLowSurrogate() ? 2 : 1;
            shown = text.first(kept) + u'…';
        }
    }
    setFont(fontOf(pixels, type.bold));
    setPen(type.colour);
    drawText(area, flags, shown);
}

void Canvas::rounded(const QRectF& area, qreal radius, const QColor& fill, const QPen& outline) {
    if (!shows(area)) {
        return;
    }
    const auto draw = [&](QPainter& painter) {
        painter.setPen(outline);
        painter.setBrush(fill.alpha() == 0 ? QBrush() : fill);
        painter.drawRoundedRect(area, radius, radius);
    };
    if (area.height() > look.px(tallestCached)) {
        draw(*this);
        return;
    }
    const qreal ratio = pixelRatio();
    const qreal edge = edgeOf(outline);
    const QRectF outer = inset(area, -edge, -edge);
    const QPointF corner =
        QPointF(std::floor(outer.left() * ratio), std::floor(outer.top() * ratio)) / ratio;
    const QRectF shape = area.translated(-corner);
    const QString key = QString::asprintf(
        "rounded %.1f %.1f %.1f %.1f %.1f %x %.2f %x %d", shape.x(), shape.y(), shape.width(),
        shape.height(), radius, fill.rgba(), edge, outline.color().rgba(), outline.style());
    stamp(*this, corner,
          cached(key, QRectF(corner, outer.bottomRight()).size(), ratio, [&](QPainter& painter) {
              painter.translate(-corner);
              draw(painter);
          }));
}

void Canvas::card(const QRectF& area, const QColor& fill, const QPen& outline) {
    const qreal radius = std::min(look.px(13), std::min(area.height(), area.width()) / 4);
    rounded(inset(area, edgeOf(outline), edgeOf(outline)), radius, fill, outline);
}

void Canvas::badgeShape(const QRectF& area, Player player, const QColor& fill,
                        const QPen& outline) {
    const bool circle = player == Player::Alice;
    const qreal trim = circle ? 0 : area.width() * 0.04;
    rounded(inset(area, trim, trim), area.width() * (circle ? 0.5 : 0.14), fill, outline);
}

void Canvas::badge(const QRectF& area, Player player, const QString& name, bool hollow) {
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
    badgeShape(area, player, hollow ? look.card : look.badge[player],
               hollow ? stroke(look.accent[player], 1.2) : QPen(Qt::NoPen));
    setFont(fontOf(look.type(area.height() > look.px(30) ? strongType : smallType), true));
    setPen(hollow ? look.accent[player] : look.ink);
    drawText(area, Qt::AlignCenter | Qt::TextDontClip,
             name.left(letters.toNextBoundary()).toUpper());
}

void Canvas::mark(const QRectF& area, bool good, const QColor& colour) {
    const auto at = [&](qreal x, qreal y) {
        return area.topLeft() + QPointF(x * area.width(), y * area.height());
    };
    setPen(QPen(colour, area.width() * 0.17, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (good) {
        drawPolyline(QPolygonF({at(0.1, 0.55), at(0.38, 0.83), at(0.9, 0.2)}));
    } else {
        drawLine(at(0.18, 0.18), at(0.82, 0.82));
        drawLine(at(0.82, 0.18), at(0.18, 0.82));
    }
}

void Canvas::focusRing(const QRectF& area) {
    card(area, Qt::transparent, stroke(look.text, 2.5));
}

QPen Canvas::stroke(const QColor& colour, qreal units, Qt::PenStyle dashes) const {
    return {colour, std::max(look.px(units), 1.0), dashes, Qt::FlatCap, Qt::RoundJoin};
}

} // namespace coin
