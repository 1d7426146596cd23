#include "ui/view/table/card_coins.h"

#include "ui/model/text/coin_marks.h"

#include <cmath>

namespace coin {
namespace {

constexpr qreal coinPitch = 1.06;
/// However small the coins get, silver stays smaller than gold.
constexpr qreal largestSilverShare = 0.84;
constexpr Count mostLoose = 20;
constexpr Count mostUnstacked = 100;

Count columnsFor(Count count, qreal diameter, qreal width) {
    const Count most = std::max(qFloor((width / diameter - 1) / coinPitch) + 1, 1);
    const Count lines = (count + most - 1) / most;
    return (count + lines - 1) / lines;
}

} // namespace

CardCoins::CardCoins(const Rules& rules, QSizeF room, const Look& look)
    : rules_(rules), legible_(look.legibleCoin()), type_(look.type(bodyType)),
      line_(look.lineHeight(bodyType)) {
    const Ways& ways = rules.ways();
    const std::array extremes{ways.front(), ways[ways.size() / 2], ways[(ways.size() - 1) / 2],
                              ways.back()};
    const qreal smallest = std::ceil(legible_ / largestSilverShare);
    const auto shrinkUntil = [&](qreal largest, const auto& isEnough) {
        gold_ = std::max(std::floor(largest), smallest);
        const auto fitsAll = [&] {
            return std::ranges::all_of(extremes,
                                       [&](Coins way) { return isEnough(fit(way, room)); });
        };
        while (!fitsAll() && gold_ > smallest) {
            gold_ = std::max(std::floor(gold_ * 0.96), smallest);
        }
        return fitsAll();
    };
    // Counts stand in for coins only where the coins would be too small to read.
    const auto needsNoCount = [](std::optional<Counted> counted) { return counted == Counted{}; };
    const auto fitsAtAll = [](std::optional<Counted> counted) { return counted.has_value(); };
    if (!shrinkUntil(0.62 * room.width(), needsNoCount)) {
        shrinkUntil(0.45 * room.width(), fitsAtAll);
    }
}

qreal CardCoins::diameterOf(Pile pile) const {
    return isGold(rules_, pile) ? gold_ : std::floor(std::max(gold_ * silverShare, legible_));
}

qreal CardCoins::widthOfCount(Count count) const {
    return widthOf(fill("×%1", count), type_, true) + 2;
}

qreal CardCoins::heightOfHeap(Pile pile, Count count, bool counted, qreal width) const {
    const qreal diameter = diameterOf(pile);
    if (count == 0) {
        return 0;
    }
    if (counted) {
        const bool beside = diameter + widthOfCount(count) <= width;
        return diameter * coinPitch + (beside ? 0 : line_);
    }
    const Count columns = columnsFor(count, diameter, width);
    const Count lines = (count + columns - 1) / columns;
    return static_cast<qreal>(lines) * diameter * coinPitch;
}

qreal CardCoins::heightOfBoth(Coins places, Counted counted, qreal width) const {
    return heightOfHeap(Pile::First, places.first, counted[0], width) +
           heightOfHeap(Pile::Second, places.second, counted[1], width);
}

std::optional<CardCoins::Counted> CardCoins::fit(Coins places, QSizeF room) const {
    const bool firstHasMore = places.first > places.second;
    const auto isCounted = [](Count coins, bool wanted) {
        return coins > mostLoose || (wanted && coins > 1);
    };
    // It tries a count for neither pile, then for the larger one, then for both.
    for (const Counted wanted :
         {Counted{}, Counted{firstHasMore, !firstHasMore}, Counted{true, true}}) {
        const Counted counted{isCounted(places.first, wanted[0]),
                              isCounted(places.second, wanted[1])};
        if (heightOfBoth(places, counted, room.width()) <= room.height()) {
            return counted;
        }
    }
    return std::nullopt;
}

CardCoins::Heap CardCoins::heap(Pile pile, Count count, bool counted, const QRectF& area) const {
    const qreal diameter = diameterOf(pile);
    const QSizeF coin(diameter, diameter);
    if (counted) {
        const qreal both = diameter + widthOfCount(count);
        QRectF room = area;
        if (both > area.width()) {
            const QRectF under = cut(room, Qt::BottomEdge, line_);
            return {{squareAt(room.center(), diameter)}, inset(under, -line_ / 3, 0)};
        }
        room = inset(area, (area.width() - both) / 2, 0);
        const QRectF spot = squareAt(cut(room, Qt::LeftEdge, diameter).center(), diameter);
        return {{spot}, room};
    }
    Heap loose;
    const Count columns = count > 0 ? columnsFor(count, diameter, area.width()) : 1;
    const qreal left =
        area.center().x() - (static_cast<qreal>(columns - 1) * coinPitch + 1) * diameter / 2;
    for (Count index = 0; index < count; ++index) {
        const Count line = index / columns;
        const QPointF place(static_cast<qreal>(index % columns), static_cast<qreal>(line));
        loose.spots.emplace_back(QPointF(left, area.top()) + place * coinPitch * diameter, coin);
    }
    return loose;
}

CardCoins::Heaps CardCoins::layOut(Coins places, const QRectF& room) const {
    const Counted counted =
        fit(places, room.size()).value_or(Counted{places.first > 1, places.second > 1});
    const qreal slack = room.height() - heightOfBoth(places, counted, room.width());
    const bool hasBoth = places.first > 0 && places.second > 0;
    const qreal gap = hasBoth ? std::clamp(slack / 3, 0.0, 0.2 * gold_) : 0;
    QRectF area = inset(room, 0, (slack - gap) / 2);
    const QRectF upper = cut(
        area, Qt::TopEdge, heightOfHeap(Pile::First, places.first, counted[0], room.width()), gap);
    return {heap(Pile::First, places.first, counted[0], upper),
            heap(Pile::Second, places.second, counted[1], area)};
}

void CardCoins::draw(Canvas& canvas, const Bundle& bundle, const Heaps& heaps, Coins present,
                     const QColor& lack) const {
    constexpr int layers = 5;
    for (const Pile pile : bothPiles) {
        const auto& [spots, count] = heaps.at(static_cast<std::size_t>(pile));
        for (Count index = 0; index < std::ssize(spots); ++index) {
            const QRectF& spot = spots[static_cast<std::size_t>(index)];
            if (index >= present[pile]) {
                drawGap(canvas, spot, lack);
            } else if (present[pile] > mostUnstacked) {
                drawStack(canvas, spot, {rules_, pile}, layers, layers);
            } else {
                drawCoin(canvas, spot, {rules_, pile});
            }
        }
        if (count.isNull()) {
            continue;
        }
        // One coin cannot show an outline for each that is missing, so the count says it.
        const bool lacks =
            bundle.kind == Bundle::Kind::Stuck && present[pile] < bundle.places[pile];
        if (lacks) {
            canvas.text(inset(count, -line_ / 3, 0),
                        fill("%1/%2", present[pile], bundle.places[pile]), {bodyType, lack, true});
        } else if (present[pile] > 0) {
            canvas.text(count, fill("×%1", present[pile]), {bodyType, canvas.look.text, true});
        }
    }
}

} // namespace coin
