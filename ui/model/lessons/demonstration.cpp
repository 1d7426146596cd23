#include "ui/model/lessons/demonstration.h"

#include "engine/plan.h"
#include "ui/model/lessons/scripts.h"
#include "ui/model/sets/set_draft.h"
#include "ui/model/text/explanation.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

Page Demonstration::pageOf(const Game& game) {
    return {"piles", Scene::Piles, game, tr("Who wins?"), script, Editing::AtQuestion};
}

Lesson Demonstration::lessonOf(const PositionSet& set) {
    Lesson lesson{"set", set.title.isEmpty() ? tr("My positions") : set.title};
    for (const Position& position : set.positions) {
        const Count number = lesson.steps.size() + 1;
        lesson.addStep(fill(tr("Position %1 of %2"), number, std::ssize(set.positions)),
                       {{asText(number),
                         Scene::Piles,
                         {Match(set.rules, position.piles), {}},
                         position.question.isEmpty() ? tr("Who wins?") : position.question,
                         [position](const Game& game) { return inOwnWords(game, position); }}});
    }
    return lesson;
}

Moments Demonstration::script(const Game& game) {
    Moments moments{question(game)};
    if (!game.match.over()) {
        moments << (game.match.rules().forced() ? countTurns(game) : setRoundsAside(game));
    }
    return moments << verdict(game);
}

/// The game's own question and verdict are worded in full, so that neither is taken for the
/// teacher's.
Moments Demonstration::inOwnWords(const Game& game, const Position& position) {
    Moments moments = script(game);
    const bool own = !asksWhoWins(position.question);
    if (own) {
        const QString first = game.name(game.match.first());
        moments.first().headline = fill(tr("First, who wins if %1 starts?"), first);
        moments.last().headline =
            fill(game.match.rules().forced() ? tr("If %1 starts, %2 wins.")
                                             : tr("If %1 starts, %2 wins with best play."),
                 first, game.name(game.match.winner()));
        moments.prepend({.detail = Sentences::rule(game.match.rules())});
    }
    if (!position.answer.isEmpty() && (own || !playerNamed(position.answer))) {
        moments << Moment{position.answer, position.question};
    }
    return moments;
}

Moment Demonstration::question(const Game& game) {
    return {.detail = Sentences::rule(game.match.rules()) + u'\n' +
                      fill(tr("%1 starts."), game.name(game.match.first()))};
}

Moment Demonstration::verdict(const Game& game) {
    const Rules& rules = game.match.rules();
    const Explanation working(game, Method::Turns);
    Moment moment = Scripts::outcome(game);
    QString why = Explanation::ofBundles(game, Method::Rounds);
    if (rules.forced()) {
        why = Sentences::join(working.onPaper + QStringList(Sentences::ifLastMoveLoses(rules))) +
              u'\n' + working.sum;
    } else if (game.match.over()) {
        why = Sentences::join({Sentences::ifLastMoveLoses(rules), working.conclusion});
    }
    moment.detail = why;
    moment.shows = {.winner = true, .working = true, .bundles = Bundles::Rounds};
    return moment;
}

Moments Demonstration::countTurns(const Game& game) {
    constexpr Count mostOneByOne = 6;
    const Rules& rules = game.match.rules();
    const Count turns = timesFits(rules.ways().front(), game.match.piles());
    const bool sweeps = turns > mostOneByOne;
    Moments moments;
    for (Count number = 1; number <= (sweeps ? 3 : turns); ++number) {
        moments << turn(game, number);
    }
    if (sweeps) {
        moments << turn(game, turns - 1) << turn(game, turns);
        moments[3].headline = fill(tr("And so on, up to turn %1"), turns - 1);
    }
    moments.last().headline = fill(tr("Turn %1 is the last. Could we have known?"), turns);
    return moments
           << Moment{tr("Put the coins back, a bundle for each turn."),
                     turns > 1 ? tr("What happens if we pair the bundles?")
                               : tr("Is there a second bundle to pair it with?"),
                     {.bundles = Bundles::Turns}}
           << Moment{
                  tr("Which division would tell us the winner?"),
                  fill(tr("A pair of turns is a round. After each round, it is %1's turn again."),
                       game.name(game.match.first())),
                  {.bundles = Bundles::Rounds}};
}

/// Of a game whose every move is forced. The first is number 1.
Moment Demonstration::turn(const Game& game, Count number) {
    const Rules& rules = game.match.rules();
    const Coins way = rules.ways().front();
    const Player mover = game.match.moverAt(number - 1);
    Game then{Match(rules, game.match.start() - (number - 1) * way, mover), game.seats};
    then.match.play(way);
    return {.headline = fill(tr("Turn %1: %2"), number, game.name(mover)),
            .detail = Sentences::join(
                {Sentences::move(then, 0),
                 then.match.over() ? Scripts::stuck(then, other(mover)) : QString()}),
            .turns = number};
}

Moments Demonstration::setRoundsAside(const Game& game) {
    const Match& match = game.match;
    const Rules& rules = match.rules();
    const Coins round = rules.round();
    const Plan plan = planFor(rules, match.piles());
    const Coins left = match.piles() - plan.rounds * round;
    const QString winner = game.name(match.winner());
    const QString loser = game.name(other(match.winner()));

    Moments moments{
        {tr("How many whole rounds fit?"), fill(tr("Two ways that make a round, %1, are partners."),
                                                Sentences::wayInFull(rules, round))}};
    const Count fitting = timesFits(round, match.piles());
    moments << Moment{
        .headline = plan.rounds > 0 ? fill(tr("Set %1 round(s) aside. Who wins from %2?", nullptr,
                                              plural(plan.rounds)),
                                           plan.rounds, Sentences::piles(left))
                                    : tr("Try each way that fits. Does one of them win?"),
        .detail = fill(tr("min(%1 ÷ %2, %3 ÷ %4), rounded down, is %5."),
                       QString::number(match.piles().first), round.first,
                       QString::number(match.piles().second), round.second, fitting) +
                  u'\n' +
                  (fitting > plan.rounds ? tr("One round stays, since without it no way would fit.")
                                         : tr("Whole rounds never change the winner.")),
        .turns = 2 * plan.rounds};
    moments << Moment{.headline = plan.opening ? fill(tr("%1 opens with %2."), winner,
                                                      Sentences::wayInFull(rules, *plan.opening))
                                               : fill(tr("No opening wins for %1."), loser),
                      .detail = Sentences::join(
                          {Sentences::ifLastMoveLoses(rules),
                           Explanation({Match(rules, plan.rest, other(match.winner())), game.seats},
                                       Method::Rounds)
                               .conclusion}),
                      .turns = 2 * plan.rounds + (plan.opening ? 1 : 0),
                      .lastWay = plan.opening};
    if (plan.rounds > 0) {
        QStringList pairs;
        for (const auto& [way, partner] : Explanation::partners(rules)) {
            pairs << fill(tr("The partner of %1 is %2."), Sentences::wayInFull(rules, way),
                          Sentences::wayInFull(rules, partner));
        }
        moments << Moment{fill(tr("Whatever %1 takes, %2 takes its partner."), loser, winner),
                          Sentences::join(pairs),
                          {.bundles = Bundles::Rounds}};
    }
    return moments;
}

} // namespace coin
