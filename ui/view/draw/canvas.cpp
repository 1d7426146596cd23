#include "ui/view/draw/canvas.h"

#include "ui/view/draw/pixmap_cache.h"

#include <QTextBoundaryFinder>
#include <QtMath>

namespace coin {
namespace {

/// How far a pen reaches to either side of its line.
qreal edgeOf(const QPen& pen) {
    return pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
}

/// Draws the quarters of `corners` in the corners of `box`, and fills what lies between.
void drawSliced(QPainter& painter, const QRect& box, const QPixmap& corners, int edge,
                const QColor& fill, const QPen& outline) {
    const int side = corners.width() / 2;
    const QSize between = box.size() - corners.size();
    const auto fillAt = [&](int x, int y, int width, int height, const QColor& colour) {
        if (width > 0 && height > 0 && colour.alpha() > 0) {
            painter.fillRect(box.x() + x, box.y() + y, width, height, colour);
        }
    };
    // Calls `dash` with the start and the length of each piece of one side's outline.
    const auto forEachDash = [&](int length, const auto& dash) {
        const int gap = outline.style() == Qt::SolidLine ? 0 : edge;
        const int dashes = gap == 0 ? 1 : std::max(length / (7 * edge), 1);
        for (int index = 0; index < dashes; ++index) {
            const int from = length * index / dashes + gap;
            const int to = length * (index + 1) / dashes - gap;
            dash(side + from, to - from);
        }
    };

    const int right = box.right() + 1 - side;
    const int bottom = box.bottom() + 1 - side;
    painter.drawPixmap(box.x(), box.y(), corners, 0, 0, side, side);
    painter.drawPixmap(right, box.y(), corners, side, 0, side, side);
    painter.drawPixmap(box.x(), bottom, corners, 0, side, side, side);
    painter.drawPixmap(right, bottom, corners, side, side, side, side);

    fillAt(side, edge, between.width(), side - edge, fill);
    fillAt(edge, side, box.width() - 2 * edge, between.height(), fill);
    fillAt(side, box.height() - side, between.width(), side - edge, fill);

    forEachDash(between.width(), [&](int x, int length) {
        fillAt(x, 0, length, edge, outline.color());
        fillAt(x, box.height() - edge, length, edge, outline.color());
    });
    forEachDash(between.height(), [&](int y, int length) {
        fillAt(0, y, edge, length, outline.color());
        fillAt(box.width() - edge, y, edge, length, outline.color());
    });
}

} // namespace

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

QRectF squareIn(const QRectF& area) {
    return squareAt(area.center(), std::floor(std::min(area.width(), area.height())));
}

Canvas::Canvas(QPaintDevice* device, const Look& style, QRegion dirty)
    : QPainter(device), look(style), dirty_(std::move(dirty)) {
    setRenderHints(Antialiasing | SmoothPixmapTransform);
}

bool Canvas::shows(const QRectF& area) const {
    // Shadows, outlines and tall letters reach a little beyond their boxes.
    const qreal reach = look.space(smallGap);
    const QPointF origin(worldTransform().dx(), worldTransform().dy());
    return dirty_.isEmpty() ||
           dirty_.intersects(inset(area.translated(origin), -reach, -reach).toRect());
}

void Canvas::rounded(const QRectF& area, qreal radius, const QColor& fill, const QPen& outline) {
    if (!shows(area)) {
        return;
    }
    // In whole device pixels, where shapes are copied or filled and never resampled.
    const qreal ratio = pixelRatio();
    const qreal reach = edgeOf(outline);
    const QRectF exact = deviceTransform().mapRect(inset(area, -reach, -reach));
    const QRect box(exact.topLeft().toPoint(), exact.size().toSize());
    const int edge = reach > 0 ? std::max(qRound(2 * reach * ratio), 1) : 0;
    const int corner = qCeil(radius * ratio) + edge;
    // Between its corners a shape is plain, and filling that is quicker than copying it.
    const bool sliced = std::min(box.width(), box.height()) > 2 * corner;
    const QSize size = sliced ? QSize(2 * corner, 2 * corner) : box.size();
    const PictureKey key{
        PictureKey::Kind::Rounded,
        {qRound(4 * radius * ratio), fill.rgba(), edge, outline.color().rgba(), outline.style()}};
    const QPixmap picture = cached(key, size, 1, [&](QPainter& painter) {
        QPen pen = outline;
        pen.setWidth(edge);
        if (sliced && edge > 0) {
            pen.setStyle(Qt::SolidLine); // A corner is one dash.
        }
        painter.setPen(pen);
        painter.setBrush(fill);
        painter.drawRoundedRect(inset(QRect({}, size), edge / 2.0, edge / 2.0), radius * ratio,
                                radius * ratio);
    });
    const QTransform world = worldTransform();
    setWorldTransform(deviceTransform().inverted(), true);
    // Qt fills a smoothed rectangle line by line, even one of whole pixels.
    setRenderHint(Antialiasing, false);
    if (sliced) {
        drawSliced(*this, box, picture, edge, fill, outline);
    } else {
        drawPixmap(box.topLeft(), picture);
    }
    setRenderHint(Antialiasing);
    setWorldTransform(world);
}

void Canvas::card(const QRectF& area, const QColor& fill, const QPen& outline) {
    const qreal radius =
        std::min<qreal>(look.space(usualGap), std::min(area.height(), area.width()) / 4);
    rounded(inset(area, edgeOf(outline), edgeOf(outline)), radius, fill, outline);
}

void Canvas::badgeShape(const QRectF& area, Player player, const QColor& fill,
                        const QPen& outline) {
    const bool circle = player == Player::Alice;
    const qreal trim = circle ? 0 : area.width() * 0.04;
    rounded(inset(area, trim, trim), area.width() * (circle ? 0.5 : 0.14), fill, outline);
}

void Canvas::badge(const QRectF& area, Player player, const QString& name, bool hollow) {
    if (!shows(area)) {
        return;
    }
    // A right-to-left name comes inside invisible marks.
    const QString bare = name.mid(name.startsWith(u'\u2068') ? 1 : 0);
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, bare);
    badgeShape(area, player, hollow ? look.card : look.badge[player],
               hollow ? stroke(look.accent[player], fineLine) : QPen(Qt::NoPen));
    const QString initial = bare.left(letters.toNextBoundary()).toUpper();
    const bool roomy = area.height() > look.lineHeight(strongType) + 4;
    text(inset(area, -area.width(), 0), initial,
         {.size = roomy ? strongType : smallType,
          .colour = hollow ? look.accent[player] : look.ink,
          .bold = true});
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
    card(area, Qt::transparent, stroke(look.text, boldLine));
}

QPen Canvas::stroke(const QColor& colour, qreal units, Qt::PenStyle dashes) const {
    return {colour, std::max(units * look.unit, 1.0), dashes, Qt::FlatCap, Qt::RoundJoin};
}

} // namespace coin
