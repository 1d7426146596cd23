#include "ui/view/why/map_plot.h"

#include "engine/solver.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

#include <QtMath>

namespace coin {
namespace {

constexpr Coins smallestFrame{9, 25};
constexpr Coins largestFrame{21, 49};
/// For a game that starts beyond the largest frame.
constexpr Coins movingFrame{13, 29};
/// A move that takes more than this leads out of the frame.
constexpr Coins longestReach{40, 100};
constexpr Count mostArrows = 12;
constexpr QRgb arrowColour = 0xF59A1B;

} // namespace

MapFrame MapFrame::following(const Match& match) {
    MapFrame frame;
    for (const Pile pile : bothPiles) {
        const Count reach = std::min(match.rules().ways().heaviest(pile)[pile], longestReach[pile]);
        const Count whole = std::max(match.start()[pile] + 3, smallestFrame[pile]);
        const Count size =
            std::max(whole <= largestFrame[pile] ? whole : movingFrame[pile], reach + 4);
        const Count now = match.piles()[pile];
        // The window moves in jumps, so that the picture holds still for several turns.
        const Count jump = (size - reach) / 2;
        frame.size[pile] = size;
        frame.origin[pile] =
            now < size - 1 ? 0 : std::min((now - reach - 1) / jump * jump, maxTablePile + 1 - size);
    }
    return frame;
}

MapPlot::MapPlot(const Rules& rules, MapFrame frame, const QRectF& area, const Look& look,
                 qreal typeSize, bool byWinners)
    : rules_(rules), frame_(frame), typeSize_(typeSize), byWinners_(byWinners), left_(area.left()),
      plot_(area) {
    Q_ASSERT_X(!byWinners || rules.forced(), "MapPlot", "only turns of one size make bands");
    const int type = look.type(typeSize);
    cut(plot_, Qt::TopEdge, 0.3 * type);
    cut(plot_, Qt::BottomEdge, look.lineHeight(typeSize));
    cut(plot_, Qt::LeftEdge, widthOf(asText(frame.last().second), type) + 0.4 * type);
    cell_ = {plot_.width() / static_cast<qreal>(frame.size.first),
             plot_.height() / static_cast<qreal>(frame.size.second)};
}

QImage MapPlot::image(const Rules& rules, MapFrame frame, bool answers, QSize size, qreal unit) {
    Look look = Look::white();
    look.unit = unit;
    look.card = look.ground;
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(look.ground);
    Canvas canvas(&picture, look);
    QRectF area = inset(picture.rect(), look.space(usualGap), look.space(smallGap));
    canvas.text(cut(area, Qt::BottomEdge, look.lineHeight(smallType)), axes(rules),
                {smallType, look.text});
    const MapPlot plot(rules, frame, area, look, smallType);
    plot.draw(canvas, [answers](Coins /*piles*/) { return answers; });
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

void MapPlot::draw(Canvas& canvas, const Known& known) const {
    for (const Pile pile : bothPiles) {
        drawTicks(canvas, pile);
    }
    for (Count first = frame_.origin.first; first <= frame_.last().first; ++first) {
        for (Count second = frame_.origin.second; second <= frame_.last().second; ++second) {
            const Coins piles{first, second};
            if (canvas.shows(cell(piles))) {
                drawCell(canvas, piles, known(piles));
            }
        }
    }
}

void MapPlot::drawCell(Canvas& canvas, Coins piles, bool known) const {
    const Look& look = canvas.look;
    const int line = cell_.height() < 6 ? 0 : std::max(look.space(fineLine) * 2 / 3, 1);
    // Neighbours share a rounded edge, so that every line of the grid is equally thick.
    const QRectF exact = cell(piles);
    const QRect whole(exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1));
    if (byWinners_) {
        const bool beginsBand = piles.second % rules_.ways().front().second == 0;
        const int below = look.space(beginsBand ? boldLine : fineLine);
        canvas.fillRect(whole.adjusted(0, 0, -look.space(plainLine), -below),
                        known ? colourOf(winnerFrom(rules_, piles)) : look.line);
    } else if (known) {
        static const QColor edgeOfWin = colourOf(true).lighter(88);
        static const QColor edgeOfLoss = colourOf(false).lighter(135);
        const bool wins = moverWins(rules_, piles);
        canvas.fillRect(whole, wins ? edgeOfWin : edgeOfLoss);
        canvas.fillRect(whole.adjusted(0, 0, -line, -line), colourOf(wins));
    } else {
        const int edge = std::max(line, 1);
        const int left = piles.first == frame_.origin.first ? edge : 0;
        const int top = piles.second == frame_.last().second ? edge : 0;
        canvas.fillRect(whole, look.line);
        canvas.fillRect(whole.adjusted(left, top, -edge, -edge), look.card);
    }
}

void MapPlot::drawTicks(Canvas& canvas, Pile pile) const {
    const Look& look = canvas.look;
    const bool across = pile == Pile::First;
    const qreal row = look.lineHeight(typeSize_);
    const qreal label = widthOf(asText(frame_.last()[pile]), look.type(typeSize_));
    const qreal cellsPerLabel =
        across ? (label + row / 2) / cell_.width() : 0.9 * row / cell_.height();
    // Sparse ticks fall on whole turns where a turn is a fixed, small number of coins.
    const Count perTurn = rules_.ways().front()[pile];
    const bool hasSmallTurns = rules_.forced() && perTurn >= 1 && perTurn <= 6;
    Count step = 1;
    if (byWinners_ || (cellsPerLabel > 1 && hasSmallTurns)) {
        step = perTurn;
    }
    while (static_cast<qreal>(step) < cellsPerLabel && step < frame_.size[pile]) {
        step *= 2;
    }
    const Count firstTick = (frame_.origin[pile] + step - 1) / step * step;
    for (Count tick = firstTick; tick <= frame_.last()[pile]; tick += step) {
        const QPointF centre = cell(tick * oneOf(pile)).center();
        if (across) {
            const qreal left = std::min(centre.x() - label / 2, plot_.right() - label);
            canvas.text({left, plot_.bottom(), label, row}, asText(tick), {typeSize_, look.muted});
        } else {
            canvas.text({left_, centre.y() - row / 2, label, row}, asText(tick),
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
    const std::optional<TurnCount> count = countTurns(rules_, match.piles());
    if (count && answers) {
        const Count turns = std::min(count->turns, largestFrame.second);
        toCome << cell(match.piles() - turns * rules_.ways().front()).center();
    }

    canvas.save();
    canvas.setClipRect(plot_);
    canvas.setPen(canvas.stroke(Qt::white, boldLine + fineLine));
    canvas.drawPolyline(played);
    canvas.drawPolyline(toCome);
    canvas.setPen(canvas.stroke(Qt::black, plainLine));
    canvas.drawPolyline(played);
    canvas.setPen(canvas.stroke(Qt::black, plainLine, Qt::DashLine));
    canvas.drawPolyline(toCome);
    canvas.restore();
    canvas.setPen(canvas.stroke(Qt::black, boldLine));
    canvas.setBrush(Qt::white);
    canvas.drawEllipse(squareAt(now, canvas.look.space(usualGap)));
}

void MapPlot::drawArrows(Canvas& canvas, Coins from) const {
    const Ways ways = rules_.ways().within(from);
    const qreal weight = typeSize_ / smallType;
    canvas.save();
    canvas.setClipRect(plot_);
    canvas.setPen(canvas.stroke(canvas.look.ink, fineLine));
    canvas.setBrush(QColor(arrowColour));
    // Of very many ways, an even spread stands for all.
    const Count drawn = std::min(ways.size(), mostArrows);
    for (Count index = 0; index < drawn; ++index) {
        const Coins way = ways[index * (ways.size() - 1) / std::max<Count>(drawn - 1, 1)];
        const QLineF shaft(cell(from).center(), cell(from - way).center());
        const qreal tip = shaft.length();
        const qreal half = 0.65 * boldLine * canvas.look.unit * weight;
        const qreal neck = std::max(tip - 7 * half, tip / 2);
        const QPolygonF arrow({{0, -half},
                               {neck, -half},
                               {neck, -3 * half},
                               {tip, 0},
                               {neck, 3 * half},
                               {neck, half},
                               {0, half}});
        canvas.drawPolygon(
            QTransform::fromTranslate(shaft.x1(), shaft.y1()).rotate(-shaft.angle()).map(arrow));
    }
    canvas.restore();
}

void MapPlot::drawRing(Canvas& canvas, Coins piles) const {
    const QRectF ring =
        inset(cell(piles), -canvas.look.space(tinyGap), -canvas.look.space(tinyGap));
    canvas.setBrush(Qt::NoBrush);
    canvas.setPen(canvas.stroke(canvas.look.ink, boldLine + fineLine));
    canvas.drawRect(ring);
    canvas.setPen(canvas.stroke(arrowColour, boldLine));
    canvas.drawRect(ring);
}

} // namespace coin
