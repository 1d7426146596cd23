#include "ui/model/lessons/demonstration.h"

#include "engine/plan.h"
#include "ui/model/lacking.h"
#include "ui/model/lessons/scripts.h"
#include "ui/model/session/primer.h"
#include "ui/model/text/coin_marks.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

Page Demonstration::pageOf(const Game& game) {
    const auto script = [](const Game& shown) {
        Moments moments = findWays(shown);
        moments << question(shown);
        if (shown.match.over()) {
            return moments << insight(shown);
        }
        if (shown.match.rules().forced()) {
            moments << countTurns(shown);
        } else {
            moments << explainPlan(shown) << playPlan(shown);
        }
        return moments << insight(shown);
    };
    return {.id = "piles",
            .scene = Scene::Piles,
            .game = game,
            .question = tr("Who do you think wins?"),
            .script = script,
            .editing = Editing::Beforehand};
}

QList<Page> Demonstration::pagesOf(const Game& game) {
    const Match& match = game.match;
    const Rules& rules = match.rules();
    Page asked = pageOf(game);
    if (!rules.forced()) {
        return {asked};
    }
    const Coins way = rules.ways().front();
    const Count turns = timesFits(way, match.start());
    // The other case has one turn more or, on a full table, one turn fewer.
    const Coins added = lacking((turns + 1) * way, match.start());
    const bool hasRoom = fits(match.start() + added, {maxTablePile, maxTablePile});
    const Coins piles = hasRoom ? match.start() + added : match.start() - way;
    const QString change = Sentences::coins(rules, hasRoom ? added : way);

    const QString onward = fill(hasRoom ? tr("Add %1") : tr("Take away %1"), change);
    asked.script = [script = asked.script, onward](const Game& shown) {
        Moments moments = script(shown);
        moments.last().onward = onward;
        return moments;
    };
    // The turns that were played stay in the row, so the piles hold just what was left and added.
    Moment changed{.shows = {.rounds = true}, .turns = hasRoom ? turns : 0};
    if (changed.turns > 0) {
        changed.detail = tr("The turns that were played stay as they are.");
    }
    const auto otherCase = [changed](const Game& shown) {
        return Moments{changed, insight(shown)};
    };
    const Page second{.id = "other-case",
                      .scene = Scene::Piles,
                      .game = {Match(rules, piles, match.first()), {}},
                      .question = fill(hasRoom ? tr("We add %1. Who wins now?")
                                               : tr("We take away %1. Who wins now?"),
                                       change),
                      .script = otherCase};
    return {asked, second, hasRoom ? bothCases(game, second.game) : bothCases(second.game, game)};
}

Page Demonstration::bothCases(const Game& shorter, const Game& longer) {
    const bool lastWins = shorter.match.rules().ending() == Ending::LastMoveWins;
    const auto script = [shorter, longer](const Game& /*shown*/) {
        return Moments{{.cases = {Scripts::playedOut(shorter), Scripts::playedOut(longer)}}};
    };
    return {.id = "both-cases",
            .scene = Scene::Cases,
            .game = shorter,
            .question = fill(lastWins ? tr("%1 wins only if a turn is left over")
                                      : tr("%1 wins only if no turn is left over"),
                             shorter.name(shorter.match.first())),
            .script = script};
}

Sum Demonstration::listOfWays(const Rules& rules) {
    constexpr Count mostListed = 4;
    if (rules.forced()) {
        return {};
    }
    QStringList ways;
    for (Count index = 0; index < std::min(rules.ways().size(), mostListed); ++index) {
        ways << markedWay(rules, rules.ways()[index]);
    }
    if (ways.size() <= 2) {
        for (QString& way : ways) {
            way = fill("%1 = %2", way, rules.target());
        }
        return {.lines = ways};
    }
    return {.lines = {ways.first(2).join(tr("  or  ")), ways.sliced(2).join(tr("  or  "))}};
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
    Moment found{.headline = fill(tr("Every turn takes %1"), Sentences::coins(rules, way)),
                 .detail = Sentences::wayAsSum(rules, way) + u'\n' + why};
    // Piles that lack the coins cannot lend them to the hand.
    if (game.match.over()) {
        found.note = Note{.title = {},
                          .text = tr("Can you find these coins in the piles?"),
                          .pictures = Primer::ofTurn(rules).pictures};
    } else {
        found.holds = true;
    }
    return {asked, found};
}

Moment Demonstration::question(const Game& game) {
    return {.detail = Sentences::rule(game.match.rules()) + u'\n' +
                      fill(tr("%1 starts."), game.name(game.match.first())),
            .sum = listOfWays(game.match.rules())};
}

Sum Demonstration::division(const Match& match) {
    const Rules& rules = match.rules();
    Q_ASSERT(rules.forced());
    const Coins way = rules.ways().front();
    Sum sum;
    Coins lasts;
    for (const Pile pile : bothPiles) {
        if (way[pile] == 0) {
            continue;
        }
        const Count coins = match.start()[pile];
        lasts[pile] = coins / way[pile];
        const QString line = fill("%1: %2 ÷ %3 = %4", markedCoin(rules, pile), coins, way[pile],
                                  Sentences::turns(lasts[pile]));
        const Count remainder = coins % way[pile];
        sum.lines << (remainder == 0 ? line : fill(tr("%1, remainder %2"), line, remainder));
    }
    if (sum.lines.size() == 2) {
        const Pile shorter = lasts.first < lasts.second ? Pile::First : Pile::Second;
        sum.lead = lasts.first == lasts.second
                       ? tr("Both run short together:")
                       : fill(tr("The %1 run short first:"), Sentences::pileName(rules, shorter));
        sum.total = Sentences::turns(lasts[shorter]);
    }
    return sum;
}

Moment Demonstration::insight(const Game& game) {
    const Match& match = game.match;
    const Rules& rules = match.rules();
    const bool lastWins = rules.ending() == Ending::LastMoveWins;
    const QString winner = game.name(match.winner());
    const QString loser = game.name(other(match.winner()));
    Moment moment{.shows = {.winner = true, .rounds = true},
                  .winner = match.winner(),
                  .turns = Scripts::playedOut(game).match.played(),
                  .sum = rules.forced() ? division(match) : Sum{}};
    if (rules.forced()) {
        moment.headline = Sentences::parity(game);
        moment.detail = Sentences::afterTheRounds(game);
    } else if (match.over()) {
        moment.headline = fill(tr("%1 cannot move, so %2 wins"), game.name(match.first()), winner);
        moment.detail = Sentences::ending(game);
    } else {
        moment.headline =
            fill(match.winner() == match.first() ? tr("The right opening wins for %1")
                                                 : tr("Every opening loses, so %1 wins"),
                 winner);
        moment.detail =
            fill(lastWins ? tr("%1 has the last turn. Then %2 is stuck.")
                          : tr("%2 has to take the last turn, which loses. So %1 wins."),
                 winner, loser);
    }
    return moment;
}

Moments Demonstration::countTurns(const Game& game) {
    constexpr Count mostOneByOne = 6;
    constexpr Count shownOfMany = 3;
    const Count turns = Scripts::turnsLeft(game);
    const Count oneByOne = turns <= mostOneByOne ? turns : shownOfMany;
    Moments moments;
    for (Count number = 1; number <= oneByOne; ++number) {
        moments << turn(game, number);
    }
    if (oneByOne < turns) {
        Moment swept = turn(game, turns - 1);
        swept.headline = fill(tr("And so on, up to turn %1"), turns - 1);
        moments << swept << turn(game, turns);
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
    return moments << Moment{
               .headline = tr("Could we have known without playing?"),
               .detail = fill(tr("We began with %1. How many turns is each pile enough for?"),
                              Sentences::pilesInFull(game.match.rules(), game.match.start())),
               .shows = paired,
               .turns = turns};
}

/// The first is number 1.
Moment Demonstration::turn(const Game& game, Count number) {
    const Game then = Scripts::playedOut(game, number);
    const Player mover = game.match.moverAt(number - 1);
    QStringList told{Sentences::move(then, number - 1)};
    if (then.match.over()) {
        told << Scripts::stuck(then, other(mover)) << Sentences::soWins(then);
    }
    return {.headline = fill(tr("Turn %1: %2"), number, game.name(mover)),
            .detail = Sentences::join(told),
            .turns = number};
}

/// Before any coin is taken: the partners, the rounds set aside, and who wins the rest.
Moments Demonstration::explainPlan(const Game& game) {
    const Match& match = game.match;
    const Rules& rules = match.rules();
    const Plan plan = planFor(rules, match.piles());
    Moments moments;
    if (plan.rounds > 0) {
        const bool keepsOne = timesFits(rules.round(), match.piles()) > plan.rounds;
        const Note partners{
            .title = {},
            .text = tr("Together they make a round, so a whole round never changes who wins."),
            .pictures = Primer::pairs(rules, std::nullopt)};
        const QString aside =
            fill(tr("%1 round(s) is/are set aside.", nullptr, plural(plan.rounds)), plan.rounds);
        const QString advice = keepsOne ? tr("One round stays, since without it no way would fit.")
                                        : tr("Try each way that still fits.");
        const Coins left = match.piles() - plan.rounds * rules.round();
        moments << Moment{.headline = tr("Every way has a partner"),
                          .detail =
                              tr("Whichever way one player takes, the other can take its partner."),
                          .note = partners};
        moments << Moment{.headline = fill(tr("Who wins from %1?"), Sentences::piles(left)),
                          .detail = Sentences::join({aside, advice}),
                          .shows = {.aside = plan.rounds}};
    }
    const QString starter = game.name(match.first());
    const Moment decided{
        .headline =
            fill(plan.opening ? tr("%1 has a way that wins") : tr("No way wins for %1"), starter),
        .detail = tr("Each line tries one way. After it, both play as well as they can."),
        .note = Note::of({game, {.piles = match.piles(), .chooser = match.first()}})};
    return moments << decided;
}

Moments Demonstration::playPlan(const Game& game) {
    const Match& match = game.match;
    const Plan plan = planFor(match.rules(), match.piles());
    const QString winner = game.name(match.winner());
    const QString loser = game.name(other(match.winner()));
    Moments moments;
    Count played = 0;
    const auto play = [&](const QString& headline, Count aside) {
        ++played;
        moments << turn(game, played);
        moments.last().headline = headline;
        moments.last().shows = {.working = true, .rounds = true, .aside = aside};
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
