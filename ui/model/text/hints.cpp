#include "ui/model/text/hints.h"

#include "engine/computer.h"
#include "ui/model/text/explanation.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

QString Hints::howToPredict(const Rules& rules, Coins piles, const QString& opponent,
                            bool knowsRounds) {
    if (rules.forced()) {
        return tr("How many turns does each pile last? Is the smaller number odd or even?");
    }
    if (!knowsRounds || !fits(rules.round(), piles)) {
        return fill(tr("Try each way. What can %1 take next, and who moves last?"), opponent);
    }
    if (rules.ending() == Ending::LastMoveLoses) {
        return fill(
            tr("Set aside as many rounds as the table lets you. Which way then leaves %1 the last move?"),
            opponent);
    }
    return tr("Set aside every whole round. Which way then gives you the last move?");
}

QString Hints::nudge() const {
    const Match& match = game_.match;
    QString method = howToPredict(match.rules(), match.piles(), opponent(), knowsRounds_);
    if (!deciding_ || match.rules().forced()) {
        return method;
    }
    return Sentences::join({method, fill(tr("If no way wins, let %1 start."), opponent())});
}

QString Hints::answer() const {
    const Match& match = game_.match;
    const Rules& rules = match.rules();
    const Plan plan = planOf(match);
    if (deciding_ && !plan.opening) {
        return fill(tr("Whoever starts from %1 loses, so let %2 start."),
                    Sentences::piles(match.piles()), opponent());
    }
    if (!deciding_ && match.legalWays().size() == 1) {
        return fill(tr("Take %1: it is the only way to make %2 here."),
                    Sentences::wayInFull(rules, match.legalWays().front()), rules.target());
    }
    if (!plan.opening) {
        return whenLost();
    }
    if (rules.forced()) {
        return fill(tr("Whoever starts from %1 wins, so start yourself."),
                    Sentences::piles(match.piles()));
    }
    return fill(tr("Take %1."), Sentences::wayInFull(rules, *plan.opening));
}

QString Hints::whenLost() const {
    const Match& match = game_.match;
    const Advice advice = advise(match.rules(), match.piles());
    if (advice.wrongAnswers == 0) {
        return fill(tr("Take any way: each one loses, and %1 cannot go wrong next turn."),
                    opponent());
    }
    return fill(tr("Every way loses to best play. Try %1: it leaves %2 with %3 way(s) to go wrong.",
                   nullptr, plural(advice.wrongAnswers)),
                Sentences::wayInFull(match.rules(), advice.way), opponent(), advice.wrongAnswers);
}

} // namespace coin
