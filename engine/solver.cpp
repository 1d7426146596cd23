#include "engine/solver.h"

#include <cassert>

namespace coin {

Verdict solve(const Rules& rules, Coins piles) {
    assert(fits({}, piles));
    const Ways& ways = rules.ways();
    const Coins round = rules.round();
    Verdict verdict;
    verdict.rounds = timesFits(round, piles);
    verdict.rest = piles - verdict.rounds * round;
    verdict.shortPile = verdict.rest.first < round.first ? Pile::First : Pile::Second;
    verdict.light = ways.lightest(verdict.shortPile);

    const bool lastLoses = rules.ending() == Ending::LastMoveLoses;
    const Coins room = lastLoses ? verdict.rest - verdict.light : verdict.rest;
    const Ways openings = ways.within(room);
    if (openings.empty()) {
        verdict.moverWins = lastLoses && ways.within(verdict.rest).empty();
        return verdict;
    }
    const Coins opening = openings.heaviest(verdict.shortPile);
    verdict.opening = opening;
    verdict.lightTurns = timesFits(verdict.light, room - opening);
    verdict.moverWins = verdict.lightTurns % 2 == 0;
    return verdict;
}

bool moverWins(const Rules& rules, Coins piles) {
    return solve(rules, piles).moverWins;
}

bool wayWins(const Rules& rules, Coins piles, Coins way) {
    assert(fits(way, piles));
    return !moverWins(rules, piles - way);
}

std::optional<TurnCount> countTurns(const Rules& rules, Coins piles) {
    if (!rules.forced()) {
        return std::nullopt;
    }
    const Coins way = rules.ways().front();
    const Count turns = timesFits(way, piles);
    return TurnCount{turns, piles - turns * way};
}

bool worthDecides(const Rules& rules) {
    const auto [small, large] = std::minmax({rules.values().first, rules.values().second});
    return large % small == 0 && rules.target() % large == 0;
}

bool choiceMatters(const Rules& rules, Coins piles) {
    if (worthDecides(rules)) {
        return false;
    }
    // A choice matters where two neighbouring positions, equally many turns on, have different
    // winners. Only those near either end are tried: the others come again two turns later, a round
    // smaller.
    const Count reach = rules.ways().size() + 1;
    for (Count turns = 1;; ++turns) {
        const Ways taken = rules.ways().sums(turns).within(piles);
        if (taken.empty()) {
            return false;
        }
        const auto differsFromNext = [&](Count index) {
            return moverWins(rules, piles - taken[index]) !=
                   moverWins(rules, piles - taken[index + 1]);
        };
        const Count pairs = taken.size() - 1;
        for (Count index = 0; index < std::min(reach, (pairs + 1) / 2); ++index) {
            if (differsFromNext(index) || differsFromNext(pairs - 1 - index)) {
                return true;
            }
        }
    }
}

} // namespace coin
