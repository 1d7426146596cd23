#include "engine/solver.h"
#include "tests/support/area.h"
#include "tests/support/classroom.h"
#include "ui/model/text/language.h"

#include <QTest>

using namespace coin;

class DemonstrationTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setLanguage("en"); }

    void anyDemonstrationIsShortAndEndsOnTheWinner() {
        QList<Rules> all{*Rules::make({1, 1}, 1), *Rules::make({1, 2}, 999),
                         *Rules::make({5, 7}, 5)};
        for (const Ending ending : {Ending::LastMoveWins, Ending::LastMoveLoses}) {
            all << Rules::classic(ending) << Rules::twoWays(ending) << Rules::fourWays(ending);
        }
        QList<Coins> piles{{maxTablePile, maxTablePile}, {0, maxTablePile}};
        for (Count index = 0; index < 130; ++index) {
            piles << Coins{index % 13, index / 13 * 4 + index % 3};
        }
        Class room;
        for (const Rules& rules : all) {
            for (const Coins each : piles) {
                room.lessons.demonstrate(Match(rules, each));
                const Moments& moments = room.lessons.moments();
                QCOMPARE(moments.at(2).headline, "Who do you think wins?");

                QCOMPARE(std::ranges::count_if(moments, [](const Moment& m) { return !m.winner; }),
                         moments.size() - 1);
                QCOMPARE(moments.last().winner == Player::Alice, moverWins(rules, each));
                const QList<QStringList> screens = room.walk();
                QVERIFY(screens.size() - 1 <= 14);
                if (rules.forced()) {
                    const QList<Game>& cases = room.lessons.moment().cases;
                    QCOMPARE(cases.at(1).match.played(), cases.at(0).match.played() + 1);
                    QVERIFY(cases[0].match.start() == each || cases[1].match.start() == each);
                } else {
                    QVERIFY(room.lessons.match().over());
                }
                QCOMPARE(room.walkBack(), screens);
            }
        }
    }

    void aLongGameSweepsAndEndsOnItsDivision() {
        Class room;
        room.lessons.demonstrate(Match(Rules::classic(), {100, 399}));
        room.press(6);
        QCOMPARE(room.screen(),
                 (QStringList{"And so on, up to turn 98",
                              "Bob took one 75 and four 10s, leaving 2 and 7.", "2/7"}));
        room.lessons.goToEnd(true);
        QCOMPARE(
            room.screen(),
            (QStringList{"99 turns is odd, so Alice wins",
                         "One turn is left over, and Alice takes it. Then Bob is stuck.", "1/3"}));
        QCOMPARE(room.lessons.moment().sum.lead, "The 10s run short first:");
        QCOMPARE(room.lessons.moment().sum.total, "99 turns");
    }

    void theOtherCaseAddsTheFewestCoinsAndEndGoesBackToTheFirst() {
        Class room;
        room.lessons.demonstrate(Match(Rules::classic(), {5, 16}));
        room.lessons.goToEnd(true);
        QCOMPARE(room.lessons.moment().onward, "Add four 10s");
        room.press();
        QCOMPARE(room.screen(),
                 (QStringList{"We add four 10s. Who wins now?",
                              "The turns that were played stay as they are.", "1/4"}));
        QVERIFY(!room.lessons.reveals().winner);
        room.press();
        QCOMPARE(room.screen().first(), "5 turns is odd, so Alice wins");
        room.press();
        QCOMPARE(room.headline(), "Alice wins only if a turn is left over");
        room.lessons.goToEnd(true);
        QCOMPARE(room.screen().first(), "4 turns is even, so Bob wins");

        room.lessons.demonstrate(Match(Rules::classic(), {maxTablePile, maxTablePile}));
        room.lessons.goToEnd(true);
        QCOMPARE(room.lessons.moment().onward, "Take away one 75 and four 10s");
    }

    void theQuestionComesBeforeTheDivisionAndTheMoveHasItsSum() {
        Class room;
        room.lessons.demonstrate(Match(Rules::classic(), {4, 11}));
        room.press();
        QVERIFY(room.lessons.moment().detail.simplified().startsWith("75 + 4 × 10 = 115"));
        room.press(5);
        QCOMPARE(room.headline(), "Could we have known without playing?");
        QVERIFY(room.lessons.moment().sum.lines.isEmpty());
        room.press();
        QVERIFY(room.lessons.moment().sum.lines.last().endsWith("11 ÷ 4 = 2 turns, remainder 3"));
    }

    void aPressDuringASweepGoesOnAtOnce() {
        Class room;
        room.settings.set(&Preferences::pace, Pace::Slow);
        room.lessons.demonstrate(Match(Rules::classic(), {100, 399}));
        room.press(6);
        QVERIFY(room.lessons.sweeping());
        room.press();
        QVERIFY(!room.lessons.sweeping());
        QCOMPARE(room.lessons.match().piles(), (Coins{1, 3}));
    }

    void withAChoiceTheRoundsGoAsideAndTheOpeningIsPlayed() {
        Class room;
        room.lessons.demonstrate(Match(Rules::twoWays(), {10, 37}));
        QStringList headlines;
        for (const QStringList& screen : room.walk()) {
            headlines << screen.first();
        }
        QCOMPARE(
            headlines,
            (QStringList{"How can you make exactly 115?", "There are 2 ways to make 115",
                         "Who do you think wins?", "Every way has a partner",
                         "Who wins from 2 and 11?", "Alice has a way that wins", "Alice opens",
                         "Bob takes any way", "Alice answers with its partner",
                         "The game is played to its end", "The right opening wins for Alice"}));
        QCOMPARE(room.lessons.match().moveAt(1) + room.lessons.match().moveAt(2),
                 Rules::twoWays().round());
    }

    void aTeachersPositionTakesTwoPressesIfItAsksOnlyWhoWins() {
        const QString question = "Who wins if Bob starts?";
        const auto headlines = [](const Position& position) {
            Class room;
            room.lessons.openSet({.title = {}, .positions = {position}}, {});
            QStringList all;
            for (const QStringList& screen : room.walk()) {
                all << screen.first();
            }
            return all;
        };
        const QString row = "2 turns is even, so whoever goes second wins";
        const QStringList plain{"Who wins?", "2 turns is even, so Bob wins"};
        QCOMPARE(headlines({{4, 11}}), plain);
        QCOMPARE(headlines({{4, 11}, "Who wins?", "Alice"}), plain);
        QCOMPARE(headlines({{4, 11}, question}), (QStringList{question, row, question}));
        QCOMPARE(headlines({{4, 11}, question, "Alice, by %1"}),
                 (QStringList{question, row, "Alice, by %1"}));

        Class room;
        room.lessons.openSet({.title = {}, .positions = {{{4, 11}, question}}}, {});
        room.press();
        QCOMPARE(room.screen().at(1),
                 "Here Alice starts, and Bob wins. If Bob starts, Alice wins.");
    }

    void theInsightNamesTheWinnerForAnyStarterAndEnding() {
        const auto insight = [](const Match& match) {
            Class room;
            room.lessons.demonstrate(match);
            room.lessons.goToEnd(true);
            return room.screen().first(2).join(u'\n');
        };
        QCOMPARE(insight(Match(Rules::classic(), {0, 16})),
                 "0 turns is even, so Bob wins\nAlice lacked one 75 to make 115.");
        QCOMPARE(
            insight(Match(Rules::classic(), {5, 16}, Player::Bob)),
            "4 turns is even and Bob goes first, so Alice wins\nThe turns pair up, with none left over. Then Bob is stuck.");
        QCOMPARE(
            insight(Match(Rules::classic(Ending::LastMoveLoses), {1, 4})),
            "1 turn is odd and the last move loses, so Bob wins\nOne turn is left over, and Alice has to take it.");
        QCOMPARE(insight(Match(Rules::classic(Ending::LastMoveLoses), {3, 12}, Player::Bob))
                     .section(u'\n', 0, 0),
                 "3 turns is odd, Bob goes first and the last move loses, so Alice wins");
    }
};

TEST_AREA(DemonstrationTest)
#include "demonstration_test.moc"
