#include "engine/solver.h"
#include "ui/model/lessons/demonstration.h"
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
        const Count target = Rules::classic().target();
        constexpr bool guessed = true;

        Lesson lesson{"find-the-rule", tr("Find the rule"),
                      tr("Play, guess and test, until one division names the winner. 20 minutes.")};
        // clang-format off
        lesson.addStep(fill(tr("Make %1"), target), {
            {"make", Scene::Hand, classic(5, 20), fill(tr("How many ways can you make %1?"), target), onlyWay, Editing::Never, guessed}});
        lesson.addStep(tr("Play"), {
            {"play-2-7", Scene::Game, classic(2, 7), tr("Alice starts. Who will win?"), play, Editing::Never, guessed},
            {"play-4-11", Scene::Game, classic(4, 11), tr("New piles. Who will win, and what is your rule?"), play, Editing::Never, guessed}});
        lesson.addStep(tr("Test your guess"), {
            Scripts::guessPage("guess-3-11", classic(3, 11), tr("One large coin fewer. Who wins now?")),
            Scripts::guessPage("guess-3-12", classic(3, 12), tr("Just one small coin more. Can that matter?")),
            Scripts::guessPage("guess-3-40", classic(3, 40), tr("Many more small coins. Do they change the winner?")),
            Scripts::guessPage("guess-5-17", classic(5, 17), tr("What do Alice's wins have in common? Try it here."))});
        lesson.addStep(tr("See why"), {
            {"bundles", Scene::Piles, classic(3, 11), tr("Sort the coins into turns. How many turns will there be?"), bundles, Editing::Always}});
        lesson.addStep(tr("Pair the turns"), {
            {"rounds", Scene::Piles, classic(5, 16), tr("Pair the turns into rounds. Is there an odd turn?"), rounds, Editing::Always},
            {"rounds-again", Scene::Piles, classic(5, 30), tr("Pair these up too. Is there an odd turn?"), rounds, Editing::Always}});
        lesson.addStep(tr("Every game on one map"), {
            {"map", Scene::Winners, classic(0, 0), tr("What pattern will the winners make?"), map}});
        lesson.addStep(tr("Any size"), {
            {"any-size", Scene::Cards, classic(maxPile, 1'000'000'000'007), tr("Who wins with piles this large? Would you play it out?"), anySize, Editing::Always},
            {"exit", Scene::Piles, classic(100, 99), tr("Exit question: who wins with these piles, and why?"), exitQuestion}});
        lesson.addStep(tr("Summary"), {
            {"summary", Scene::Cards, classic(0, 0), tr("Can you say the rule in one sentence?"), summary}});
        // clang-format on
        return lesson;
    }

private:
    static Moments onlyWay(const Game& game) {
        const Rules& rules = game.match.rules();
        const Coins way = rules.ways().front();
        return {Scripts::searchForWays(game),
                {fill(tr("There is only one: %1."), Sentences::coins(rules, way)),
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

    static QString parityOf(const Game& game) {
        const Count turns = Scripts::turnsLeft(game);
        const int form = plural(turns);
        return fill(
            turns % 2 == 1
                ? tr("The game lasts %1 turn(s), an odd number, so %2 wins.", nullptr, form)
                : tr("The game lasts %1 turn(s), an even number, so %2 wins.", nullptr, form),
            turns, game.name(game.match.winner()));
    }

    static Moment shownByBundles(const Game& game, Method method) {
        Moment moment = Scripts::outcome(game);
        const Rules& rules = game.match.rules();
        // What one more turn would leave: the pile that runs short goes below zero.
        const Coins spare =
            game.match.piles() - (Scripts::turnsLeft(game) + 1) * rules.ways().front();
        const QString end =
            spare.first < 0 && spare.second < 0
                ? tr("Both piles run short together.")
                : fill(tr("The %1 run short first."),
                       Sentences::pileName(rules, spare.first < 0 ? Pile::First : Pile::Second));
        moment.detail = method == Method::Turns ? Sentences::join({end, parityOf(game)})
                                                : Demonstration::insight(game).detail;
        moment.shows = {.winner = true, .rounds = method == Method::Rounds, .grouped = true};
        return moment;
    }

    static Moments bundles(const Game& game) {
        const Rules& rules = game.match.rules();
        return {
            {.detail = fill(tr("A turn takes %1."), Sentences::coins(rules, rules.ways().front())),
             .shows = {.blocks = false}},
            {.headline = tr("Who takes the last turn?"),
             .detail = tr("Each full card is one turn, and Alice takes the first."),
             .shows = {.grouped = true}},
            shownByBundles(game, Method::Turns)};
    }

    static Moments rounds(const Game& game) {
        return {{.detail =
                     tr("A round is one turn each. After a whole round, it is Alice's turn again."),
                 .shows = {.grouped = true}},

                shownByBundles(game, Method::Rounds)};
    }

    static Moments map(const Game& game) {
        const Rules& rules = game.match.rules();
        const Coins way = rules.ways().front();
        const Reveals filled{.map = true};
        return {
            {.detail = tr("Each cell stands for a pair of piles, with Alice to move.")},

            {tr("Can you write a formula for the number of turns?"),
             fill(tr("Each stripe has one more turn than the last, and that turn needs %1."),
                  Sentences::coins(rules, way)),
             filled},
            {fill(tr("Turns = min(x, y ÷ %1), rounded down"), way.second),
             fill(
                 tr("x counts the %1, y counts the %2, and min picks the smaller number. Alice wins if the turns are odd."),
                 Sentences::pileName(rules, Pile::First), Sentences::pileName(rules, Pile::Second)),
             filled}};
    }

    static Moments anySize(const Game& game) {
        const Count turns = Scripts::turnsLeft(game);
        const QList<Card> answers{
            {tr("Divide"), Explanation(game, Method::Turns).onPaper.join(u'\n')},
            {tr("Take the smaller"), parityOf(game)},
            {tr("Or play it out"),
             fill(tr("%1, at one turn a second."), Scripts::duration(turns))}};
        const QString invitation = tr("Type any piles, up to a billion billion coins.");
        return {{.detail = invitation},

                {.headline = tr("One division is enough, however large the piles."),
                 .detail = invitation,
                 .cards = answers}};
    }

    static Moments exitQuestion(const Game& game) {
        return {Demonstration::question(game), Demonstration::insight(game)};
    }

    static Moments summary(const Game& game) {
        const Rules& rules = game.match.rules();
        const Coins way = rules.ways().front();
        return {
            {},
            {.headline = tr("What we found"),
             .cards = {
                 {tr("One way"), fill(tr("Every turn takes %1, so nobody has a choice."),
                                      Sentences::coins(rules, way))},
                 {tr("Count the turns"),
                  fill(
                      tr("Take the smaller of two numbers: the %1, and the %2 divided by %3, rounded down."),
                      Sentences::pileName(rules, Pile::First),
                      Sentences::pileName(rules, Pile::Second), way.second)},
                 {tr("Odd or even"),
                  tr("With an odd number of turns, whoever starts wins. With an even number, they lose.")},
                 {tr("Next lesson"),
                  tr("What if a turn had a choice? That is the lesson called Work backwards.")}}}};
    }
};

} // namespace

Lesson findTheRule() {
    return FindTheRule::lesson();
}

} // namespace coin
