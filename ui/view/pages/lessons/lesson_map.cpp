#include "ui/view/pages/lessons/lesson_map.h"

#include "ui/model/text/fill.h"

namespace coin {
namespace {

// Few and large cells, so that the back row can count them and see where an arrow ends.
constexpr Coins frameForStripes{7, 20};
constexpr Coins frameForChoices{14, 27};

} // namespace

LessonMap::LessonMap(Lessons& lessons, QWidget* parent)
    : MapView(lessons, parent), lessons_(lessons) {
    sweep_.setParent(this);
    connect(&sweep_, &QVariantAnimation::valueChanged, this, [this](const QVariant& cells) {
        if (sweep_.state() == QAbstractAnimation::Running) {
            fillUpTo(cells.toInt());
        }
    });
}

MapFrame LessonMap::fittingFrame() const {
    return {{}, rules().forced() ? frameForStripes : frameForChoices};
}

void LessonMap::readState() {
    const bool fresh = orderedFor_ != rules();
    if (fresh) {
        orderedFor_ = rules();
        const Coins size = fittingFrame().size;
        order_.clear();
        for (Count first = 0; first < size.first; ++first) {
            for (Count second = 0; second < size.second; ++second) {
                order_ << Coins{first, second};
            }
        }
        std::ranges::stable_sort(order_, {}, std::bind_front(longestGame, rules()));
    }
    const Count wanted = std::ranges::count_if(order_, [&](Coins piles) {
        return reveals().map || longestGame(rules(), piles) < lessons_.moment().labelled;
    });
    const std::chrono::milliseconds time = 4 * flightTime(activity().preferences().pace);
    // A question needs its cells at once; an answer is worth watching.
    const bool isQuestion = &lessons_.moment() == &lessons_.moments().first();
    if (fresh || isQuestion || wanted <= filled_ || time.count() == 0) {
        sweep_.stop();
        filled_ = wanted;
    } else if (sweep_.state() != QAbstractAnimation::Running ||
               sweep_.endValue().toInt() != wanted) {
        sweep_.stop();
        sweep_.setStartValue(static_cast<int>(filled_));
        sweep_.setEndValue(static_cast<int>(wanted));
        sweep_.setDuration(static_cast<int>(time.count()));
        sweep_.start();
    }
    MapView::readState();
}

void LessonMap::fillUpTo(Count cells) {
    const MapPlot map = plot();
    for (; filled_ < cells; ++filled_) {
        update(map.cell(order_[filled_]).toAlignedRect());
    }
}

QList<Coins> LessonMap::resultsInFrame() const {
    QList<Coins> results = lessons_.results();
    results.removeIf([&](Coins piles) { return !byWinners() || !fittingFrame().contains(piles); });
    return results;
}

QString LessonMap::caption() const {
    const Count all = byWinners() ? lessons_.results().size() : 0;
    const Count beyond = all - resultsInFrame().size();
    QStringList lines{all == 0 ? MapPlot::axes(rules())
                               : tr("A and B mark our own games, by their winners.")};
    if (beyond > 0) {
        lines << fill(tr("%1 more is/are off the map.", nullptr, plural(beyond)), beyond);
    }
    return lines.join(u'\n');
}

/// A dot marks the cell. The winner's badge is taller than a cell, so it stands beside the dot,
/// inside the band of cells that have as many turns. Neighbours stand on opposite sides.
void LessonMap::paintResult(Canvas& canvas, const MapPlot& map, Coins piles) const {
    const Player winner = winnerFrom(rules(), piles);
    const QRectF cell = map.cell(piles);
    const Count perTurn = rules().ways().front().second;
    const Count lowest = piles.second / perTurn * perTurn;
    const QRectF band =
        map.cell({piles.first, lowest}) | map.cell({piles.first, lowest + perTurn - 1});
    const qreal side =
        std::min({look().lineHeight(smallType), band.height() / 2, 0.4 * cell.width()});
    const bool onLeft = piles.second % 2 == 0;
    const bool below = piles.second - lowest < perTurn / 2;
    const QPointF centre(cell.center().x() + (onLeft ? -1 : 1) * 0.28 * cell.width(),
                         band.center().y() + (below ? 1 : -1) * band.height() / 4);
    canvas.setPen(canvas.stroke(look().ink, plainLine));
    canvas.setBrush(look().ink);
    canvas.drawLine(cell.center(), centre);
    canvas.drawEllipse(squareAt(cell.center(), 0.5 * cell.height()));
    canvas.badge(squareAt(centre, side), winner, standardName(winner), true);
}

/// A stripe runs in from the right edge and turns up to the top, and has its number at both ends.
void LessonMap::paintTurns(Canvas& canvas, const MapPlot& map) const {
    const Coins last = fittingFrame().last();
    const Count perTurn = rules().ways().front().second;
    const auto paintOn = [&](Count first, Count lowest) {
        const Coins piles{first, lowest};
        if (knows(piles)) {
            const bool onLight = winnerFrom(rules(), piles) == Player::Alice;
            const QRectF band = map.cell(piles) | map.cell({first, lowest + perTurn - 1});
            const QRectF tag = squareAt(band.center(), std::min(band.height() - space(smallGap),
                                                                look().lineHeight(largeType)));
            canvas.fillRect(tag, MapPlot::colourOf(winnerFrom(rules(), piles)));
            canvas.text(tag, asText(timesFits(rules().ways().front(), piles)),
                        {largeType, onLight ? look().ink : Qt::white, true});
        }
    };
    const Count topBand = last.second / perTurn;
    for (Count turns = 0; turns <= topBand; ++turns) {
        paintOn(last.first, turns * perTurn);
        paintOn(turns, topBand * perTurn);
    }
}

void LessonMap::paintMarks(Canvas& canvas, const MapPlot& map) const {
    if (byWinners()) {
        paintTurns(canvas, map);
    }
    for (const Coins piles : resultsInFrame()) {
        paintResult(canvas, map, piles);
    }
    if (reveals().winningWay) {
        map.drawRing(canvas, match().piles());
        map.drawArrows(canvas, match().piles());
    }
}

} // namespace coin
