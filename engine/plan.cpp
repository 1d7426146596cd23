#include "engine/plan.h"

#include "engine/solver.h"

namespace coin {

Plan planFor(const Rules& rules, Coins piles) {
    const Verdict verdict = solve(rules, piles);
    Plan plan;
    plan.moverWins = verdict.moverWins;
    if (verdict.moverWins && verdict.opening) {
        plan.opening = verdict.opening;
    } else if (verdict.moverWins && verdict.rounds > 0) {
        // Nothing can be taken from the rest, so the opening comes out of the last round. The first
        // way or the last one wins.
        const Ways& ways = rules.ways();
        plan.opening = wayWins(rules, piles, ways.front()) ? ways.front() : ways.back();
    }
    const Coins left = piles - plan.opening.value_or(Coins{});
    plan.rounds = timesFits(rules.round(), left);
    plan.rest = left - plan.rounds * rules.round();
    return plan;
}

} // namespace coin
