#include "ui/model/lessons/demonstration.h"

#include "engine/plan.h"
#include "ui/model/lessons/scripts.h"
#include "ui/model/session/game_review.h"
#include "ui/model/sets/set_draft.h"
#include "ui/model/text/coin_marks.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

Page Demonstration::pageOf(const Game& game) {
    return {"piles",
            Scene::Piles,
            game,
            tr("Who do you think wins?"),
            [](const Game& shown) { return findWays(shown) + script(shown); },
            Editing::Beforehand};
}

Sum Demonstration::listOfWays(const Rules& rules) {
    constexpr Count mostListed = 4;
    const Count listed = rules.forced() ? 0 : std::min(rules.ways().size(), mostListed);
    QStringList ways;
    for (Count index = 0; index < listed; ++index) {
        ways << markedWay(rules, rules.ways()[index]);
    }
    return {listed > 2
                ? QStringList{ways.first(2).join(tr("  or  ")), ways.sliced(2).join(tr("  or  "))}
                : ways};
}

Moments Demonstration::findWays(const Game& game) {
    const Rules& rules = game.match.rules();
    const Coins way = rules.ways().front();
    const Moment asked{fill(tr("How can you make exactly %1?"), rules.target()),
                       Sentences::rule(rules),
                       {.ways = false}};
    if (!rules.forced()) {
        return {asked,
                {.headline =
                     fill(tr("There are %1 ways to make %2"), rules.ways().size(), rules.target()),
                 .detail = game.match.legalWays().size() > 1
                               ? tr("So a turn can be a choice, such as between these.")
                               : tr("These piles are too small to leave a choice."),
                 .sum = listOfWays(rules)}};
    }
    const bool likeClassic = way.first == 1 && 2 * rules.values().first > rules.target();
    const QString why =
        likeClassic
            ? fill(tr("With %1 it is too much, and %2 alone never make %3."),
                   Sentences::coins(rules, {2, 0}), Sentences::pileName(rules, Pile::Second),
                   rules.target())
            : fill(tr("Every other mix of these coins is under %1 or over it."), rules.target());
    return {asked,
            {.headline = fill(tr("Every turn takes %1"), Sentences::coins(rules, way)),
             .detail = why,
             .holds = true}};
}

Lesson Demonstration::lessonOf(const PositionSet& set) {
    Lesson lesson{setId, set.title.isEmpty() ? tr("My positions") : set.title};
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
        moments << (game.match.rules().forced() ? countTurns(game) : followPlan(game));
    }
    return moments << insight(game);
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
                      fill(tr("%1 starts."), game.name(game.match.first())),
            .sum = listOfWays(game.match.rules())};
}

Sum Demonstration::division(const Match& match) {
    const Rules& rules = match.rules();
    const Coins way = rules.ways().front();
    Sum sum;
    QStringList spans;
    for (const Pile pile : bothPiles) {
        if (way[pile] > 0) {
            const Count turns = match.start()[pile] / way[pile];
            sum.lines << fill(tr("%1 %2 ÷ %3 gives %4 whole turn(s)", nullptr, plural(turns)),
                              markedCoin(rules, pile), match.start()[pile], way[pile], turns);
            spans << QString::number(turns);
        }
    }
    if (spans.size() == 2) {
        sum.lead = tr("The game ends at the smaller number, the min:");
        sum.total =
            fill("min(%1) = %2", spans.join(", "), QString::number(timesFits(way, match.start())));
    }
    return sum;
}

Moment Demonstration::insight(const Game& game) {
    const Match& match = game.match;
    const Rules& rules = match.rules();
    const QString first = game.name(match.first());
    const QString second = game.name(other(match.first()));
    const QString winner = game.name(match.winner());
    Moment moment{.shows = {.winner = true, .rounds = true},
                  .winner = match.winner(),
                  .turns = Scripts::playedOut(game).match.played(),
                  .sum = rules.forced() ? division(match) : Sum{}};
    const bool odd = moment.turns % 2 == 1;
    if (match.over()) {
        moment.headline = fill(tr("%1 cannot move, so %2 wins"), first, winner);
        moment.detail = Sentences::ending(game);
        return moment;
    }
    if (rules.forced()) {
        const int form = plural(moment.turns);
        moment.headline = fill(odd ? tr("%1 turn(s) is odd, so %2 wins", nullptr, form)
                                   : tr("%1 turn(s) is even, so %2 wins", nullptr, form),
                               moment.turns, winner);
        moment.detail =
            (moment.turns > 1
                 ? fill(tr("%1 starts every round, and %2 ends it."), first, second) + u'\n'
                 : QString()) +
            fill(odd ? tr("One turn is left over, so %1 has the last one.")
                     : tr("No turn is left over, so %1 has the last one."),
                 odd ? first : second);
    } else {
        moment.headline = fill(match.winner() == match.first() ? tr("The right opening wins for %1")
                                                               : tr("No opening wins, so %1 does"),
                               winner);
        moment.detail = GameReview(Scripts::playedOut(game), true).key().text;
    }
    moment.detail = Sentences::join({moment.detail, Sentences::ifLastMoveLoses(rules)});
    return moment;
}

Moments Demonstration::countTurns(const Game& game) {
    constexpr Count mostOneByOne = 7;
    const Count turns = timesFits(game.match.rules().ways().front(), game.match.piles());
    const bool sweeps = turns > mostOneByOne;
    Moments moments;
    for (Count number = 1; number <= (sweeps ? 3 : turns); ++number) {
        moments << turn(game, number);
    }
    if (sweeps) {
        moments << turn(game, turns - 1) << turn(game, turns);
        moments[3].headline = fill(tr("And so on, up to turn %1"), turns - 1);
    }
    const Reveals paired{.rounds = true};
    if (turns > 1) {
        moments << Moment{
            .headline = tr("Pair the turns into rounds"),
            .detail =
                fill(tr("A round is one turn each. After every round, it is %1's turn again."),
                     game.name(game.match.first())),
            .shows = paired,
            .turns = turns};
    }
    return moments << Moment{.headline = tr("Could we have known without playing?"),
                             .detail = tr("Each pile lasts so many turns. Which number counts?"),
                             .shows = paired,
                             .turns = turns,
                             .sum = {division(game.match).lines}};
}

/// The first is number 1.
Moment Demonstration::turn(const Game& game, Count number) {
    const Game then = Scripts::playedOut(game, number);
    const Player mover = game.match.moverAt(number - 1);
    return {.headline = fill(tr("Turn %1: %2"), number, game.name(mover)),
            .detail = Sentences::join(
                {Sentences::move(then, number - 1),
                 then.match.over() ? Scripts::stuck(then, other(mover)) : QString()}),
            .turns = number};
}

Moments Demonstration::followPlan(const Game& game) {
    const Match& match = game.match;
    const Rules& rules = match.rules();
    const Plan plan = planFor(rules, match.piles());
    const QString winner = game.name(match.winner());
    const QString loser = game.name(other(match.winner()));
    Moments moments;
    if (plan.rounds > 0) {
        const bool keepsOne = timesFits(rules.round(), match.piles()) > plan.rounds;
        moments
            << Moment{.headline = tr("Every way has a partner"),
                      .detail = tr(
                          "Whichever way one player takes, the other can take its partner. So a whole round never changes who wins."),
                      .sum = {{markedWay(rules, rules.ways().front()),
                               markedWay(rules, rules.ways().back())},
                              tr("Partners make one round:"),
                              markedWay(rules, rules.round())}}
            << Moment{fill(tr("Who wins from %1?"),
                           Sentences::piles(match.piles() - plan.rounds * rules.round())),
                      Sentences::join(
                          {fill(tr("%1 round(s) is/are set aside.", nullptr, plural(plan.rounds)),
                                plan.rounds),
                           keepsOne ? tr("One round stays, since without it no way would fit.")
                                    : tr("Try each way that still fits.")}),
                      {.aside = plan.rounds}};
    }

    Count played = 0;
    const auto play = [&](const QString& headline, Count aside) {
        moments << turn(game, ++played);
        moments.last().headline = headline;
        moments.last().shows = {.rounds = true, .aside = aside};
    };
    if (plan.opening) {
        play(fill(tr("%1 opens"), winner), plan.rounds);
    }
    if (plan.rounds > 0) {
        play(fill(tr("%1 takes any way"), loser), plan.rounds - 1);
        play(fill(tr("%1 answers with its partner"), winner), plan.rounds - 1);
    }
    if (const Count turns = Scripts::playedOut(game).match.played(); played < turns) {
        if (played == 0 && turns > 1) {
            play(fill(tr("%1 tries a way"), loser), 0);
        }
        played = turns - 1;
        play(tr("The game is played to its end"), 0);
    }
    return moments;
}

} // namespace coin
