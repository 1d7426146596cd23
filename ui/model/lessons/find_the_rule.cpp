#include "engine/solver.h"
#include "ui/model/lessons/scripts.h"
#include "ui/model/text/explanation.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {
namespace {

/// The first lesson: the classic game, from play to a formula.
struct FindTheRule {
    Q_DECLARE_TR_FUNCTIONS(FindTheRule)

public:
    static Lesson lesson() {
        const auto classic = [](Count large, Count small) {
            return Game{Match(Rules::classic(), {large, small}), {}};
        };
        const Game twoWays{Match(Rules::twoWays(), {10, 40}), {}};
        const Count target = Rules::classic().target();
        constexpr bool editable = true;

        Lesson lesson{
            "find-the-rule", tr("Find the rule"),
            tr("Play, guess and test, until one division names the winner. About 15 minutes.")};
        // clang-format off
        lesson.addStep(fill(tr("Make %1"), target), {
            {"make", Scene::Hand, classic(5, 20), fill(tr("How many ways can you make %1?"), target), onlyWay}});
        lesson.addStep(tr("Play"), {
            {"play-2-7", Scene::Game, classic(2, 7), tr("Alice starts. Who will win?"), play},
            {"play-4-11", Scene::Game, classic(4, 11), tr("New piles. Who will win, and what is your rule?"), play}});
        lesson.addStep(tr("Test your guess"), {
            {"guess-3-11", Scene::Results, classic(3, 11), tr("One large coin fewer. Who wins now?"), guess},
            {"guess-3-12", Scene::Results, classic(3, 12), tr("Just one small coin more. Can that matter?"), guess},
            {"guess-3-40", Scene::Results, classic(3, 40), tr("Many more small coins. Do they change the winner?"), guess},
            {"guess-5-17", Scene::Results, classic(5, 17), tr("Does your rule work for these piles too?"), guess},
            {"guess-any", Scene::Results, classic(6, 20), tr("Call out any piles, and guess. What do Alice's wins have in common?"), guess, editable}});
        lesson.addStep(tr("See why"), {
            {"bundles", Scene::Piles, classic(3, 11), tr("Sort the coins into turns. How many bundles will there be?"), bundles, editable},
            {"bundles-again", Scene::Piles, classic(3, 40), tr("Which pile stops the game this time?"), bundles, editable}});
        lesson.addStep(tr("Pair the turns"), {
            {"rounds", Scene::Piles, classic(5, 16), tr("Pair the bundles into rounds. Is a turn left over?"), rounds, editable},
            {"rounds-again", Scene::Piles, classic(7, 22), tr("Pair these up too. Is a turn left over?"), rounds, editable}});
        lesson.addStep(tr("Every game on one map"), {
            {"map", Scene::Map, classic(0, 0), tr("What pattern will the winners make?"), map}});
        lesson.addStep(tr("Any size"), {
            {"any-size", Scene::Cards, classic(maxPile, 1'000'000'000'007), tr("Who wins with piles this large? Would you play it out?"), anySize, editable},
            {"exit", Scene::Piles, classic(100, 99), tr("Exit question: who wins with these piles, and why?"), Scripts::workOut}});
        lesson.addStep(tr("Change one coin"), {
            {"two-ways", Scene::Hand, twoWays, tr("The large coin has a new value. Is there still only one way?"), otherWays},
            {"choice", Scene::Game, twoWays, tr("Alice has a choice. Does it matter?"), choice},
            {"summary", Scene::Cards, classic(0, 0), tr("What we found"), summary}});
        // clang-format on
        return lesson;
    }

private:
    static Moments onlyWay(const Game& game) {
        const Rules& rules = game.match.rules();
        const Coins way = rules.ways().front();
        return {Scripts::searchForWays(game),
                {tr("Why is there no other way?"),
                 fill(tr("There is only one: %1."), Sentences::coins(rules, way))},
                {tr("So every turn is the same."),
                 fill(tr("With %1 it is too much, and %2 alone never make %3."),
                      Sentences::coins(rules, {way.first + 1, 0}),
                      Sentences::pileName(rules, Pile::Second), rules.target())}};
    }

    static Moments play(const Game& game) {
        Moment moment = game.match.over() ? Scripts::outcome(game) : Moment{};
        moment.detail = Sentences::rule(game.match.rules());
        moment.move = Scripts::bestWay(game.match);
        return {moment};
    }

    static Moments guess(const Game& game) {
        return {{.detail = tr("Alice always starts.")}, Scripts::outcome(game)};
    }

    static Moment shownByBundles(const Game& game, Method method, Bundles bundles) {
        Moment moment = Scripts::outcome(game);
        moment.detail = Explanation::ofBundles(game, method);
        moment.shows = {.winner = true, .working = true, .bundles = bundles};
        return moment;
    }

    static Moments bundles(const Game& game) {
        const Rules& rules = game.match.rules();
        return {
            {.detail = fill(tr("A turn takes %1."), Sentences::coins(rules, rules.ways().front()))},
            {tr("Who takes the last bundle?"),
             tr("Each bundle is one turn, and Alice takes the first."),
             {.bundles = Bundles::Bare}},
            shownByBundles(game, Method::Turns, Bundles::Turns)};
    }

    static Moments rounds(const Game& game) {
        return {{.detail = tr("A round is one turn each."), .shows = {.bundles = Bundles::Bare}},
                {tr("What does that tell you about the winner?"),
                 tr("After each whole round, it is Alice's turn again."),
                 {.bundles = Bundles::Rounds}},
                shownByBundles(game, Method::Rounds, Bundles::Rounds)};
    }

    static Moments map(const Game& game) {
        const Rules& rules = game.match.rules();
        const Coins way = rules.ways().front();
        const Reveals filled{.map = true};
        return {
            {.detail = tr("Each cell stands for a pair of piles, with Alice to move.")},
            {tr("Why does each stripe turn a corner?"),
             tr("The map has bent stripes: one that loses, then one that wins."), filled},
            {tr("Can you write a formula for the number of turns?"),
             fill(
                 tr("One more turn needs %1. From a corner, adding to just one pile adds no turn."),
                 Sentences::coins(rules, way)),
             filled},
            {fill(tr("Turns = min(x, y ÷ %1), rounded down. Alice wins if that is odd."),
                  way.second),
             fill(
                 tr("Here x is the number of %1, y is the number of %2, and min picks the smaller of two numbers."),
                 Sentences::pileName(rules, Pile::First), Sentences::pileName(rules, Pile::Second)),
             filled}};
    }

    static QString timeToPlay(Count turns) {
        constexpr Count secondsInYear = 31'557'600;
        const Count years = (turns + secondsInYear / 2) / secondsInYear;
        return turns < secondsInYear
                   ? fill(tr("%1 second(s), at one turn a second.", nullptr, plural(turns)), turns)
                   : fill(tr("About %1 year(s), at one turn a second.", nullptr, plural(years)),
                          years);
    }

    static Moments anySize(const Game& game) {
        const Match& match = game.match;
        const Count turns = countTurns(match.rules(), match.piles())->turns;
        const QList<Card> answers{
            {tr("Divide"), Explanation(game, Method::Turns).onPaper.join(u'\n')},
            {tr("Take the smaller"), Scripts::outcome(game).headline},
            {tr("Or play it out"), timeToPlay(turns)}};
        const QString invitation = tr("Type any piles, up to a billion billion coins.");
        return {{.detail = invitation},
                {.headline = tr("How many turns does the game last?"),
                 .detail = invitation,
                 .cards = answers.first(1)},
                {.headline = tr("How long would it take to play?"),
                 .detail = invitation,
                 .cards = answers.first(2)},
                {.headline = tr("One division is enough, however large the piles."),
                 .detail = invitation,
                 .cards = answers}};
    }

    static Moments otherWays(const Game& game) {
        const Rules& rules = game.match.rules();
        return {
            Scripts::searchForWays(game),
            {tr("Now there are two ways."),
             fill(tr("%1 and %2 both make %3."), Sentences::wayInFull(rules, rules.ways().front()),
                  Sentences::wayInFull(rules, rules.ways().back()), rules.target())}};
    }

    static Moments choice(const Game& game) {
        const Match& match = game.match;
        const QString latest = Scripts::latest(game);
        Moment playing{.headline = match.played() == 0
                                       ? tr("It does: one way wins, and the other loses.")
                                       : tr("Play it out."),
                       .shows = {.winner = true, .winningWay = true},
                       .move = Scripts::bestWay(match)};
        if (match.over()) {
            playing = Scripts::outcome(game);
        }
        playing.detail = latest;
        return {{.detail = latest}, playing};
    }

    static Moments summary(const Game& game) {
        const Rules& rules = game.match.rules();
        const Coins way = rules.ways().front();
        return {
            {.cards = {
                 {tr("One way"), fill(tr("Every turn takes %1, so nobody has a choice."),
                                      Sentences::coins(rules, way))},
                 {tr("Count the turns"),
                  fill(
                      tr("Take the smaller of two numbers: the %1, and the %2 divided by %3, rounded down."),
                      Sentences::pileName(rules, Pile::First),
                      Sentences::pileName(rules, Pile::Second), way.second)},
                 {tr("Odd or even"),
                  tr("With an odd number of turns, whoever starts wins. With an even number, they lose.")},
                 {tr("Two ways"),
                  tr("Now the choice matters. The next lesson finds out how to choose.")}}}};
    }
};

} // namespace

Lesson findTheRule() {
    return FindTheRule::lesson();
}

} // namespace coin
