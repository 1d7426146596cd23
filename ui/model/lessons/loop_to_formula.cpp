#include "engine/solver.h"
#include "ui/model/lessons/scripts.h"
#include "ui/model/text/explanation.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {
namespace {

// Patterns for the lines to light, in any of the languages.
constexpr const char* loopTest = R"(\b(while|for)\b)";
constexpr const char* loopBody = "[-+]=";
constexpr const char* result = "return";

/// The third lesson: the classic game as a programming exercise.
struct LoopToFormula {
    Q_DECLARE_TR_FUNCTIONS(LoopToFormula)

public:
    static Lesson lesson() {
        const Game worked = classic({5, 16});
        const auto bugPage = [](const QString& id, Program program) {
            return Page{id,
                        Scene::Code,
                        classic(examples.front()),
                        tr("This program is nearly right. Which piles break it?"),
                        [program](const Game& game) { return findBug(game, program); },
                        Editing::AtQuestion};
        };
        Lesson lesson{"loop-to-formula", tr("From loop to formula"),
                      tr("For programmers: simulate the game, then lose the loop. 20 minutes.")};
        // clang-format off
        lesson.addStep(tr("The problem"), {
            {"problem", Scene::Cards, worked, tr("Two numbers go in. Which name comes out?"), problem}});
        lesson.addStep(tr("Let the computer play"), {
            {"loop", Scene::Code, worked, tr("How often will the loop run?"), loop}});
        lesson.addStep(tr("Large piles"), {
            {"cost", Scene::Cards, classic({maxPile, maxPile}), tr("How often does the loop run for these piles?"), cost, Editing::Always}});
        lesson.addStep(tr("The loop disappears"), {
            {"formula", Scene::Code, worked, tr("Can you find the turns without the loop?"), formula}});
        lesson.addStep(tr("Whole rounds"), {
            {"rounds", Scene::Code, worked, tr("How many whole rounds will this program remove?"), rounds},
            {"agreement", Scene::Piles, classic({7, 22}), tr("Why do the two methods always agree?"), agreement, Editing::Always}});
        lesson.addStep(tr("Find the bug"), {
            bugPage("bug-1", Program::Bug1), bugPage("bug-2", Program::Bug2), bugPage("bug-3", Program::Bug3)});
        lesson.addStep(tr("Write your own"), {
            {"task", Scene::Task, worked, tr("Can you write a program that no piles break?"), task}});
        // clang-format on
        return lesson;
    }

private:
    static constexpr Coins mostDrawn{8, 24};
    static constexpr std::array<Coins, 2> examples{{{2, 7}, {4, 11}}};

    static Game classic(Coins piles) { return {Match(Rules::classic(), piles), {}}; }
    static QString winnerOf(Coins piles) { return standardName(classic(piles).match.winner()); }

    static Moments problem(const Game& game) {
        const Rules& rules = game.match.rules();
        Moments moments;
        for (Count known = 0; known <= std::ssize(examples); ++known) {
            QList<Card> cards{{tr("In"), fill(tr("x coins of %1 and y coins of %2"),
                                              rules.values().first, rules.values().second)},
                              {tr("Out"), tr("The winner's name, Alice or Bob. Alice starts.")}};
            for (Count index = 0; index < std::ssize(examples); ++index) {
                const Coins piles = examples.at(static_cast<std::size_t>(index));
                const QString answer = index < known ? winnerOf(piles) : "?";
                cards << Card{
                    fill(tr("Example %1"), index + 1),
                    fill("winningPlayer(%1, %2) = %3", piles.first, piles.second, answer)};
            }
            moments << Moment{.detail = Sentences::rule(rules), .cards = cards};
        }
        moments[1].headline = tr("And in the second example?");
        moments[2].headline = tr("How would a program work it out?");
        return moments;
    }

    static Moments loop(const Game& game) {
        Game played = game;
        const Match& match = played.match;
        QList<QStringList> trace;
        const auto now = [&](const char* lit) {
            const QStringList names{"turns", "x", "y"};
            return Code{Program::Loop, lit, QList<QStringList>{names} + trace, match.piles()};
        };
        const auto addToTrace = [&] {
            trace << QStringList{asText(match.played()), asText(match.piles().first),
                                 asText(match.piles().second)};
        };

        addToTrace();
        Moments moments{
            {.detail = tr("Each pass of the loop plays one turn."), .code = now(loopTest)}};
        while (!match.over()) {
            played.match.play(match.rules().ways().front());
            addToTrace();
            moments << Moment{.detail = Scripts::latest(played), .code = now(loopBody)};
        }
        const int form = plural(match.played());
        moments << Moment{
            .headline =
                fill(tr("It ran %1 time(s). What will it return?", nullptr, form), match.played()),
            .detail = fill(
                tr("Now y is %1, so the test fails. Alice takes turns 1, 3, 5 and so on, so the last line asks whether turns is odd."),
                match.piles().second),
            .code = now(loopTest)};
        moments << Moment{.headline = fill(tr("It returns %1."), winnerOf(match.start())),
                          .detail = Sentences::asSentence(Sentences::parity(game)),
                          .winner = match.winner(),
                          .code = now(result)};
        return moments;
    }

    static Moments cost(const Game& game) {
        constexpr Count passesInSecond = 1'000'000'000;
        const Count turns = Scripts::turnsLeft(game);
        const QList<Card> answers{
            {tr("The loop runs"),
             fill(tr("%1 time(s), once for each turn.", nullptr, plural(turns)), turns)},
            {tr("That takes"), fill(tr("%1, at a billion passes a second."),
                                    Scripts::duration(turns / passesInSecond))}};
        const QString invitation = tr("Type any piles, up to a billion billion coins.");
        return {{.detail = invitation},
                {.headline = tr("How long would a fast computer take?"),
                 .detail = invitation,
                 .cards = answers.first(1)},
                {.headline = tr("The time grows in step with the turns."),
                 .detail = invitation,
                 .cards = answers}};
    }

    static Moments formula(const Game& game) {
        const Match& match = game.match;
        const Coins piles = match.piles();
        const Count each = match.rules().ways().front().second;
        const QStringList names{"x", fill("y ÷ %1", each), "turns"};
        const QStringList values{asText(piles.first), asText(piles.second / each),
                                 asText(Scripts::turnsLeft(game))};
        return {
            {.detail = tr("The loop does nothing but count until a pile runs short."),
             .code = Code{Program::Loop,
                          loopBody,
                          {{"x", "y"}, {asText(piles.first), asText(piles.second)}},
                          piles}},
            {.headline = fill(tr("turns = min(x, y ÷ %1), rounded down"), each),
             .detail = tr("How long does this take for the largest piles?"),
             .code = Code{Program::Formula, "turns :?=|< turns", {names, values}, piles}},
            {.headline = tr("Constant time, and constant space"),
             .detail = tr(
                 "One division and one comparison, for piles of any size. Odd is Alice, and even is Bob."),
             .code = Code{Program::Formula, result, {names, values}, piles}}};
    }

    static Moments rounds(const Game& game) {
        const Match& match = game.match;
        const Verdict verdict = solve(match.rules(), match.piles());
        const Explanation working(game, Method::Rounds);
        const QList<QStringList> trace{
            {"rounds", "x", "y"},
            {"?", asText(match.piles().first), asText(match.piles().second)},
            {asText(verdict.rounds), asText(verdict.rest.first), asText(verdict.rest.second)}};
        return {
            {.detail = working.premise,
             .code = Code{Program::Rounds, "rounds :?=|< rounds", trace.first(2), match.piles()}},
            {.headline = fill(tr("It removes %1 round(s). Is a turn left over?", nullptr,
                                 plural(verdict.rounds)),
                              verdict.rounds),
             .detail = Sentences::join(working.steps),
             .code = Code{Program::Rounds, R"(\*)", trace, verdict.rest}},
            {.headline = fill(tr("It returns %1."), winnerOf(match.piles())),
             .detail = working.conclusion,
             .winner = match.winner(),
             .code = Code{Program::Rounds, ">=|return", trace, verdict.rest}}};
    }

    static Moments agreement(const Game& game) {
        const Count turns = Scripts::turnsLeft(game);
        return {{.detail = tr("One counts the turns, and the other removes rounds."),
                 .shows = {.grouped = true}},
                {.headline = tr("A turn is left over just when the count is odd."),
                 .detail = fill(tr("Rounds are pairs of turns. Here, %1 = 2 × %2 + %3."), turns,
                                turns / 2, turns % 2),
                 .shows = {.winner = true, .rounds = true, .grouped = true}}};
    }

    /// What is wrong with that program, and a pattern for the line at fault.
    static std::pair<QString, const char*> bugIn(Program program) {
        if (program == Program::Bug1) {
            return {tr("It forgets that the 75s can run short too."), "/"};
        }
        if (program == Program::Bug2) {
            return {tr("It wants more than four 10s, but four will do."), loopTest};
        }
        Q_ASSERT(program == Program::Bug3);
        return {tr("It divides the money, but nobody gives change."), "money"};
    }

    static Moments findBug(const Game& game, Program program) {
        const auto tried = [program](Coins piles, const char* lit) {
            const QString typed =
                fill("%1, %2", QString::number(piles.first), QString::number(piles.second));
            Code code{.program = program,
                      .lit = lit,
                      .table = {{"x, y", typed},
                                {tr("It says"), standardName(answerOf(program, piles))},
                                {tr("Winner"), winnerOf(piles)}}};
            if (fits(piles, mostDrawn)) {
                code.coins = piles;
            }
            return code;
        };
        const Coins called = game.match.piles();
        const bool breaks = answerOf(program, called) != game.match.winner();
        const Coins smallest = smallestWrongPiles(program);
        const auto brokenBy = [&](Coins piles) {
            return Moment{.headline =
                              fill(tr("%1 break it. Where is the bug?"), Sentences::piles(piles)),
                          .detail = tr("The two answers differ."),
                          .code = tried(piles, "")};
        };
        const Coins shown = breaks ? called : smallest;

        Moments moments;
        if (!breaks) {
            moments << Moment{.detail = tr("The two answers agree here. Call out other piles."),
                              .code = tried(called, "")};
        }
        moments << brokenBy(shown);
        const auto [bug, lit] = bugIn(program);
        return moments << Moment{
                   .headline = bug,
                   .detail = fill(
                       tr("With at least one coin in each pile, the smallest that break it are %1."),
                       Sentences::piles(smallest)),
                   .code = tried(shown, lit)};
    }

    static Moments task(const Game& /*game*/) {
        return {{.detail = tr("It must name the winner for each x and y from 1 to 100.")}};
    }
};

} // namespace

Lesson loopToFormula() {
    return LoopToFormula::lesson();
}

} // namespace coin
