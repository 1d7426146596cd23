#include "ui/model/text/hints.h"

#include "ui/model/text/explanation.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

QString Hints::howToPredict(const Rules& rules) {
    return rules.forced()
               ? tr("How many turns does each pile last? Is the smaller number odd or even?")
               : fill(
                     tr("Two partner ways take one round: %1. Set aside whole rounds. What is left?"),
                     Sentences::wayInFull(rules, rules.round()));
}

QString Hints::nudge(const Game& game) {
    const Match& match = game.match;
    const Rules& rules = match.rules();
    if (rules.forced()) {
        return howToPredict(rules);
    }
    if (match.legalWays().size() == 1) {
        return answer(game);
    }
    const QString opponent = game.name(other(match.mover()));
    const Plan plan = planOf(match);
    if (!plan.opening && advise(rules, match.piles()).wrongAnswers == 0) {
        return whenLost(game);
    }
    QString nudge;
    if (!plan.opening) {
        nudge = fill(tr("You can win only if %1 goes wrong. Which way allows that?"), opponent);
    } else if (match.played() > 0 &&
               *plan.opening + match.moveAt(match.played() - 1) == rules.round()) {
        nudge = fill(tr("%1 has begun a round of %2. Which way completes it?"), opponent,
                     Sentences::wayInFull(rules, rules.round()));
    } else if (fits(rules.round(), match.piles())) {
        nudge = howToPredict(rules);
    } else {
        nudge = fill(tr("Try each way in your head. What could %1 take next?"), opponent);
    }
    return Sentences::join({nudge, tr("Ask again for the answer.")});
}

QString Hints::answer(const Game& game) {
    const Match& match = game.match;
    const Rules& rules = match.rules();
    if (match.legalWays().size() == 1) {
        return fill(tr("Take %1: it is the only way to make %2 here."),
                    Sentences::wayInFull(rules, match.legalWays().front()), rules.target());
    }
    const Plan plan = planOf(match);
    if (!plan.opening) {
        return whenLost(game);
    }
    const QString way = Sentences::wayInFull(rules, *plan.opening);
    const QString opponent = game.name(other(match.mover()));
    if (plan.rounds == 0) {
        return fill(tr("Take %1. %2 is then left with %3, and loses from there."), way, opponent,
                    Sentences::piles(plan.rest));
    }
    return fill(
        tr("Take %1. Then answer each way with its partner, for %4 round(s), leaving %2 with %3.",
           nullptr, plural(plan.rounds)),
        way, opponent, Sentences::piles(plan.rest), plan.rounds);
}

QString Hints::whenLost(const Game& game) {
    const Match& match = game.match;
    const Advice advice = advise(match.rules(), match.piles());
    const QString opponent = game.name(other(match.mover()));
    if (advice.wrongAnswers == 0) {
        return fill(tr("Take any way: each one loses, and %1 cannot go wrong next turn."),
                    opponent);
    }
    return fill(tr("Every way loses to best play. Try %1: it leaves %2 with %3 way(s) to go wrong.",
                   nullptr, plural(advice.wrongAnswers)),
                Sentences::wayInFull(match.rules(), advice.way), opponent, advice.wrongAnswers);
}

} // namespace coin
