#include "ui/model/lessons/algorithms.h"

#include "engine/effort.h"
#include "engine/solver.h"
#include "ui/model/text/fill.h"

namespace coin {

struct Algorithms::Algorithm {
    QString name;
    QString code;
    QString step; ///< What counts as one.
    QString order;
    QString growth;
    Effort effort;
};

QList<Algorithms::Algorithm> Algorithms::all(const Rules& rules, Coins piles) {
    // A division for each pile, then every game of what the rounds leave.
    const Effort withRounds{std::ssize(bothPiles) +
                            effortOfEveryGame(rules, solve(rules, piles).rest).steps};
    return {{tr("Try every game"),
             tr("wins(piles):\n"
                "    found = false\n"
                "    for each way that fits:\n"
                "        if not wins(piles − way): found = true\n"
                "    return found"),
             tr("A step is one call of the function."), "O(2ⁿ)",
             tr("Each of n turns can double the work."), effortOfEveryGame(rules, piles)},
            {tr("Fill a table"),
             tr("for each cell, smallest piles first:\n"
                "    label it L\n"
                "    for each way that fits:\n"
                "        if the way leaves an L: label it W"),
             tr("A step is one cell."), "O(x × y)", tr("Piles x and y need about x × y cells."),
             effortOfTable(rules, piles)},
            {tr("Set rounds aside"),
             tr("divide each pile, to see how many rounds fit\n"
                "set them aside: partners cancel them\n"
                "work backwards from the few turns left"),
             tr("This is the method that we found. A step is one division, or one position."),
             "O(1)", tr("However large the piles, only a few turns are left."), withRounds}};
}

QString Algorithms::steps(Effort effort) {
    const int form = plural(effort.steps);
    return fill(effort.capped ? tr("More than %1 step(s)", nullptr, form)
                              : tr("%1 step(s)", nullptr, form),
                effort.steps);
}

Moments Algorithms::script(const Game& game) {
    const QString invitation = tr("Type any piles. The steps are counted, not run.");
    Moments moments{{.detail = tr("Type any piles, and think of more than one method.")}};
    QList<Card> race;
    for (const Algorithm& each : all(game.match.rules(), game.match.piles())) {
        const Card code{each.name, each.code};
        const Card count{each.order, steps(each.effort) + u'\n' + each.growth};
        moments.append({.headline = fill(tr("%1: how many steps will it take?"), each.name),
                        .detail = each.step,
                        .cards = {code, {"O(?)", "?"}}});
        moments.append({.headline = each.name, .detail = each.step, .cards = {code, count}});
        race.append({each.name + u'\n' + each.order, steps(each.effort)});
    }
    moments.append({.headline = fill(tr("All three find that %1 wins, with very different work."),
                                     game.name(game.match.winner())),
                    .detail = invitation,
                    .cards = race});
    return moments;
}

} // namespace coin
