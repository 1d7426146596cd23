#pragma once

#include "ui/paint/canvas.h"

#include <QCoreApplication>

namespace coin {

/// The piles that a map shows: `size` cells along each axis, from `origin`.
struct MapFrame {
    Coins origin;
    Coins size;

    /// From empty piles to the start where that fits, else a window on the current position.
    [[nodiscard]] static MapFrame following(const Match& match);
    [[nodiscard]] Coins last() const { return origin + size - Coins{1, 1}; }
    [[nodiscard]] bool contains(Coins piles) const {
        return fits(origin, piles) && fits(piles, last());
    }
};

/// The outcome map with its legend and axes, for the window, a PNG and the worksheet alike.
class MapPlot {
    Q_DECLARE_TR_FUNCTIONS(MapPlot)

public:
    MapPlot(const Rules& rules, MapFrame frame, const QRectF& area, const Look& look,
            qreal typeSize);

    /// On white. `path` may be null.
    [[nodiscard]] static QImage image(const Rules& rules, MapFrame frame, const Match* path,
                                      bool answers, QSize size, qreal unit);
    [[nodiscard]] static QString axes(const Rules& rules);

    void draw(Canvas& canvas, bool answers) const;
    /// With `answers`, also the turns to come where they are forced.
    void drawPath(Canvas& canvas, const Match& match, bool answers) const;
    [[nodiscard]] QRectF cell(Coins piles) const;
    [[nodiscard]] std::optional<Coins> pilesAt(QPointF point) const;

private:
    void drawLegend(Canvas& canvas) const;
    void drawCells(Canvas& canvas, bool answers) const;
    void drawTicks(Canvas& canvas, Pile pile) const;

    Rules rules_;
    MapFrame frame_;
    qreal typeSize_;
    QRectF legend_;
    QRectF plot_;
    QSizeF cell_;
};

} // namespace coin
