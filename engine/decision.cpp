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
    std::vector<std::vector<Coins>> lists(static_cast<std::size_t>(rules.ways().size()) + 1);
    for (Count cell = 0; cell < box.first * box.second; ++cell) {
        const Coins piles{cell / box.second, cell % box.second};
        const Count size = timesFits(unit, piles);
        if (size < least || size > most ||
            rules.ways().within(piles).size() < (rules.forced() ? 1 : 2)) {
            continue;
        }
        if (const std::vector<Decision> winning = winningDecisions(rules, piles);
            winning.size() == 1) {
            lists[winning[0] ? static_cast<std::size_t>(rules.ways().indexOf(*winning[0])) + 1 : 0]
                .push_back(piles);
        }
    }
    std::erase(lists, std::vector<Coins>());
    return lists;
}

} // namespace coin
