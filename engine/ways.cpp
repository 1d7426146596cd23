#include "engine/ways.h"

#include <cassert>
#include <numeric>

namespace coin {
namespace {

/// Whole steps in a distance, or -1 where the distance is negative.
Count stepsIn(Count distance, Count step) {
    return distance < 0 ? -1 : distance / step;
}

Count stepsToCover(Count distance, Count step) {
    return distance <= 0 ? 0 : (distance + step - 1) / step;
}

} // namespace

Ways Ways::toMake(Count target, Coins values) {
    const Count common = std::gcd(values.first, values.second);
    const Coins step{values.second / common, -values.first / common};
    for (Count first = 0; first * values.first <= target; ++first) {
        const Count rest = target - first * values.first;
        if (rest % values.second == 0) {
            const Count second = rest / values.second;
            const Count size = second * common / values.first + 1;
            return {{first, second}, step, size};
        }
    }
    return {{}, step, 0};
}

Ways Ways::between(Coins hand, Coins piles) const {
    const Count from = std::max(stepsToCover(hand.first - front_.first, step_.first),
                                stepsToCover(front_.second - piles.second, -step_.second));
    const Count to = std::min({size_ - 1, stepsIn(piles.first - front_.first, step_.first),
                               stepsIn(front_.second - hand.second, -step_.second)});
    if (from > to) {
        return {{}, step_, 0};
    }
    return {(*this)[from], step_, to - from + 1};
}

Count Ways::indexOf(Coins way) const {
    assert(contains(way));
    return (way.first - front_.first) / step_.first;
}

Ways Ways::sums(Count turns) const {
    return {turns * front_, step_, empty() ? 0 : turns * (size_ - 1) + 1};
}

} // namespace coin
