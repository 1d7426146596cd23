#include "engine/tip.h"

#include "engine/solver.h"

namespace coin {
namespace {

/// What may be added to a pile before it is full, or holds more than any game could take.
Count roomToTip(const Rules& rules, Coins piles, Pile pile) {
    const Coins heaviest = rules.ways().heaviest(pile);
    const Count leastOfOther = heaviest[other(pile)];
    const Count turns = maxTablePile / std::max<Count>(leastOfOther, 1);
    return std::max<Count>(0, std::min(maxTablePile, turns * heaviest[pile]) - piles[pile]);
}

} // namespace

std::optional<Coins> fewestToTip(const Rules& rules, Coins piles) {
    // Adding a whole way always does it, so the search is short unless the room is small too.
    const Coins room{roomToTip(rules, piles, Pile::First), roomToTip(rules, piles, Pile::Second)};
    for (Count total = 0; total <= room.first + room.second; ++total) {
        const Count most = std::min(total, room.first);
        for (Count first = std::max<Count>(0, total - room.second); first <= most; ++first) {
            if (const Coins added{first, total - first}; moverWins(rules, piles + added)) {
                return added;
            }
        }
    }
    return std::nullopt;
}

} // namespace coin
