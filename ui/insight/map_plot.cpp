#include "ui/insight/map_plot.h"

#include "engine/solver.h"
#include "ui/text/fill.h"
#include "ui/text/sentences.h"

#include <QtMath>

namespace coin {
namespace {

constexpr Coins smallestFrame{9, 25};
constexpr Coins largestFrame{21, 49};

// Far apart in lightness, so that the map reads in greyscale.
constexpr QRgb winColour = 0xCFE9DC;
constexpr QRgb loseColour = 0x2A6E5B;

} // namespace

MapFrame MapFrame::following(const Match& match) {
    MapFrame frame;
    for (const Pile pile : bothPiles) {
        const Count size =
            std::clamp(match.start()[pile] + 3, smallestFrame[pile], largestFrame[pile]);
        const Count now = match.piles()[pile];
        // The window moves in jumps, so that the picture holds still for several turns.
        const Count jump = size / 2;
        frame.size[pile] = size;
        frame.origin[pile] =
            now < size - 1 ? 0 : std::min(now / jump * jump - jump / 2, maxTablePile + 1 - size);
    }
    return frame;
}

MapPlot::MapPlot(const Rules& rules, MapFrame frame, const QRectF& area, const Look& look,
                 qreal typeSize)
    : rules_(rules), frame_(frame), typeSize_(typeSize), plot_(area) {
    const int type = look.type(typeSize);
    legend_ = cut(plot_, Qt::TopEdge, look.row(typeSize), 0.6 * type);
    cut(plot_, Qt::BottomEdge, look.row(typeSize));
    cut(plot_, Qt::LeftEdge, widthOf(asText(frame.last().second), type) + 0.4 * type);
    cell_ = {plot_.width() / static_cast<qreal>(frame.size.first),
             plot_.height() / static_cast<qreal>(frame.size.second)};
}

QImage MapPlot::image(const Rules& rules, MapFrame frame, const Match* path, bool answers,
                      QSize size, qreal unit) {
    Look look = Look::white();
    look.unit = unit;
    look.card = look.ground;
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(look.ground);
    Canvas canvas(&picture, look);
    QRectF area = inset(picture.rect(), look.px(10), look.px(6));
    canvas.text(cut(area, Qt::BottomEdge, look.row(smallType)), axes(rules),
                {smallType, look.text});
    const MapPlot plot(rules, frame, area, look, smallType);
    plot.draw(canvas, answers);
    if (path != nullptr) {
        plot.drawPath(canvas, *path, answers);
    }
    canvas.end();
    return picture;
}

QString MapPlot::axes(const Rules& rules) {
    return fill(tr("%1 across, %2 up"), Sentences::pileName(rules, Pile::First),
                Sentences::pileName(rules, Pile::Second));
}

QRectF MapPlot::cell(Coins piles) const {
    const Coins place = piles - frame_.origin;
    return {QPointF(plot_.left() + static_cast<qreal>(place.first) * cell_.width(),
                    plot_.bottom() - static_cast<qreal>(place.second + 1) * cell_.height()),
            cell_};
}

std::optional<Coins> MapPlot::pilesAt(QPointF point) const {
    const Coins piles =
        frame_.origin + Coins{qFloor((point.x() - plot_.left()) / cell_.width()),
                              qFloor((plot_.bottom() - point.y()) / cell_.height())};
    return frame_.contains(piles) ? std::optional(piles) : std::nullopt;
}

void MapPlot::draw(Canvas& canvas, bool answers) const {
    drawLegend(canvas);
    drawCells(canvas, answers);
    for (const Pile pile : bothPiles) {
        drawTicks(canvas, pile);
    }
}

void MapPlot::drawLegend(Canvas& canvas) const {
    const int type = canvas.look.type(typeSize_);
    QRectF area = legend_;
    for (const bool wins : {false, true}) {
        const QString word = wins ? tr("wins") : tr("loses");
        canvas.text(cut(area, Qt::RightEdge, widthOf(word, type), 0.3 * type), word,
                    {typeSize_, canvas.look.text});
        canvas.card(squareAt(cut(area, Qt::RightEdge, type, 0.6 * type).center(), type),
                    QColor(wins ? winColour : loseColour), canvas.stroke(canvas.look.line, 1));
    }
    canvas.text(area, tr("Player to move"), {typeSize_, canvas.look.text, true, flushLeft});
}

void MapPlot::drawCells(Canvas& canvas, bool answers) const {
    QImage cells(static_cast<int>(frame_.size.first), static_cast<int>(frame_.size.second),
                 QImage::Format_RGB32);
    cells.fill(canvas.look.card);
    for (int y = 0; answers && y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            const bool wins = moverWins(rules_, frame_.origin + Coins{x, y});
            cells.setPixel(x, cells.height() - 1 - y, 0xFF000000 | (wins ? winColour : loseColour));
        }
    }
    canvas.save();
    canvas.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    canvas.drawImage(plot_, cells);
    QColor lines = answers ? QColor(Qt::white) : canvas.look.line;
    lines.setAlpha(cell_.height() < 6 ? 70 : (answers ? 150 : 255));
    canvas.setPen(canvas.stroke(lines, 0.6));
    for (int x = 0; x <= cells.width(); ++x) {
        const qreal left = std::round(plot_.left() + x * cell_.width());
        canvas.drawLine(QLineF(left, plot_.top(), left, plot_.bottom()));
    }
    for (int y = 0; y <= cells.height(); ++y) {
        const qreal top = std::round(plot_.top() + y * cell_.height());
        canvas.drawLine(QLineF(plot_.left(), top, plot_.right(), top));
    }
    canvas.restore();
}

void MapPlot::drawTicks(Canvas& canvas, Pile pile) const {
    const Look& look = canvas.look;
    const bool across = pile == Pile::First;
    const qreal row = look.row(typeSize_);
    const qreal label = widthOf(asText(frame_.last()[pile]), look.type(typeSize_));
    const qreal cellsPerLabel =
        across ? (label + row / 2) / cell_.width() : 0.9 * row / cell_.height();
    // Sparse ticks fall on whole turns where a turn is a fixed, small number of coins.
    const Count perTurn = rules_.ways().front()[pile];
    Count step = cellsPerLabel > 1 && rules_.forced() && perTurn >= 1 && perTurn <= 6 ? perTurn : 1;
    while (static_cast<qreal>(step) < cellsPerLabel && step < frame_.size[pile]) {
        step *= 2;
    }
    for (Count tick = (frame_.origin[pile] + step - 1) / step * step; tick <= frame_.last()[pile];
         tick += step) {
        const QPointF centre = cell(tick * oneOf(pile)).center();
        if (across) {
            const qreal left = std::min(centre.x() - label / 2, plot_.right() - label);
            canvas.text({left, plot_.bottom(), label, row}, asText(tick), {typeSize_, look.muted});
        } else {
            canvas.text({legend_.left(), centre.y() - row / 2, label, row}, asText(tick),
                        {typeSize_, look.muted, false, flushRight});
        }
    }
}

void MapPlot::drawPath(Canvas& canvas, const Match& match, bool answers) const {
    // Each line stops at its first point outside the frame, however long the game.
    QPolygonF played;
    for (Count turn = match.played(); turn >= 0; --turn) {
        played << cell(match.pilesAt(turn)).center();
        if (!frame_.contains(match.pilesAt(turn))) {
            break;
        }
    }
    const QPointF now = played.front();
    QPolygonF toCome{now};
    if (const std::optional<TurnCount> count = countTurns(rules_, match.piles());
        count && answers) {
        const Count turns = std::min(count->turns, largestFrame.second);
        toCome << cell(match.piles() - turns * rules_.ways().front()).center();
    }

    canvas.save();
    canvas.setClipRect(plot_);
    canvas.setPen(canvas.stroke(Qt::white, 4));
    canvas.drawPolyline(played);
    canvas.drawPolyline(toCome);
    canvas.setPen(canvas.stroke(Qt::black, 2));
    canvas.drawPolyline(played);
    canvas.setPen(canvas.stroke(Qt::black, 2, Qt::DashLine));
    canvas.drawPolyline(toCome);
    canvas.restore();
    canvas.setPen(canvas.stroke(Qt::black, 2.5));
    canvas.setBrush(Qt::white);
    canvas.drawEllipse(squareAt(now, canvas.look.px(12)));
}

} // namespace coin
