#include "engine/plan.h"
#include "ui/model/lessons/scripts.h"
#include "ui/model/session/primer.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {
namespace {

/// The second lesson: Two ways, from a lost game to the strategy.
struct WorkBackwards {
    Q_DECLARE_TR_FUNCTIONS(WorkBackwards)

public:
    static Lesson lesson() {
        const auto twoWays = [](Count large, Count small) {
            return Game{Match(Rules::twoWays(), {large, small}), {}};
        };
        const Game againstComputer{Match(Rules::twoWays(), {plenty, 32})};
        const Count target = Rules::twoWays().target();

        const Count stuck = Rules::twoWays().ways().back().second - 1;
        QList<Page> strip{{"row-start", Scene::Strip, twoWays(plenty, stuck),
                           fill(tr("0 to %1 tens, and your turn. Do you win or lose?"), stuck),
                           stripStart}};
        // The cells in between get the same letter as the one before them, so the class is not
        // asked.
        for (const Count tens : {4, 8, 9, 13}) {
            strip.append(
                {fill("row-%1", tens), Scene::Strip, twoWays(plenty, tens),
                 fill(tr("%1 ten(s), and your turn. Do you win or lose?", nullptr, plural(tens)),
                      tens),
                 stripCell});
        }

        Lesson lesson{"work-backwards", tr("Work backwards"),
                      tr("Face the computer, then find out how to beat it. 20 minutes.")};
        // clang-format off
        lesson.addStep(fill(tr("Make %1"), target), {
            {"make", Scene::Hand, twoWays(8, 28), fill(tr("Can you find both ways to make %1?"), target), bothWays}});
        lesson.addStep(tr("Play the computer"), {
            {"first-game", Scene::Game, againstComputer, tr("You are Alice. Can you beat the computer?"), firstGame}});
        lesson.addStep(tr("Label the row"), strip);
        lesson.addStep(tr("Find the pattern"), {
            {"whole-row", Scene::Strip, twoWays(plenty, stripLength - 1), tr("How will the row go on?"), wholeStrip},
            {"partners", Scene::FoldedStrip, againstComputer, fill(tr("The row repeats every %1 cells. Why %1?"), Rules::twoWays().round().second), partners}});
        lesson.addStep(tr("The rematch"), {
            {"opening", Scene::FoldedStrip, againstComputer, fill(tr("Your game began with %1 tens. Which move wins?"), againstComputer.match.start().second), opening},
            {"rematch", Scene::Game, againstComputer, tr("Can you beat the computer now?"), rematch}});
        lesson.addStep(tr("Both piles"), {
            {"both-piles", Scene::Map, twoWays(3, 9), tr("Now both piles count. Which cells can you fill first?"), wholeMap}});
        lesson.addStep(tr("Summary"), {
            {"summary", Scene::Cards, againstComputer, tr("How would you beat a friend?"), summary},
            {"own-partner", Scene::Piles, {Match(Rules::classic(), {5, 20}), {}}, tr("Does the classic game have partners?"), ownPartner}});
        // clang-format on
        return lesson;
    }

private:
    /// So many large coins that only the small ones matter.
    static constexpr Count plenty = 20;

    static Moments bothWays(const Game& game) {
        const Rules& rules = game.match.rules();
        Moment search = Scripts::searchForWays(game);
        // The class may have found either way, or neither, so this names none.
        search.detail += u'\n' + tr("Try one large coin, then two, then three.");
        const Moment found{
            .headline = Sentences::wayAsSum(rules, rules.ways().front()) + u'\n' +
                        Sentences::wayAsSum(rules, rules.ways().back()),
            .detail = fill(
                tr("There is no third way. %2 ends in 5, so it needs an odd number of %1, and %3 are too much."),
                Sentences::pileName(rules, Pile::First), rules.target(),
                Sentences::coins(rules, {rules.ways().back().first + 2, 0})),
            .note = Primer::reminder(Primer::ofTurn(rules), rules)};
        return {search, found};
    }

    static Moments firstGame(const Game& game) {
        const Match& match = game.match;
        if (!match.over()) {
            // The clicker takes the first way that fits, so that it gives nothing away.
            return {{.detail = Scripts::latest(game), .move = match.legalWays().front()}};
        }
        return {{.headline = game.isHuman(match.winner())
                                 ? tr("You win! Could you do it every time?")
                                 : tr("The computer wins. Could you have won?"),
                 .detail = Sentences::join(
                     {Scripts::latest(game), tr("To find out, start from the end of the game.")}),
                 .winner = match.winner()}};
    }

    static QString onlyTensMatter(const Rules& rules) {
        return fill(tr("There are plenty of %1, so a turn takes %2 tens or %3 tens."),
                    Sentences::pileName(rules, Pile::First), rules.ways().back().second,
                    rules.ways().front().second);
    }

    static QString whyInStrip(const Match& match) {
        const Count tens = match.piles().second;
        if (const Advice advice = advise(match.rules(), match.piles()); advice.wins) {
            return fill(tr("Taking %1 leaves the other player %2, an L."), advice.way.second,
                        tens - advice.way.second);
        }
        QStringList moves;
        for (const Coins way : match.legalWays()) {
            moves.prepend(fill(tr("Taking %1 leaves %2, a W."), way.second, tens - way.second));
        }
        return Sentences::join(moves << tr("You have no other move."));
    }

    static Moments stripStart(const Game& game) {
        const Rules& rules = game.match.rules();
        const Count tens = game.match.piles().second;
        const Reveals asked{.winningWay = true};
        return {{.detail = onlyTensMatter(rules), .shows = asked},
                {.headline = fill(tr("You lose, so each of 0 to %1 is an L."), tens),
                 .detail = fill(tr("No way fits, so you cannot make %1."), rules.target()),
                 .shows = asked,
                 .labelled = tens + 1}};
    }

    static Moments stripCell(const Game& game) {
        const Match& match = game.match;
        const Count tens = match.piles().second;
        const Reveals arrows{.winningWay = true};
        const QString given =
            Sentences::join({onlyTensMatter(match.rules()),
                             tr("The two rules below have filled the cells so far.")});
        const QString verdict = match.winner() == match.mover() ? tr("You win, so %1 is a W.")
                                                                : tr("You lose, so %1 is an L.");
        return {{.detail = given, .shows = arrows, .labelled = tens},
                {.headline = fill(verdict, tens),
                 .detail = whyInStrip(match),
                 .shows = arrows,
                 .labelled = tens + 1}};
    }

    static Moments wholeStrip(const Game& game) {
        return {{.detail = onlyTensMatter(game.match.rules()), .labelled = stripLength}};
    }

    static Moments partners(const Game& game) {
        const Rules& rules = game.match.rules();
        return {
            {.detail = onlyTensMatter(rules)},
            {fill(tr("%1 + %2 = %3. The two ways are partners."), rules.ways().back().second,
                  rules.ways().front().second, rules.round().second),
             fill(
                 tr("Answer each way with its partner, and the round takes %1 tens. The other player is back on the same letter."),
                 rules.round().second),
             {.working = true}}};
    }

    static Moments opening(const Game& game) {
        const Match& match = game.match;
        const Rules& rules = match.rules();
        const Plan plan = planFor(rules, match.piles());
        Q_ASSERT_X(plan.opening, "WorkBackwards", "the class's game is one that it can win");
        const Coins left = match.piles() - *plan.opening;
        QStringList trail;
        for (Count round = 0; round <= plan.rounds; ++round) {
            trail << asText((left - round * rules.round()).second);
        }
        return {{.detail = onlyTensMatter(rules), .shows = {.winningWay = true}},
                {fill(tr("Take %1. That leaves %2 tens, an L."),
                      Sentences::wayInFull(rules, *plan.opening), left.second),
                 fill(tr("Then partners keep the computer on an L: %1."), trail.join(" → ")),
                 {.winner = true, .winningWay = true}}};
    }

    static Moments rematch(const Game& game) {
        const Match& match = game.match;
        const bool winning = game.isHuman(match.winner());
        if (match.over()) {
            return {{.headline = winning ? tr("You win, against perfect play!")
                                         : tr("The computer wins again."),
                     .detail = winning ? tr("Whatever the computer took, you left it an L.")
                                       : tr("One of your moves left it a W. Go back and find it."),
                     .winner = match.winner()}};
        }
        Moment moment{.detail = tr("Start with the move that we found."),
                      .move = Scripts::bestWay(match)};
        if (const Count last = match.played() - 1; last >= 0) {
            moment.headline = winning ? tr("Can you answer with the partner?") : QString();
            moment.detail = fill(tr("%1 took %2."), game.name(match.moverAt(last)),
                                 Sentences::wayInFull(match.rules(), match.moveAt(last)));
        }
        return {moment};
    }

    static Moments wholeMap(const Game& game) {
        const Match& match = game.match;
        const Rules& rules = match.rules();
        const Advice advice = advise(rules, match.piles());
        const QString why = advice.wins ? fill(tr("You win: %1 leaves a losing cell."),
                                               Sentences::wayInFull(rules, advice.way))
                                        : tr("You lose: every move leaves a winning cell.");
        return {
            {.detail = tr("Each cell stands for a pair of piles, with you to move.")},
            {.headline = fill(tr("Do you win or lose at %1?"), Sentences::piles(match.piles())),
             .detail = tr(
                 "The cells with no move are filled: there you lose. The arrows show your moves."),
             .shows = {.winningWay = true},
             .labelled = longestGame(rules, match.piles())},
            {.headline = tr("The same two rules fill the whole map."),
             .detail = Sentences::join({why, tr("Point at any cell to see its moves.")}),
             .shows = {.map = true, .winningWay = true}}};
    }

    static Moments summary(const Game& game) {
        const Rules& rules = game.match.rules();
        return {
            {},
            {.headline = tr("What we found"),
             .cards = {
                 {tr("Work backwards"),
                  tr("Start where the game ends, and label each position from those that it leads to.")},
                 {tr("Two rules"),
                  tr("A position is W if some move leaves an L. Otherwise it is L.")},
                 {tr("Partners"), fill(tr("A way and its partner always take %1."),
                                       Sentences::wayInFull(rules, rules.round()))},
                 {tr("To win"),
                  tr("Leave the other player an L. Then answer each way with its partner, for as long as that fits.")}}}};
    }

    static Moments ownPartner(const Game& game) {
        const Rules& rules = game.match.rules();
        return {{.detail = fill(tr("It has only one way: %1."),
                                Sentences::wayAsSum(rules, rules.ways().front()))},
                {.headline = tr("Yes: its one way is its own partner"),
                 .detail = tr("So any two turns make a round, and only a turn left over matters.") +
                           u'\n' + Sentences::asSentence(Sentences::parity(game)),
                 .shows = {.winner = true, .rounds = true},
                 .turns = Scripts::turnsLeft(game)}};
    }
};

} // namespace

Lesson workBackwards() {
    return WorkBackwards::lesson();
}

} // namespace coin
