#include "ui/model/lacking.h"

namespace coin {

Coins nearestWay(const Rules& rules, Coins piles) {
    const auto distance = [&](Coins way) {
        const Coins missing = lacking(way, piles);
        return std::pair(missing.first + missing.second, rules.worth(missing));
    };
    Coins nearest = rules.ways().front();
    for (const Coins way : rules.ways()) {
        if (distance(way) < distance(nearest)) {
            nearest = way;
        }
    }
    return nearest;
}

} // namespace coin
