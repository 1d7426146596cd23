#pragma once

#include "ui/view/draw/canvas.h"

#include <QCoreApplication>

#include <functional>

namespace coin {

/// The piles that a map shows: `size` cells along each axis, from `origin`.
struct MapFrame {
    Coins origin;
    Coins size;

    /// The frame for that game. If it fits, it runs from empty piles to the starting ones. If not,
    /// it shows the current piles and the cells that their moves reach.
    [[nodiscard]] static MapFrame following(const Match& match);
    [[nodiscard]] Coins last() const { return origin + size - Coins{1, 1}; }
    [[nodiscard]] bool contains(Coins piles) const {
        return fits(origin, piles) && fits(piles, last());
    }
};

/// The outcome map with its axes, for the window and the worksheet alike.
class MapPlot {
    Q_DECLARE_TR_FUNCTIONS(MapPlot)

public:
    /// Whether a cell shows its outcome.
    using Known = std::function<bool(Coins)>;

    /// With `byWinners` the cells are in the players' colours, in bands of a turn.
    MapPlot(const Rules& rules, MapFrame frame, const QRectF& area, const Look& look,
            qreal typeSize, bool byWinners = false);

    /// The map as a picture on white, for printing.
    [[nodiscard]] static QImage image(const Rules& rules, MapFrame frame, bool answers, QSize size,
                                      qreal unit);
    [[nodiscard]] static QString axes(const Rules& rules);
    /// Far apart in lightness, so that the map reads in greyscale.
    [[nodiscard]] static QColor colourOf(bool wins) { return wins ? 0xCFE9DC : 0x2A6E5B; }
    [[nodiscard]] static QColor colourOf(Player winner) {
        return winner == Player::Alice ? 0xF9B040 : 0x1F6FA5;
    }

    void draw(Canvas& canvas, const Known& known) const;
    /// With `answers`, also the turns to come where they are forced.
    void drawPath(Canvas& canvas, const Match& match, bool answers) const;
    /// To each cell that a move reaches.
    void drawArrows(Canvas& canvas, Coins from) const;
    void drawRing(Canvas& canvas, Coins piles) const;
    [[nodiscard]] QRectF cell(Coins piles) const;
    [[nodiscard]] std::optional<Coins> pilesAt(QPointF point) const;

private:
    void drawCell(Canvas& canvas, Coins piles, bool known) const;
    void drawTicks(Canvas& canvas, Pile pile) const;

    Rules rules_;
    MapFrame frame_;
    qreal typeSize_;
    bool byWinners_;
    qreal left_;
    QRectF plot_;
    QSizeF cell_;
};

} // namespace coin
