#include "engine/effort.h"

#include "engine/solver.h"

#include <vector>

namespace coin {
namespace {

constexpr Count mostSteps = maxPile;
constexpr Count countingBudget = 200'000;

Effort cappedEffort(Count steps) {
    return {std::min(steps, mostSteps), steps > mostSteps};
}

Count divisionsOfTimesFits(Coins part) {
    return (part.first > 0 ? 1 : 0) + (part.second > 0 ? 1 : 0);
}

/// `Ways::within` divides once for each of three bounds, unless a comparison settles it.
Count divisionsOfWithin(const Ways& ways, Coins piles) {
    return 1 + (ways.front().first <= piles.first ? 1 : 0) +
           (ways.front().second > piles.second ? 1 : 0);
}

} // namespace

Effort effortOfEveryGame(const Rules& rules, Coins piles) {
    if (const std::optional<TurnCount> game = countTurns(rules, piles)) {
        return cappedEffort(game->turns + 1);
    }
    // A position is visited as often as all the positions one turn before it together.
    const Ways& ways = rules.ways();
    std::vector<Count> visits{1};
    Count steps = 1;
    Count work = 0;
    for (Count turn = 0; !visits.empty(); ++turn) {
        const Ways next = ways.sums(turn + 1).within(piles);
        std::vector<Count> nextVisits(static_cast<std::size_t>(next.size()));
        for (auto times = visits.begin(); const Coins taken : ways.sums(turn).within(piles)) {
            for (const Coins way : ways.within(piles - taken)) {
                if (++work > countingBudget || steps + *times > mostSteps) {
                    return {std::min(steps + *times - 1, mostSteps), true};
                }
                steps += *times;
                nextVisits[static_cast<std::size_t>(next.indexOf(taken + way))] += *times;
            }
            ++times;
        }
        visits = std::move(nextVisits);
    }
    return {steps};
}

Effort effortOfTable(const Rules& /*rules*/, Coins piles) {
    const Coins sides = piles + Coins{1, 1};
    return sides.first > mostSteps / sides.second ? Effort{mostSteps, true}
                                                  : Effort{sides.first * sides.second};
}

Effort effortOfDividing(const Rules& rules, Coins piles) {
    const Verdict verdict = solve(rules, piles);
    const bool lastLoses = rules.ending() == Ending::LastMoveLoses;
    const Coins room = lastLoses ? verdict.rest - verdict.light : verdict.rest;
    Count steps = divisionsOfTimesFits(rules.round()) + divisionsOfWithin(rules.ways(), room);
    if (verdict.opening) {
        steps += divisionsOfTimesFits(verdict.light);
    } else if (lastLoses) {
        steps += divisionsOfWithin(rules.ways(), verdict.rest);
    }
    return {steps};
}

} // namespace coin
