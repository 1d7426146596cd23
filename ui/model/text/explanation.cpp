#include "ui/model/text/explanation.h"

#include "engine/solver.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

Plan planOf(const Match& match) {
    const Rules& rules = match.rules();
    if (match.played() > 0) {
        const Coins partner = rules.mirror(match.moveAt(match.played() - 1));
        if (fits(partner, match.piles()) && wayWins(rules, match.piles(), partner)) {
            const Plan after = planFor(rules, match.piles() - partner);
            return {true, partner, after.rounds, after.rest};
        }
    }
    return planFor(rules, match.piles());
}

Explanation::Explanation(const Game& game, Method method) {
    const Match& match = game.match;
    const std::optional<TurnCount> count = coin::countTurns(match.rules(), match.piles());
    if (!count) {
        title = tr("The plan");
        followPlan(game);
        onPaper = steps;
        return;
    }
    if (method == Method::Turns) {
        title = tr("Count turns");
        countTurns(game, count->turns);
    } else {
        title = tr("Remove rounds");
        removeRounds(game);
    }
    conclusion = Sentences::join({conclusion, Sentences::soWins(game)});
}

QList<Explanation> Explanation::all(const Game& game) {
    if (game.match.rules().forced()) {
        return {Explanation(game, Method::Turns), Explanation(game, Method::Rounds)};
    }
    return {Explanation(game, Method::Rounds)};
}

void Explanation::countTurns(const Game& game, Count turns) {
    const Match& match = game.match;
    const Coins way = match.rules().ways().front();
    premise = fill(tr("A turn takes %1."), Sentences::coins(match.rules(), way));

    QStringList spans;
    for (const Pile pile : bothPiles) {
        countPile(match, pile);
        if (way[pile] > 0) {
            // Grouped digits would add commas to min(a, b).
            spans << QString::number(match.piles()[pile] / way[pile]);
        }
    }

    const bool odd = turns % 2 == 1;
    QString total = Sentences::turns(turns);
    if (spans.size() == 2) {
        total = fill("min(%1)\u00A0=\u00A0%2", spans.join(",\u00A0"), QString::number(turns));
    }
    sum = fill(odd ? tr("%1, odd") : tr("%1, even"), total);

    const QString mover = game.name(match.mover());
    if (turns == 0) {
        conclusion = fill(tr("%1 is to move, and cannot."), mover);
    } else {
        conclusion =
            fill(odd ? tr("The turns go %1, %2, and so on. An odd number of them ends with %1.")
                     : tr("The turns go %1, %2, and so on. An even number of them ends with %2."),
                 mover, game.name(other(match.mover())));
    }
}

void Explanation::countPile(const Match& match, Pile pile) {
    const QString name = Sentences::pileName(match.rules(), pile);
    const Count coins = match.piles()[pile];
    const Count each = match.rules().ways().front()[pile];
    if (each == 0) {
        steps << fill(tr("The %1 are never taken."), name);
        onPaper << steps.back();
        return;
    }
    const Count lasts = coins / each;
    const Count over = coins % each;
    if (over == 0) {
        steps << fill(tr("The %1 last %2 turn(s).", nullptr, plural(lasts)), name, lasts);
        if (each == 1) {
            onPaper << steps.back();
        } else {
            onPaper << fill(tr("For the %1, %2 ÷ %3 = %4 exactly."), name, coins, each, lasts);
        }
    } else {
        steps << fill(tr("The %1 last %2 turn(s), with %3 left over.", nullptr, plural(lasts)),
                      name, lasts, over);
        onPaper << fill(tr("For the %1, %2 ÷ %3 = %4, remainder %5."), name, coins, each, lasts,
                        over);
    }
}

void Explanation::removeRounds(const Game& game) {
    const Rules& rules = game.match.rules();
    const Verdict verdict = solve(rules, game.match.piles());
    const QString mover = game.name(game.match.mover());
    premise = fill(tr("A round is one turn each: %1."), Sentences::coins(rules, rules.round()));
    steps << tr("After a whole round, the same player is to move.");
    sum = fill(tr("%1 round(s), leaving %2, so %3", nullptr, plural(verdict.rounds)),
               verdict.rounds, Sentences::piles(verdict.rest), game.name(game.match.winner()));
    conclusion = rules.ways().within(verdict.rest).empty()
                     ? fill(tr("From what is left, %1 cannot make %2."), mover, rules.target())
                     : fill(tr("What is left allows just one turn, and %1 takes it."), mover);
}

void Explanation::followPlan(const Game& game) {
    const Match& match = game.match;
    const Rules& rules = match.rules();
    const Plan plan = planOf(match);
    const QString winner = game.name(match.winner());
    const QString loser = game.name(other(match.winner()));

    QStringList rule{fill(tr("Two ways are partners if together they take one round: %1."),
                          Sentences::wayInFull(rules, rules.round()))};
    constexpr Count mostPairs = 2;
    for (Count index = 0; index < std::min((rules.ways().size() + 1) / 2, mostPairs); ++index) {
        const Coins way = rules.ways()[index];
        rule << fill(tr("The partner of %1 is %2."), Sentences::wayInFull(rules, way),
                     Sentences::wayInFull(rules, rules.mirror(way)));
    }
    premise = Sentences::join(rule);

    Coins piles = match.piles();
    // Takes coins from `piles`, and gives the sum for each pile: "7 − 3 = 4".
    const auto subtract = [&](Coins taken) {
        const Coins before = std::exchange(piles, piles - taken);
        const auto difference = [&](Pile pile) {
            return fill("%1 − %2 = %3", before[pile], taken[pile], piles[pile]);
        };
        return std::pair(difference(Pile::First), difference(Pile::Second));
    };
    if (plan.opening) {
        const auto [first, second] = subtract(*plan.opening);
        steps << fill(tr("After %1 takes %2, the piles are %3 and %4."), winner,
                      Sentences::wayInFull(rules, *plan.opening), first, second);
    }
    if (plan.rounds > 0) {
        const auto [first, second] = subtract(plan.rounds * rules.round());
        steps << fill(
            tr("After %1 round(s), the piles are %2 and %3.", nullptr, plural(plan.rounds)),
            plan.rounds, first, second);
    }
    if (match.over()) {
        sum = Sentences::piles(piles);
        conclusion = Sentences::join(
            {fill(tr("%1 cannot make %2."), game.name(match.mover()), rules.target()),
             fill(tr("So %1 wins."), winner)});
        return;
    }
    sum = fill(tr("Left for %1: %2"), loser, Sentences::piles(plan.rest));
    if (plan.rounds > 0) {
        conclusion =
            fill(tr("In each round, whichever way %1 takes, %2 takes its partner."), loser, winner);
    }
    conclusion = Sentences::join({conclusion, endgame(game, plan.rest)});
}

QString Explanation::endgame(const Game& game, Coins rest) {
    const Rules& rules = game.match.rules();
    const QString winner = game.name(game.match.winner());
    const QString loser = game.name(other(game.match.winner()));
    const bool lastWins = rules.ending() == Ending::LastMoveWins;
    const Ways legal = rules.ways().within(rest);
    if (legal.empty()) {
        return fill(tr("From what is left, %1 cannot make %2."), loser, rules.target());
    }
    if (legal.size() > 1) {
        return fill(lastWins
                        ? tr("From what is left, whatever %1 takes, %2 can make the last move.")
                        : tr("From what is left, whatever %1 takes, %2 can avoid the last move."),
                    loser, winner);
    }
    const Count turns = timesFits(legal.front(), rest);
    const QString way = Sentences::wayInFull(rules, legal.front());
    if (lastWins) {
        return fill(
            tr("From what is left, only %1 fits, for %2 turn(s). So %3 moves last, and wins.",
               nullptr, plural(turns)),
            way, turns, winner);
    }
    return fill(tr("From what is left, only %1 fits, for %2 turn(s). So %3 moves last, and loses.",
                   nullptr, plural(turns)),
                way, turns, loser);
}

} // namespace coin
