#include "engine/decision.h"

#include "engine/solver.h"

namespace coin {

std::vector<Decision> winningDecisions(const Rules& rules, Coins piles) {
    if (!moverWins(rules, piles)) {
        return {std::nullopt};
    }
    std::vector<Decision> winning;
    for (const Coins way : rules.ways().within(piles)) {
        if (wayWins(rules, piles, way)) {
            winning.emplace_back(way);
        }
    }
    return winning;
}

bool isSharp(const Rules& rules, Coins piles) {
    return winningDecisions(rules, piles).size() == 1;
}

std::vector<std::vector<Coins>> sharpPiles(const Rules& rules, Count least, Count most) {
    const Coins unit = rules.forced() ? rules.ways().front() : rules.round();
    const Coins box = (most + (rules.forced() ? 4 : 2)) * unit;
    const Count leastWays = rules.forced() ? 1 : 2;

    // The first list is for going second, and then comes one for each way.
    std::vector<std::vector<Coins>> lists(static_cast<std::size_t>(rules.ways().size()) + 1);
    for (Count first = 0; first < box.first; ++first) {
        for (Count second = 0; second < box.second; ++second) {
            const Coins piles{first, second};
            const Count size = timesFits(unit, piles);
            if (size < least || size > most || rules.ways().within(piles).size() < leastWays) {
                continue;
            }
            const std::vector<Decision> winning = winningDecisions(rules, piles);
            if (winning.size() == 1) {
                const Decision way = winning.front();
                const Count list = way ? rules.ways().indexOf(*way) + 1 : 0;
                lists[static_cast<std::size_t>(list)].push_back(piles);
            }
        }
    }
    std::erase(lists, std::vector<Coins>());
    return lists;
}

} // namespace coin
