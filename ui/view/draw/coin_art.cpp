#include "ui/view/draw/coin_art.h"

#include "ui/model/text/coin_marks.h"
#include "ui/view/draw/pixmap_cache.h"

#include <QPainterPath>

namespace coin {
namespace {

/// A picture is this much larger than its coin, to hold the shadow.
constexpr qreal shadowRoom = 1.06;

struct Metal {
    QColor shine;
    QColor body;
    QColor shade;
    QColor edge;
    QColor numeral;
};

Metal metalOf(CoinDesign design) {
    if (design.gold) {
        return {.shine = 0xFFF0B0,
                .body = 0xF0C850,
                .shade = 0xD09E22,
                .edge = 0x94680E,
                .numeral = 0x4A3000};
    }
    return {.shine = 0xFFFFFF,
            .body = 0xDDE1E8,
            .shade = 0xB2B9C5,
            .edge = 0x6F7885,
            .numeral = 0x252D39};
}

/// The share of its width that a numeral of this size keeps, so as to stay on its coin.
qreal narrowingOf(const QString& numeral, int type, qreal diameter) {
    const qreal width = 0.62 * static_cast<qreal>(type * std::max<qsizetype>(numeral.size(), 2));
    return std::min(1.0, 0.78 * diameter / width);
}

/// In pixels. It is 0 if a numeral large enough for the back row would not fit. The coin is then
/// plain, and the pile's title names its value.
int numeralSize(const QString& numeral, qreal diameter, const Look& look) {
    const int natural =
        qRound(diameter * std::min(0.44, 1.02 / static_cast<qreal>(numeral.size())));
    if (!look.presenting || natural >= look.smallestType) {
        return natural;
    }
    return narrowingOf(numeral, look.smallestType, diameter) >= 0.72 ? look.smallestType : 0;
}

void paintDisc(QPainter& painter, const QRectF& disc, const Metal& metal, bool ring) {
    const qreal size = disc.width();
    QRadialGradient light(0.34, 0.28, 0.8);
    light.setCoordinateMode(QGradient::ObjectMode);
    light.setStops({{0, metal.shine}, {0.5, metal.body}, {1, metal.shade}});
    const qreal rim = std::max(size * 0.025, 0.8);
    painter.setBrush(light);
    painter.setPen(QPen(metal.edge, rim));
    painter.drawEllipse(inset(disc, rim / 2, rim / 2));
    if (ring) {
        const QRectF inner = inset(disc, size * 0.1, disc.height() * 0.1);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(metal.shine, rim * 0.6));
        painter.drawEllipse(inner.translated(rim * 0.4, rim * 0.5));
        painter.setPen(QPen(metal.shade.darker(108), rim * 0.6));
        painter.drawEllipse(inner);
    }
}

/// The side of a coin that lies in a stack. Layers are copies of three pictures, each a third of a
/// pixel lower than the last, which is fine enough to look evenly spaced.
void drawLayer(QPainter& painter, const QRectF& face, qreal thickness, const Metal& metal) {
    constexpr int shifts = 3;
    const qreal ratio = painter.device()->devicePixelRatio();
    const int top = qRound(face.top() * ratio * shifts);
    const int row = top / shifts;
    const int shift = top % shifts;
    const QRectF body(face.left(), 1 + shift / (shifts * ratio), face.width(),
                      face.height() + thickness);
    const auto paint = [&](QPainter& layer) {
        QLinearGradient side(body.topLeft(), body.topRight());
        side.setStops({{0, metal.shade}, {0.3, metal.shine}, {0.65, metal.body}, {1, metal.edge}});
        layer.setBrush(side);
        layer.setPen(QPen(metal.edge, std::max(face.width() * 0.015, 0.8)));
        layer.drawRoundedRect(body, face.width() / 2, face.height() / 2);
    };
    const PictureKey key{PictureKey::Kind::Layer,
                         {metal.body.rgb(), qRound(100 * thickness), shift}};
    stamp(painter, {0, row / ratio - 1},
          cached(key, {body.right() + 1, body.bottom() + 1}, ratio, paint));
}

} // namespace

CoinDesign::CoinDesign(const Rules& rules, Pile pile)
    : value(rules.values()[pile]), gold(isGold(rules, pile)) {}

QPixmap coinPicture(CoinDesign design, qreal diameter, qreal pixelRatio, const Look& look) {
    const QString numeral = design.value > 0 ? QString::number(design.value) : "?";
    const int type = numeralSize(numeral, diameter, look);
    const PictureKey key{PictureKey::Kind::Coin, {design.gold ? 1 : 0, design.value, type}};
    return cached(key, QSizeF(diameter, diameter) * shadowRoom, pixelRatio, [&](QPainter& painter) {
        const QRectF disc(0, 0, diameter, diameter);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 80));
        painter.drawEllipse(disc.translated(diameter * 0.025, diameter * 0.05));
        paintDisc(painter, disc, metalOf(design), type < diameter / 2);
        if (type > 0) {
            // The numeral is scaled from a size that is loaded anyway, since loading a font for
            // each size of coin is slow.
            const int loaded = look.type(largeType);
            QPainterPath outline;
            outline.addText(0, 0, fontOf(loaded, true), numeral);
            painter.translate(disc.center());
            painter.scale(narrowingOf(numeral, type, diameter) * type / loaded,
                          qreal(type) / loaded);
            painter.fillPath(outline.translated(-outline.boundingRect().center()),
                             metalOf(design).numeral);
        }
    });
}

void drawCoin(Canvas& canvas, const QRectF& spot, CoinDesign design) {
    if (!canvas.shows(spot)) {
        return;
    }
    stamp(canvas, spot.topLeft(),
          coinPicture(design, spot.width(), canvas.pixelRatio(), canvas.look));
}

void drawBlankCoin(Canvas& canvas, const QRectF& spot, bool gold) {
    const auto paint = [&](QPainter& painter) {
        paintDisc(painter, {{}, spot.size()}, metalOf({0, gold}), true);
    };
    const PictureKey key{PictureKey::Kind::BlankCoin, {gold ? 1 : 0}};
    stamp(canvas, spot.topLeft(), cached(key, spot.size(), canvas.pixelRatio(), paint));
}

void drawCoinPair(Canvas& canvas, const QRectF& area, Coins values) {
    constexpr qreal smaller = 0.76;
    const qreal large = std::floor(std::min(area.height(), area.width() / (1.04 + smaller)));
    const qreal small = std::floor(large * smaller);
    const QPointF corner = area.center() - QPointF(large * 1.04 + small, large) / 2;
    drawCoin(canvas, {corner, QSizeF(large, large)}, {std::max(values.first, values.second), true});
    drawCoin(canvas, {corner + QPointF(large * 1.04, (large - small) * 0.9), QSizeF(small, small)},
             {std::min(values.first, values.second), false});
}

void drawGap(Canvas& canvas, const QRectF& spot, const QColor& colour) {
    const auto paint = [&](QPainter& painter) {
        // A dash is too short to look curved, and straight ones are much quicker to draw.
        constexpr int fewestDashes = 8;
        const QPen pen = canvas.stroke(colour, plainLine);
        const qreal radius = spot.width() / 2 - pen.widthF();
        const int dashes = std::max(qRound(radius / pen.widthF()), fewestDashes);
        const qreal halfDash = 2 * radius / dashes;
        painter.setPen(pen);
        painter.translate(spot.width() / 2, spot.height() / 2);
        for (int dash = 0; dash < dashes; ++dash) {
            painter.drawLine(QLineF(-halfDash, radius, halfDash, radius));
            painter.rotate(360.0 / dashes);
        }
    };
    const PictureKey key{PictureKey::Kind::Gap, {colour.rgba(), qRound(100 * canvas.look.unit)}};
    stamp(canvas, spot.topLeft(), cached(key, spot.size(), canvas.pixelRatio(), paint));
}

void drawStack(Canvas& canvas, const QRectF& area, CoinDesign design, int layers, int mostLayers) {
    const PictureKey key{PictureKey::Kind::Stack, {design.gold ? 1 : 0, layers, mostLayers}};
    const auto paint = [&](QPainter& painter) {
        const Metal metal = metalOf(design);
        const qreal depth = area.width() * 0.42;
        const qreal thickness = (area.height() - depth - 1) / mostLayers;
        QRectF face(1, area.height() - depth - 1, area.width() - 2, depth);
        for (int layer = 0; layer < layers; ++layer) {
            face.translate(0, -thickness);
            drawLayer(painter, face, thickness, metal);
        }
        paintDisc(painter, face, metal, true);
    };
    stamp(canvas, area.topLeft(), cached(key, area.size(), canvas.pixelRatio(), paint));
}

} // namespace coin
