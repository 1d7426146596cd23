#pragma once

#include "ui/view/draw/look.h"

#include <QPainter>

namespace coin {

struct Type {
    qreal size; ///< In units.
    QColor colour;
    bool bold = false;
    Qt::Alignment align = Qt::AlignCenter;
};

inline constexpr Qt::Alignment flushLeft = Qt::AlignLeft | Qt::AlignVCenter;
inline constexpr Qt::Alignment flushRight = Qt::AlignRight | Qt::AlignVCenter;

[[nodiscard]] QFont fontOf(int pixelSize, bool bold = false);
/// On one line. Text may hold marked coins, here and wherever it is drawn.
[[nodiscard]] qreal widthOf(const QString& text, int pixelSize, bool bold = false);
/// Wrapped, unless it holds coins.
[[nodiscard]] qreal heightOf(const QString& text, qreal width, int pixelSize, bool bold = false);

/// Cuts a strip off one edge of `area`, and gives it. `area` keeps the rest, less `gap`. It lays
/// out the insides of a picture or a printed page.
QRectF cut(QRectF& area, Qt::Edge edge, qreal size, qreal gap = 0);
[[nodiscard]] QRectF inset(const QRectF& area, qreal across, qreal down);
[[nodiscard]] QRectF squareAt(QPointF centre, qreal side);
/// The largest square that fits, centred.
[[nodiscard]] QRectF squareIn(const QRectF& area);

/// A painter that knows the look and the shapes that views share.
class Canvas : public QPainter {
public:
    /// Only `dirty` needs painting. An empty region means everything.
    Canvas(QPaintDevice* device, const Look& style, QRegion dirty = {});

    /// Device pixels to a pixel of the layout, also where a widget is rendered into a picture.
    [[nodiscard]] qreal pixelRatio() const { return deviceTransform().m11(); }
    /// Whether anything painted in `area` would show. Skipping the rest keeps animation smooth.
    [[nodiscard]] bool shows(const QRectF& area) const;

    /// Plain text, wrapped. It shrinks to fit, but never below the look's smallest type; after
    /// that it is cut short.
    void text(const QRectF& area, const QString& text, const Type& type);
    void card(const QRectF& area, const QColor& fill, const QPen& outline = Qt::NoPen);
    /// Alice is a circle and Bob a square, so that colour is never the only sign.
    /// It carries the initial of `name`.
    void badge(const QRectF& area, Player player, const QString& name, bool hollow = false);
    void badgeShape(const QRectF& area, Player player, const QColor& fill, const QPen& outline);
    /// A tick or a cross.
    void mark(const QRectF& area, bool good, const QColor& colour);
    void focusRing(const QRectF& area);
    [[nodiscard]] QPen stroke(const QColor& colour, qreal units,
                              Qt::PenStyle dashes = Qt::SolidLine) const;

    const Look& look;

private:
    void rounded(const QRectF& area, qreal radius, const QColor& fill, const QPen& outline);

    QRegion dirty_;
};

} // namespace coin
