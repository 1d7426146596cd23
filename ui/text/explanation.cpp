#include "ui/text/explanation.h"

#include "engine/solver.h"
#include "ui/text/fill.h"
#include "ui/text/sentences.h"

namespace coin {

Explanation::Explanation(const Game& game, Method method) {
    const Match& match = game.match;
    const std::optional<TurnCount> count = coin::countTurns(match.rules(), match.piles());
    if (count && method == Method::Turns) {
        countTurns(game, count->turns);
    } else {
        removeRounds(game);
    }
    conclusion += u' ' + fill(match.rules().ending() == Ending::LastMoveWins
                                  ? tr("So %1 wins.")
                                  : tr("The last move loses, so %1 wins."),
                              game.name(match.winner()));
}

QString Explanation::title(Method method) {
    return method == Method::Turns ? tr("Count turns") : tr("Remove rounds");
}

QString Explanation::ofBundles(const Game& game, Method method) {
    const Match& match = game.match;
    const Rules& rules = match.rules();
    const QString winner = game.name(match.winner());
    const std::optional<TurnCount> count = coin::countTurns(rules, match.piles());
    if (!count) {
        const Verdict verdict = solve(rules, match.piles());
        return fill(tr("%1 round(s) of mirror moves, leaving %2, so %3 wins.", nullptr,
                       plural(verdict.rounds)),
                    verdict.rounds, Sentences::piles(verdict.rest), winner);
    }

    const Coins way = rules.ways().front();
    const Pile spent = count->left.first < way.first ? Pile::First : Pile::Second;
    const bool both = spent == Pile::First && count->left.second < way.second;
    const QString end = both ? tr("Both piles run out together.")
                             : fill(tr("The %1 run out first."), Sentences::pileName(rules, spent));
    const bool odd = count->turns % 2 == 1;
    const Count shown = method == Method::Turns ? count->turns : count->turns / 2;
    const int form = plural(shown);
    QString result;
    if (method == Method::Turns) {
        result = odd ? tr("%1 turn(s), an odd number, so %2 wins.", nullptr, form)
                     : tr("%1 turn(s), an even number, so %2 wins.", nullptr, form);
    } else {
        result = odd ? tr("%1 whole round(s) and one turn left over, so %2 wins.", nullptr, form)
                     : tr("%1 whole round(s) and no turn left over, so %2 wins.", nullptr, form);
    }
    return end + u' ' + fill(result, shown, winner);
}

QStringList Explanation::lines() const {
    return QStringList(premise) << steps << sum << conclusion;
}

void Explanation::countTurns(const Game& game, Count turns) {
    const Match& match = game.match;
    const Coins way = match.rules().ways().front();
    premise = fill(tr("A turn takes %1."), Sentences::coins(match.rules(), way));

    QStringList spans;
    for (const Pile pile : bothPiles) {
        const QString name = Sentences::pileName(match.rules(), pile);
        if (way[pile] == 0) {
            steps << fill(tr("The %1 are never taken."), name);
            continue;
        }
        const Count lasts = match.piles()[pile] / way[pile];
        const Count over = match.piles()[pile] % way[pile];
        spans << QString::number(lasts); // Grouped digits would add commas to min(a, b).
        steps << (over == 0
                      ? fill(tr("The %1 last %2 turn(s).", nullptr, plural(lasts)), name, lasts)
                      : fill(tr("The %1 last %2 turn(s), with %3 over.", nullptr, plural(lasts)),
                             name, lasts, over));
    }

    const bool odd = turns % 2 == 1;
    const QString total = spans.size() == 2
                              ? fill("min(%1) = %2", spans.join(", "), QString::number(turns))
                              : Sentences::turns(turns);
    sum = fill(odd ? tr("%1, odd") : tr("%1, even"), total);

    const QString mover = game.name(match.mover());
    if (turns == 0) {
        conclusion = fill(tr("%1 is to move, and cannot."), mover);
    } else if (odd) {
        conclusion =
            fill(tr("%1 is to move, and so takes the odd turns, and the last one."), mover);
    } else {
        conclusion = fill(tr("%1 moves second, and so takes the even turns, and the last one."),
                          game.name(other(match.mover())));
    }
}

void Explanation::removeRounds(const Game& game) {
    const Match& match = game.match;
    const Rules& rules = match.rules();
    const Verdict verdict = solve(rules, match.piles());
    const QString round = Sentences::coins(rules, rules.round());
    premise = rules.forced() ? fill(tr("A round is one turn each: %1."), round)
                             : fill(tr("Mirror ways, like %1 and %2, make a round: %3."),
                                    Sentences::way(rules.ways().front()),
                                    Sentences::way(rules.ways().back()), round);
    steps << (rules.forced()
                  ? tr("After a whole round, the same player is to move.")
                  : tr("The winner can mirror each way, so whole rounds change nothing."));
    sum = fill(tr("%1 round(s), leaving %2, so %3", nullptr, plural(verdict.rounds)),
               verdict.rounds, Sentences::piles(verdict.rest), game.name(match.winner()));
    conclusion = endgame(game, verdict);
}

QString Explanation::endgame(const Game& game, const Verdict& verdict) {
    const Rules& rules = game.match.rules();
    const QString mover = game.name(game.match.mover());
    const bool stuck = rules.ways().within(verdict.rest).empty();
    if (stuck && verdict.moverWins && verdict.rounds > 0 && !rules.forced()) {
        // The mover has nothing to mirror yet, and so has to break the last round open.
        return fill(tr("%1 starts with %2 and then mirrors, until just one turn is left for %3."),
                    mover, Sentences::way(advise(rules, verdict.rest + rules.round()).way),
                    game.name(other(game.match.mover())));
    }
    if (stuck) {
        return fill(tr("From what is left, %1 cannot make %2."), mover, rules.target());
    }
    if (rules.forced() || !verdict.opening) {
        return fill(tr("What is left allows just one turn, and %1 takes it."), mover);
    }
    const bool lastWins = rules.ending() == Ending::LastMoveWins;
    const Count follows = verdict.lightTurns + (lastWins ? 0 : 1);
    const QString opening = Sentences::way(*verdict.opening);
    if (follows == 0) {
        return fill(tr("From what is left, %1 takes %2, and then no way fits."), mover, opening);
    }
    return fill(
        tr("From what is left, nothing is better for %1 than %2. Then only %3 fits, for %4 turn(s).",
           nullptr, plural(follows)),
        mover, opening, Sentences::way(verdict.light), follows);
}

} // namespace coin
