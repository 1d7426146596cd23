#include "ui/view/pages/lessons/lesson_map.h"

#include "ui/model/text/fill.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/draw/coin_art.h"

namespace coin {
namespace {

// Few and large cells, so that the back row can count them and see where an arrow ends.
constexpr Coins frameForStripes{7, 20};
constexpr Coins frameForChoices{14, 27};

} // namespace

LessonMap::LessonMap(Lessons& lessons, QWidget* parent)
    : MapView(lessons, parent), lessons_(lessons), side_(new QWidget(this)),
      note_(new Label({bodyType, Ink::Muted, false, Qt::AlignLeft | Qt::AlignTop}, side_)) {
    Box* lines = column(usualGap, {spareRoom});
    for (const Player player : bothPlayers) {
        const auto paintKey = [this, player](Canvas& canvas, const QRectF& area) {
            canvas.card(squareIn(area),
                        byWinners() ? MapPlot::colourOf(player)
                                    : MapPlot::colourOf(player == Player::Alice),
                        canvas.stroke(look().line, fineLine));
        };
        keys_[player] = new Label({.bold = true}, side_);
        lines->addLayout(row(usualGap, {new Figure({1, 1}, paintKey, side_), {keys_[player], 1}}));
    }
    lines->addWidget(note_, 4);
    side_->setLayout(lines);
    side_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(row(0, {spareRoom, spareRoom, spareRoom, {side_, 1}}));
    sweep_.setParent(this);
    connect(&sweep_, &QVariantAnimation::valueChanged, this, [this](const QVariant& cells) {
        if (sweep_.state() == QAbstractAnimation::Running) {
            fillUpTo(cells.toInt());
        }
    });
}

MapPlot LessonMap::plot() const {
    const QRectF area = bounds().adjusted(coinSide(), 0, -side_->width() - space(largeGap), 0);
    return {rules(), fittingFrame(), area,
            look(),  strongType,     byWinners() ? MapPlot::Key::Winners : MapPlot::Key::Elsewhere};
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
    keys_.alice->display(byWinners() ? tr("Alice wins") : tr("You win"));
    keys_.bob->display(byWinners() ? tr("Bob wins") : tr("You lose"));
    note_->display(accessibleDescription());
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
    QStringList lines{all == 0 ? MapView::caption()
                               : tr("A and B mark our own games, by their winners.")};
    if (beyond > 0) {
        lines << fill(tr("%1 more is/are off the map.", nullptr, plural(beyond)), beyond);
    }
    return lines.join(u'\n');
}

/// The words are beside the map, and each axis has its coin.
void LessonMap::paintCaption(Canvas& canvas) const {
    const qreal side = coinSide();
    drawCoin(canvas, {side_->x() - space(usualGap), height() - side - space(tinyGap), side, side},
             {rules(), Pile::First});
    drawCoin(canvas, squareAt({side / 2 - space(tinyGap), height() / 2.0}, 0.8 * side),
             {rules(), Pile::Second});
}

void LessonMap::paintMarks(Canvas& canvas, const MapPlot& map) const {
    for (const Coins piles : resultsInFrame()) {
        const Player winner = winnerFrom(rules(), piles);
        const QRectF cell = map.cell(piles);
        canvas.badge(squareAt(cell.center(), std::max(cell.height(), look().row(smallType))),
                     winner, standardName(winner), true);
    }
    if (reveals().winningWay) {
        map.drawRing(canvas, match().piles());
        map.drawArrows(canvas, match().piles());
    }
}

} // namespace coin
