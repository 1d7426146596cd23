#include "engine/solver.h"
#include "tests/support/area.h"
#include "tests/support/scratch.h"
#include "ui/model/text/explanation.h"
#include "ui/model/text/hints.h"
#include "ui/model/text/input.h"
#include "ui/model/text/language.h"
#include "ui/model/text/sentences.h"

#include <QRegularExpression>
#include <QTest>

using namespace coin;

namespace {

QList<Count> numbersIn(const QString& text) {
    static const QRegularExpression number(R"(\b\d+\b)");
    QList<Count> numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(text)) {
        numbers << match.captured().toLongLong();
    }
    return numbers;
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setLanguage("en"); }

    void namesWrittenFromRightToLeftKeepTheirPlaces() {
        const Game game{Match(Rules::classic(), {5, 22}), {{"דנה", {}}, {"יואב", {}}}};
        QVERIFY(Explanation(game, Method::Turns)
                    .conclusion.startsWith("The turns go \u2068דנה\u2069, \u2068יואב\u2069, and"));
        QVERIFY(!Sentences::verdict(game).isRightToLeft());
    }

    void numbersAreReadAsPeopleTypeThem() {
        const std::vector<std::pair<QString, Count>> cases{{" 12 ", 12},
                                                           {"1,000", 1000},
                                                           {"1 000", 1000},
                                                           {"1\u202F000", 1000},
                                                           {"１２", 12},
                                                           {"１，０００", 1000},
                                                           {"+7", 7},
                                                           {"007", 7},
                                                           {"5.0", 5},
                                                           {"10^18", maxPile},
                                                           {"1,000,000,000,000,000,000", maxPile}};
        for (const auto& [typed, value] : cases) {
            QCOMPARE(Input::count(typed, 0, maxPile), value);
        }
    }

    void otherNumbersAreRefusedForWhatTheyAre() {
        const std::vector<std::pair<QString, QString>> cases{
            {"3.5", "fraction"},
            {"3,5", "fraction"},
            {"1/2", "fraction"},
            {"½", "fraction"},
            {"0,500", "fraction"},
            {"-5", "negative"},
            {"−5", "negative"},
            {"1.000", "ambiguous"},
            {"１．０００", "ambiguous"},
            {"", "not a number"},
            {"ten", "not a number"},
            {"10²", "not a number"},
            {"1 2", "not a number"},
            {"10001", "out of range"},
            {"99999999999999999999", "out of range"},
            {"10^19", "out of range"}};
        for (const auto& each : cases) {
            const QString message =
                failureOf([&] { return Input::count(each.first, 0, maxTablePile); });
            QVERIFY2(message.contains(each.second) && message.contains(each.first) &&
                         message.contains("0 to 10,000"),
                     qPrintable(each.first + ": " + message));
        }
    }

    void coinValuesMayHaveCommasOfTheirOwn() {
        QCOMPARE(Input::coinValues("75, 10"), (Coins{75, 10}));
        QCOMPARE(Input::coinValues("1,000,10"), (Coins{1000, 10}));
        QCOMPARE(Input::coinValues("5,1,000"), (Coins{5, 1000}));
        QVERIFY(
            failureOf([] { return Input::coinValues("75,10,5"); }).contains("not two coin values"));
    }

    void namesAreCountedInCharacters() {
        QCOMPARE(Input::name(QString("𠮷").repeated(40)).toUcs4().size(), 40);
        QVERIFY(failureOf([] { return Input::name(QString(41, u'x')); }).contains("41 characters"));
        QVERIFY(failureOf([] { return Input::name("a\nb"); }).contains("line break"));
    }

    void bothClassicWorkingsCarryTheEnginesNumbers() {
        for (Count cell = 0; cell < 101 * Count{101}; ++cell) {
            const Count x = cell / 101;
            const Count y = cell % 101;
            const Game game{Match(Rules::classic(), {x, y})};
            const QString winner = standardName(game.match.winner());
            const Count turns = countTurns(Rules::classic(), {x, y}).value().turns;
            const Verdict verdict = solve(Rules::classic(), {x, y});

            const Explanation byTurns(game, Method::Turns);
            QCOMPARE(numbersIn(byTurns.steps.join(u' ')),
                     (y % 4 == 0 ? QList{x, y / 4} : QList{x, y / 4, y % 4}));
            QCOMPARE(numbersIn(byTurns.sum), (QList{x, y / 4, turns}));
            QVERIFY(byTurns.sum.endsWith(turns % 2 == 1 ? "odd" : "even"));
            QVERIFY(byTurns.conclusion.endsWith(winner + " wins."));

            const Explanation byRounds(game, Method::Rounds);
            QCOMPARE(verdict.rounds, std::min(x / 2, y / 8));
            QCOMPARE(numbersIn(byRounds.sum),
                     (QList{verdict.rounds, x - 2 * verdict.rounds, y - 8 * verdict.rounds}));
            QVERIFY(byRounds.sum.endsWith(winner));
            QCOMPARE(byRounds.conclusion.contains("cannot"), winner == "Bob");
        }
    }

    void onePlanServesTheWorkingAndTheHint() {
        for (const Rules& rules :
             {Rules::twoWays(), Rules::twoWays(Ending::LastMoveLoses), Rules::fourWays()}) {
            for (Count cell = 0; cell < 31 * Count{61}; ++cell) {
                const Game game{Match(rules, {cell / 61, cell % 61})};
                if (game.match.over()) {
                    continue;
                }
                const Plan plan = planOf(game.match);
                const Explanation working(game, Method::Turns);
                const QString all =
                    working.lines().join(u' ') + Hints(game).text(false) + Hints(game).text(true);
                QVERIFY(all.contains("partner") && !all.contains("mirror") &&
                        !all.contains("min("));
                QCOMPARE(numbersIn(working.sum), (QList{plan.rest.first, plan.rest.second}));
                QVERIFY(working.sum.contains(standardName(other(game.match.winner()))));
                const Coins left = game.match.piles() - plan.opening.value_or(Coins{}) -
                                   plan.rounds * rules.round();
                QCOMPARE(left, plan.rest);
                if (plan.opening && game.match.legalWays().size() > 1) {
                    const QString way = Sentences::wayInFull(rules, *plan.opening);
                    QVERIFY(Hints(game).text(true).contains(way) &&
                            !Hints(game).text(false).contains(way));
                }
            }
        }
    }

    void thePlanAnswersAWayWithItsPartner() {
        const Rules rules = Rules::fourWays();
        QVERIFY(!moverWins(rules, {24, 33}));
        for (const Coins way : rules.ways()) {
            Match match(rules, {24, 33});
            match.play(way);
            QCOMPARE(planOf(match).opening, rules.mirror(way));
        }
    }

    void sentencesReadAsIntended() {
        QCOMPARE(Explanation({Match(Rules::classic(), {5, 16})}, Method::Rounds).sum,
                 "2 rounds, leaving 1 and 0, so Bob");
        QCOMPARE(Sentences::reason({Match(Rules::classic(), {1, 4})}),
                 "1 turn is odd, so Alice wins.");
        QCOMPARE(Sentences::reason({Match(Rules::classic(), {0, 2})}),
                 "Alice lacked one 75 and two 10s to make 115.");
        QCOMPARE(Sentences::coins(Rules::make({5, 5}, 10).value(), {0, 2}), "two 5s on the right");
        QCOMPARE(Explanation({Match(Rules::twoWays(), {11, 50})}, Method::Rounds)
                     .steps.join(u' ')
                     .simplified(),
                 "After Alice takes 3 × 25 + 4 × 10, the piles are 11 − 3 = 8 and 50 − 4 = 46. "
                 "After 2 rounds, the piles are 8 − 8 = 0 and 46 − 26 = 20.");
        QCOMPARE(Sentences::ways(Rules::classic()).simplified(),
                 "1 way to make 115: 1 × 75 + 4 × 10.");
        QCOMPARE(
            Sentences::whoShouldStart(Match(Rules::classic(Ending::LastMoveLoses), {3, 12})),
            "With piles of 3 and 12: 3 turns is odd and the last move loses, so whoever goes second wins.");
        QVERIFY(Hints({Match(Rules::twoWays(), {4, 13})}).text(true).contains("cannot go wrong"));
        Game upsideDown{Match(Rules::twoWays(Ending::LastMoveLoses), {1, 10})};
        upsideDown.match.play({1, 9});
        QCOMPARE(Sentences::ending(upsideDown), "Alice made the last move, which loses.");
        QCOMPARE(Sentences::turns(4'294'967'297), "4,294,967,297 turns");
        QCOMPARE(Explanation({Match(Rules::make({200, 10}, 30).value(), {5, 7})}, Method::Turns)
                     .steps.first(),
                 "The 200s are never taken.");
    }
};

TEST_AREA(TextTest)
#include "text_test.moc"
