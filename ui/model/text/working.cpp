#include "ui/model/text/working.h"

#include "engine/solver.h"
#include "ui/model/text/coin_marks.h"
#include "ui/model/text/sentences.h"

namespace coin {

QList<Working> Working::all(const Game& game) {
    const Match& match = game.match;
    Q_ASSERT_X(match.rules().forced(), "Working", "with choices, Why shows them played out");
    const bool finished = match.over() && match.played() > 0;
    const Game worked = finished ? game.restarted(match.first()) : game;
    QList<Working> methods{countTurns(worked), removeRounds(worked)};
    if (finished) {
        methods.first().steps.prepend(
            {tr("The game began with:"), pictured(match.rules(), match.start())});
    }
    return methods;
}

QString Working::pictured(const Rules& rules, Coins coins) {
    return coins == Coins{} ? tr("no coins") : markedWay(rules, coins);
}

Working Working::countTurns(const Game& game) {
    const Match& match = game.match;
    const Rules& rules = match.rules();
    const Coins way = rules.ways().front();
    Working working{
        match.played() > 0 ? tr("Count the turns that are left") : tr("Count the turns"), {}};
    for (const Pile pile : bothPiles) {
        if (way[pile] == 0) {
            continue;
        }
        const Count coins = match.piles()[pile];
        const Count over = coins % way[pile];
        const QString sum =
            fill("%1 %2 ÷ %3 = %4", markedCoin(rules, pile), coins, way[pile], coins / way[pile]);
        working.steps.append(
            {fill(tr("A turn takes %1."), Sentences::coins(rules, way[pile] * oneOf(pile))),
             over == 0 ? sum : fill(tr("%1, remainder %2"), sum, over)});
    }
    const Count turns = timesFits(way, match.piles());
    const QString mover = game.name(match.mover());
    if (turns == 0) {
        working.steps.append({Sentences::join(
            {fill(tr("%1 cannot take a turn."), mover), Sentences::soWins(game)})});
        return working;
    }
    working.steps.append({tr("The game stops when one pile runs short."), Sentences::turns(turns)});
    const Game fromHere{Match(rules, match.piles(), match.mover()), game.seats};
    const QString last = turns % 2 == 1
                             ? fill(tr("%1 takes the first of these turns, and the last."), mover)
                             : fill(tr("%1 takes the first of these turns, and %2 the last."),
                                    mover, game.name(other(match.mover())));
    working.steps.append(
        {Sentences::join({last, Sentences::asSentence(Sentences::parity(fromHere))})});
    return working;
}

Working Working::removeRounds(const Game& game) {
    const Rules& rules = game.match.rules();
    const Verdict solved = solve(rules, game.match.piles());
    const QString mover = game.name(game.match.mover());
    const QString end = rules.ways().within(solved.rest).empty()
                            ? fill(tr("%1 is to move, and is stuck."), mover)
                            : fill(tr("A turn is left over, and %1 takes it."), mover);
    return {tr("Or remove the rounds"),
            {{tr("A round is one turn each:"), pictured(rules, rules.round())},
             {fill(tr("After %1 round(s), this is left:", nullptr, plural(solved.rounds)),
                   solved.rounds),
              pictured(rules, solved.rest)},
             {Sentences::join({end, Sentences::soWins(game)})}}};
}

} // namespace coin
