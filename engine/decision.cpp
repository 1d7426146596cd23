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

} // namespace coin
