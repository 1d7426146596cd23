#include "ui/view/pages/lessons/lesson_map.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {
namespace {

constexpr Coins frameForStripes{9, 41};
/// Fewer and larger cells, so that a class can see where an arrow ends.
constexpr Coins frameForChoices{14, 27};

} // namespace

LessonMap::LessonMap(Lessons& lessons, QWidget* parent)
    : MapView(lessons, strongType, parent), lessons_(lessons) {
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

Count LessonMap::indexOf(Coins piles) const {
    return piles.first * fittingFrame().size.second + piles.second;
}

bool LessonMap::knows(Coins piles) const {
    return places_.value(indexOf(piles), filled_) < filled_;
}

void LessonMap::orderCells() {
    QMultiMap<Count, Coins> byLength;
    const Coins size = fittingFrame().size;
    // Backwards, since a multimap puts the latest of equal keys first.
    for (Count index = size.first * size.second - 1; index >= 0; --index) {
        const Coins piles{index / size.second, index % size.second};
        byLength.insert(longestGame(rules(), piles), piles);
    }
    order_ = byLength.values();
    places_.resize(order_.size());
    for (Count place = 0; place < order_.size(); ++place) {
        places_[indexOf(order_[place])] = place;
    }
    filled_ = 0;
}

void LessonMap::readState() {
    const bool fresh = std::exchange(orderedFor_, rules()) != rules();
    if (fresh) {
        orderCells();
    }
    const Count wanted = std::ranges::count_if(order_, [&](Coins piles) {
        return reveals().map || longestGame(rules(), piles) < lessons_.moment().labelled;
    });
    const std::chrono::milliseconds time = 4 * flightTime(activity().preferences().pace);
    // A question needs its cells at once; an answer is worth watching.
    if (fresh || wanted <= filled_ || time.count() == 0 ||
        &lessons_.moment() == &lessons_.moments().first()) {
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
    results.removeIf(
        [&](Coins piles) { return !rules().forced() || !fittingFrame().contains(piles); });
    return results;
}

QString LessonMap::caption() const {
    const Count all = rules().forced() ? lessons_.results().size() : 0;
    const Count beyond = all - resultsInFrame().size();
    if (all == 0) {
        return MapView::caption();
    }
    return MapView::caption() + u'\n' +
           (beyond == 0
                ? tr("Our results: a circle where Alice won, and a square where Bob won.")
                : fill(tr("Circles are Alice's wins, squares Bob's. Off the map: %1 result(s).",
                          nullptr, plural(beyond)),
                       beyond));
}

void LessonMap::paintMarks(Canvas& canvas, const MapPlot& map) const {
    for (const Coins piles : resultsInFrame()) {
        const Player winner = Match(rules(), piles).winner();
        const QRectF cell = map.cell(piles);
        canvas.fillRect(inset(cell, cell.width() / 4, 0), look().badge[winner]);
        // A mark is taller than its cell, so those of neighbouring rows stand to either side.
        const QPointF aside((piles.second % 2 == 0 ? -0.25 : 0.25) * cell.width(), 0);
        canvas.badgeShape(squareAt(cell.center() + aside, std::max(cell.height(), space(largeGap))),
                          winner, look().badge[winner], canvas.stroke(look().ink, fineLine));
    }
    if (reveals().winningWay) {
        map.drawRing(canvas, match().piles());
        map.drawArrows(canvas, match().piles());
    }
}

} // namespace coin
