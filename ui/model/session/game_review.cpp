#include "ui/model/session/game_review.h"

#include "engine/decision.h"
#include "engine/plan.h"
#include "engine/solver.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

QString GameReview::miss(const Game& game, Player loser, bool inRounds) {
    const Match& match = game.match;
    const Rules& rules = match.rules();
    const std::optional<Count> slip = match.losingTurn();
    if (rules.forced() || match.recorded() == 0) {
        return Sentences::whoShouldStart(match);
    }
    const Count turn = slip.value_or(0);
    const QString winner = game.name(other(loser));
    if (!slip && match.first() != loser) {
        return fill(
            tr("Letting %1 start loses: from %2, %1 wins by taking %3."), winner,
            Sentences::piles(match.start()),
            Sentences::wayInFull(rules, planFor(rules, match.start()).opening.value_or(Coins{})));
    }
    const QString better =
        slip ? fill(tr("Taking %1 would have won."),
                    Sentences::wayInFull(rules, *planFor(rules, match.pilesAt(turn)).opening))
             : tr("Only going second wins.");
    const Coins left = match.pilesAt(turn + 1);
    const QString taken = Sentences::wayInFull(rules, match.moveAt(turn));
    if (rules.ways().within(left).empty()) {
        return Sentences::join(
            {fill(tr("Taking %1 on turn %2 loses: it is the last move."), taken, turn + 1),
             better});
    }
    if (const Coins partner = turn > 0 ? rules.mirror(match.moveAt(turn - 1)) : Coins{};
        inRounds && slip && turn > 0 && fits(partner, match.pilesAt(turn)) &&
        wayWins(rules, match.pilesAt(turn), partner)) {
        return fill(
            tr("Taking %1 on turn %2 loses. The partner of the way before it, %3, would have won."),
            taken, turn + 1, Sentences::wayInFull(rules, partner));
    }
    const bool answered = turn + 1 < match.recorded() && !match.mistakeAt(turn + 1);
    const Coins answer = answered ? match.moveAt(turn + 1) : *planFor(rules, left).opening;
    return Sentences::join(
        {fill(tr("Taking %1 on turn %2 loses: it leaves %3, where %4 wins by taking %5."), taken,
              turn + 1, Sentences::piles(left), winner, Sentences::wayInFull(rules, answer)),
         better});
}

QString GameReview::key(const Game& game, bool inRounds) {
    const Match& match = game.match;
    const Rules& rules = match.rules();
    const Coins start = match.start();
    const Plan plan = planFor(rules, start);
    // The opening may have to break the last round open, and then that round stays on the table.
    const Count rounds = inRounds ? plan.rounds : 0;
    const QString rest = Sentences::piles(start - rounds * rules.round());
    const QString aside =
        rounds == 0
            ? QString()
            : fill(tr("Setting %1 round(s) aside from %3 leaves %2.", nullptr, plural(rounds)),
                   rounds, rest, Sentences::piles(start));
    if (!plan.opening) {
        return Sentences::join({aside, fill(plan.moverWins ? tr("From %1, whoever starts wins.")
                                                           : tr("From %1, whoever starts loses."),
                                            rest)});
    }
    const bool played =
        !match.mistakeAt(0) && fits(match.moveAt(0), start - rounds * rules.round());
    return Sentences::join(
        {aside, fill(isSharp(rules, start) ? tr("From %1, the only way to win is to take %2.")
                                           : tr("From %1, one way to win is to take %2."),
                     rest, Sentences::wayInFull(rules, played ? match.moveAt(0) : *plan.opening))});
}

} // namespace coin
