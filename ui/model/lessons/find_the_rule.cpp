#include "ui/model/lessons/demonstration.h"
#include "ui/model/lessons/scripts.h"
#include "ui/model/session/primer.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {
namespace {

/// The first lesson: the classic game, from play to odd and even.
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
                      tr("Play, guess and test, until you can tell who will win. 20 minutes.")};
        // clang-format off
        lesson.addStep(fill(tr("Make %1"), target), {
            {"make", Scene::Hand, classic(5, 20), fill(tr("How many ways can you make %1?"), target), onlyWay, Editing::Never, guessed}});
        lesson.addStep(tr("Play"), {
            {"play-2-7", Scene::Game, classic(2, 7), tr("Alice starts. Who will win?"), play, Editing::Never, guessed},
            {"play-4-11", Scene::Game, classic(4, 11), tr("New piles. Who will win now?"), play, Editing::Never, guessed}});
        lesson.addStep(tr("Test your guess"), {
            Scripts::guessPage("guess-3-11", classic(3, 11), tr("One large coin fewer. Who wins now?")),
            Scripts::guessPage("guess-3-12", classic(3, 12), tr("Just one small coin more. Can that matter?")),
            Scripts::guessPage("guess-3-40", classic(3, 40), tr("Many more small coins. Do they change the winner?")),
            Scripts::guessPage("guess-5-17", classic(5, 17), tr("Do you have a rule yet? Test it here.")),
            {"sorted", Scene::Sorted, classic(0, 0), tr("Here are our games. What do you see?"), sorted, Editing::Never, guessed}});
        lesson.addStep(tr("See why"), {
            {"bundles", Scene::Piles, classic(3, 11), tr("Sort the coins into turns. How many turns will there be?"), bundles, Editing::Always}});
        lesson.addStep(tr("Pair the turns"), {
            {"rounds", Scene::Piles, classic(5, 16), tr("Pair the turns. Is a turn left over?"), rounds, Editing::Always},
            {"rounds-again", Scene::Piles, classic(5, 30), tr("Pair these too. Is a turn left over?"), rounds, Editing::Always}});
        lesson.addStep(tr("Every game on one map"), {
            {"map", Scene::Winners, classic(0, 0), tr("What pattern will the winners make?"), map}});
        lesson.addStep(tr("Large piles"), {
            {"exit", Scene::Piles, classic(91, 99), tr("Exit question: who wins with these piles, and why?"), exitQuestion}});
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
                {.headline = fill(tr("Only one: %1"), Sentences::wayAsSum(rules, way)),
                 .detail = fill(tr("With %1 it is too much, and %2 alone never make %3."),
                                Sentences::coins(rules, {way.first + 1, 0}),
                                Sentences::pileName(rules, Pile::Second), rules.target()),
                 .note = Primer::reminder(Primer::ofTurn(rules), rules)}};
    }

    static Moments play(const Game& game) {
        Moment moment = game.match.over() ? Scripts::outcome(game) : Moment{};
        moment.detail = Sentences::rule(game.match.rules());
        moment.move = Scripts::bestWay(game.match);
        return {moment};
    }

    static Moments sorted(const Game& /*game*/) {
        return {{.detail = tr("Look at the numbers of turns.")},
                {.headline = tr("Odd number of turns: Alice wins\nEven number of turns: Bob wins"),
                 .detail = tr("Is that true for any piles? Let us see why."),
                 .shows = {.working = true}}};
    }

    /// With the coins sorted into their turns.
    static Moment verdict(const Game& game, const QString& why, bool inRounds) {
        return {.headline = Sentences::parity(game),
                .detail = why,
                .shows = {.winner = true, .rounds = inRounds, .grouped = true},
                .winner = game.match.winner()};
    }

    static QString whoseLastTurn(const Game& game) {
        const Rules& rules = game.match.rules();
        const Count turns = Scripts::turnsLeft(game);
        if (turns == 0) {
            return Sentences::ending(game);
        }
        // What one more turn would leave: the pile that runs short goes below zero.
        const Coins spare = game.match.piles() - (turns + 1) * rules.ways().front();
        const QString end =
            spare.first < 0 && spare.second < 0
                ? tr("Both piles run short together.")
                : fill(tr("The %1 run short first."),
                       Sentences::pileName(rules, spare.first < 0 ? Pile::First : Pile::Second));
        return end + u'\n' +
               (turns % 2 == 1 ? tr("Alice has turns 1, 3, 5 and so on, so the last is hers.")
                               : tr("Bob has turns 2, 4, 6 and so on, so the last is his."));
    }

    static Moments bundles(const Game& game) {
        const Rules& rules = game.match.rules();
        return {
            {.detail = fill(tr("A turn takes %1."), Sentences::coins(rules, rules.ways().front())),
             .shows = {.blocks = false}},
            {.headline = tr("Who takes the last turn?"),
             .detail = tr("Each full card is one turn, and Alice takes the first."),
             .shows = {.grouped = true}},
            verdict(game, whoseLastTurn(game), false)};
    }

    static Moments rounds(const Game& game) {
        return {{.detail =
                     tr("A round is one turn each. After a whole round, it is Alice's turn again."),
                 .shows = {.grouped = true}},
                verdict(game, Sentences::afterTheRounds(game), true)};
    }

    static Moments map(const Game& game) {
        const Rules& rules = game.match.rules();
        const Coins way = rules.ways().front();
        const Reveals filled{.map = true};
        return {
            {.detail = tr("Each cell stands for a pair of piles, with Alice to move.")},

            {tr("Can you find the turns without playing?"),
             fill(tr("Each stripe shows its number of turns. One more turn needs %1."),
                  Sentences::coins(rules, way)),
             filled},
            {fill(tr("Compare x with y ÷ %1, and take the smaller"), way.second),
             fill(
                 tr("x counts the %1, and y the %2. Round y ÷ %3 down. An odd number of turns is a win for Alice."),
                 Sentences::pileName(rules, Pile::First), Sentences::pileName(rules, Pile::Second),
                 way.second),
             filled}};
    }

    static Moments exitQuestion(const Game& game) {
        return {Demonstration::question(game), Demonstration::insight(game)};
    }

    static Moments summary(const Game& game) {
        const Rules& rules = game.match.rules();
        const Coins way = rules.ways().front();
        return {
            {},
            {.headline = tr("Alice wins only if a turn is left over"),
             .cards = {
                 {tr("One way"), fill(tr("Every turn takes %1, so nobody has a choice."),
                                      Sentences::coins(rules, way))},
                 {tr("Count the turns"),
                  fill(
                      tr("Take the smaller of two numbers: the %1, and the %2 divided by %3, rounded down."),
                      Sentences::pileName(rules, Pile::First),
                      Sentences::pileName(rules, Pile::Second), way.second)},
                 {tr("Odd or even"),
                  tr("An odd number of turns is a win for Alice, who starts. An even number is a win for Bob.")},
                 {tr("Why"),
                  tr("After each round it is Alice's turn. An odd number leaves one turn over for her, and an even number leaves her stuck.")}}}};
    }
};

} // namespace

Lesson findTheRule() {
    return FindTheRule::lesson();
}

} // namespace coin
