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
    const Coins room{roomToTip(rules, piles, Pile::First), roomToTip(rules, piles, Pile::Second)};
    std::optional<Coins> best;
    Count most = room.first + room.second; // It shrinks as better handfuls are found.
    const auto consider = [&](Coins added) {
        const Count total = added.first + added.second;
        const bool winsTie = !best || added.first < best->first;
        const bool better = total < most || (total == most && winsTie);
        if (better && fits(added, room) && moverWins(rules, piles + added)) {
            best = added;
            most = total;
        }
    };
    // The fewest coins go to one pile alone, or make the piles an exact sum of ways (README.md).
    for (Count coins = 0; coins <= most; ++coins) {
        consider({0, coins});
        consider({coins, 0});
    }
    if (room.first > 0 && room.second > 0) {
        const auto limit = [&] {
            return piles + Coins{std::min(room.first, most), std::min(room.second, most)};
        };
        for (Count turns = rules.worth(piles) / rules.target() + 1;
             turns * rules.target() <= rules.worth(limit()); ++turns) {
            for (const Coins sum : rules.ways().sums(turns).between(piles, limit())) {
                consider(sum - piles);
            }
        }
    }
    return best;
}

} // namespace coin
