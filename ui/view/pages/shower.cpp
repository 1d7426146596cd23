#include "ui/view/pages/shower.h"

#include "engine/random.h"
#include "ui/model/text/coin_marks.h"

namespace coin {

Shower::Shower(Activity& activity, std::uint64_t seed, QWidget* parent)
    : PaintedView(activity, parent), seed_(seed) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setAccessibleName(tr("A shower of coins"));
    clock_.setParent(this);
    clock_.setStartValue(0.0);
    clock_.setEndValue(1.0);
    connect(&clock_, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& time) { advance(time.toReal()); });
}

void Shower::showEvent(QShowEvent* event) {
    constexpr int flightsLong = 5;
    const auto duration =
        static_cast<int>(flightsLong * flightTime(activity().preferences().pace).count());
    const bool falls = duration > 0 && !event->spontaneous();
    time_ = falls ? 0 : 1;
    if (falls) {
        clock_.setDuration(duration);
        clock_.start();
    }
}

Spots Shower::coinsAt(qreal time) const {
    constexpr int coins = 12;
    constexpr qreal fallingShare = 0.45; ///< Of the whole time, for each coin.
    const QEasingCurve fall(QEasingCurve::OutBounce);
    Random random(seed_);
    const auto anyShare = [&] { return static_cast<qreal>(random.below(1000)) / 1000; };
    Spots spots;
    for (int index = 0; index < coins; ++index) {
        const Pile pile = random.below(2) == 0 ? Pile::First : Pile::Second;
        const qreal side = space(isGold(rules(), pile) ? 54 : 40);
        const qreal left = anyShare() * std::max(width() - 1.1 * side, 0.0);
        // The lowest falls first, so that no coin passes one that lies already.
        const qreal rest = (height() - 1.1 * side) * (coins - 1 - index) / (coins - 1);
        const qreal start = (1 - fallingShare) * index / (coins - 1);
        const qreal share = std::clamp((time - start) / fallingShare, 0.0, 1.0);
        const qreal top = std::lerp(-1.2 * side, rest, fall.valueForProgress(share));
        spots.push_back({pile, {left, top, side, side}});
    }
    return spots;
}

void Shower::advance(qreal time) {
    const Spots before = coinsAt(time_);
    time_ = time;
    const Spots now = coinsAt(time);
    for (std::size_t index = 0; index < now.size(); ++index) {
        if (before[index].area != now[index].area) {
            const qreal shadow = 0.1 * now[index].area.width();
            update(inset(before[index].area | now[index].area, -shadow, -shadow).toAlignedRect());
        }
    }
}

void Shower::paint(Canvas& canvas) {
    for (const Spot& coin : coinsAt(time_)) {
        drawCoin(canvas, coin.area, {rules(), coin.pile});
    }
}

} // namespace coin
