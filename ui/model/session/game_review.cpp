#include "ui/model/session/game_review.h"

#include "engine/plan.h"
#include "engine/solver.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

BundleGroup GameReview::judged(Bundle card, bool wins) {
    card.sign = wins ? Bundle::Sign::Wins : Bundle::Sign::Loses;
    return {.bundles = {card},
            .label = wins ? tr("this wins") : tr("this loses"),
            .brief = wins ? tr("wins") : tr("loses"),
            .tone = wins ? BundleGroup::Tone::Wins : BundleGroup::Tone::Loses};
}

BundleGroup GameReview::pictureOf(Player player, Decision decision, bool wins) const {
    Bundle card{.kind = Bundle::Kind::Played, .player = player};
    if (decision) {
        card.coins = *decision;
        card.places = *decision;
        card.spoken = Sentences::coins(game_.match.rules(), *decision);
    } else {
        card.words = tr("Go second");
        card.spoken = card.words;
    }
    return judged(card, wins);
}

QString GameReview::whyItWins(Player player, Coins piles, Decision decision) const {
    const Rules& rules = game_.match.rules();
    const Coins left = piles - decision.value_or(Coins{});
    const Count rounds = inRounds_ ? planFor(rules, left).rounds : 0;
    const Coins rest = left - rounds * rules.round();
    const QString opponent = game_.name(other(player));
    const int form = plural(rounds);
    if (rules.ways().within(rest).empty()) {
        if (rounds == 0) {
            return fill(tr("After the ticked choice, %1 cannot make %2."), opponent,
                        rules.target());
        }
        return fill(
            tr("After the ticked choice and %1 round(s), %2 cannot make %3.", nullptr, form),
            rounds, opponent, rules.target());
    }
    if (rounds == 0) {
        return fill(tr("After the ticked choice, %1 is to move at %2, and loses."), opponent,
                    Sentences::piles(rest));
    }
    return fill(tr("After the ticked choice and %1 round(s), %2 is to move at %3, and loses.",
                   nullptr, form),
                rounds, opponent, Sentences::piles(rest));
}

Note GameReview::wrongStarter() const {
    const Match& match = game_.match;
    const Player decider = other(match.winnerAt(0));
    Note note{tr("The wrong player started"), Sentences::whoShouldStart(match)};
    for (const Player starter : {match.first(), other(match.first())}) {
        const QString words = starter == decider ? tr("Go first") : tr("Go second");
        const Bundle card{
            .kind = Bundle::Kind::Played, .player = decider, .words = words, .spoken = words};
        const bool wins = starter != match.first();
        note.pictures.push_back(judged(card, wins));
    }
    return note;
}

Note GameReview::miss(Player loser) const {
    const Match& match = game_.match;
    const Rules& rules = match.rules();
    if (rules.forced() || match.recorded() == 0) {
        return wrongStarter();
    }
    const std::optional<Count> slip = match.losingTurn();
    const Count turn = slip.value_or(0);
    const Coins piles = match.pilesAt(turn);
    const Decision made = match.moverAt(turn) == loser ? Decision(match.moveAt(turn)) : Decision();
    Decision winning = planFor(rules, piles).opening;
    QString why = whyItWins(loser, piles, winning);

    const Coins partner = turn > 0 ? rules.mirror(match.moveAt(turn - 1)) : Coins{};
    if (inRounds_ && turn > 0 && fits(partner, piles) && wayWins(rules, piles, partner)) {
        winning = partner;
        why = fill(tr("The winning way is the partner of the way that %1 took."),
                   game_.name(other(loser)));
    }
    return {.title = turn == 0 ? tr("The first decision lost the game")
                               : fill(tr("Turn %1 lost the game"), turn + 1),
            .text = why,
            .pictures = {pictureOf(loser, made, false), pictureOf(loser, winning, true)}};
}

Note GameReview::key() const {
    const Match& match = game_.match;
    const Player winner = match.winnerAt(0);
    if (match.rules().forced() || match.recorded() == 0) {
        return {tr("What decided the game"), Sentences::whoShouldStart(match)};
    }
    Decision winning;
    if (winner == match.first() && match.mistakeAt(0)) {
        winning = planFor(match.rules(), match.start()).opening; // The move that was right.
    } else if (winner == match.first()) {
        winning = match.moveAt(0);
    }
    return {.title = tr("What decided the game"),
            .text = whyItWins(winner, match.start(), winning),
            .pictures = {pictureOf(winner, winning, true)}};
}

} // namespace coin
