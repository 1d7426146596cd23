#include "engine/solver.h"
#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/solving.h"
#include "ui/model/lacking.h"
#include "ui/model/session/primer.h"
#include "ui/model/sets/puzzle.h"
#include "ui/model/text/sentences.h"
#include "ui/model/text/working.h"

#include <QTest>

using namespace coin;

class ExplainingTest : public QObject {
    Q_OBJECT

private slots:
    void thePredictionHasOneReasonForTheWholeGame() {
        for (const Game& game :
             {friends({5, 22}), friends({6, 24}), friends({11, 50}, Rules::twoWays())}) {
            Desk desk(game);
            if (!desk.activity().reveals().winner) {
                desk.press(Qt::Key_P);
            }
            const QString reason = desk.activity().prompt().banner.detail;
            QVERIFY(reason.contains(game.name(game.match.winner())));
            while (!desk.activity().match().over()) {
                SHOWS(desk, reason);
                desk.takeWay(true);
            }
        }
    }

    void aPlayerWhoCanGoWrongOnlyCanWin() {
        QCOMPARE(Sentences::verdict(versusComputer({10, 37}, Rules::twoWays())), "Alice can win");
        const Game perfectWins = versusComputer({10, 37}, Rules::twoWays()).restarted(Player::Bob);
        QCOMPARE(Sentences::verdict(perfectWins), "Bob will win");
        QCOMPARE(Sentences::verdict(friends({1, 9}, Rules::twoWays())), "Alice will win");
    }

    void whereTheLastMoveLosesTheTableSaysSoAndTheStuckPlayerWins() {
        Desk desk(friends({3, 12}, Rules::classic(Ending::LastMoveLoses)));
        for (int turn = 0; turn <= 3; ++turn) {
            SHOWS(desk, "Upside down: whoever takes the last turn loses");
            QVERIFY(desk.turnRow().last().startsWith("Then Bob cannot make 115."));
            QVERIFY(desk.turnRow().last().endsWith("stuck: wins"));
            desk.press(Qt::Key_Space);
        }
        SHOWS(desk, "Bob wins");
    }

    void theStuckCardLacksTheFewestCoins() {
        QCOMPARE(nearestWay(Rules::twoWays(), {2, 8}), (Coins{1, 9}));
        QCOMPARE(nearestWay(Rules::twoWays(), {2, 7}), (Coins{3, 4}));
        Desk desk(friends({6, 7}));
        desk.playOut();
        QCOMPARE(desk.turnRow().sliced(1),
                 (QStringList{"Then Bob cannot make 115. That would take one 10 more. stuck",
                              "four 75s spare"}));
    }

    void thePrimerShowsEveryPairOfUpToFourWays() {
        const auto primer = [](const Rules& rules) {
            return Primer::ofRound(friends({99, 99}, rules));
        };
        for (const auto& [rules, pairs] :
             {std::pair(Rules::twoWays(), 1U), std::pair(Rules::make({3, 2}, 12).value(), 2U),
              std::pair(Rules::fourWays(), 2U), std::pair(Rules::make({2, 1}, 12).value(), 1U)}) {
            const Note note = primer(rules);
            QCOMPARE(note.pictures.size(), pairs);
            for (const BundleGroup& pair : note.pictures) {
                QCOMPARE(pair.bundles.at(0).coins + pair.bundles.at(1).coins, rules.round());
            }
        }
        QVERIFY(primer(Rules::make({3, 2}, 12).value())
                    .text.contains("The middle way is its own partner."));
        QVERIFY(primer(Rules::make({2, 1}, 12).value())
                    .text.contains("There are 3 more pairs of partners."));
    }

    void anIdeaHasItsParagraphOnlyWhereItIsNewAndInTheFirstHint() {
        const QString paragraph = "You can answer every move";
        Desk desk;
        for (const Count stage : {5, 6, 7, 9}) {
            desk.climbTo(stage);
            QCOMPARE(desk.shows(paragraph), stage == 5);
            QCOMPARE(desk.mentions(", and never changes who wins"), stage != 5);
        }
        openPuzzle(desk, "4.5");
        SHOWS(desk, paragraph);
        desk.play(versusComputer({10, 37}, Rules::twoWays()));
        QVERIFY(!desk.shows(paragraph));
        desk.click("Hint");
        SHOWS(desk, paragraph);
    }

    void theFirstHintStaysUntilThePositionChangesAndItsButtonSaysWhatComesNext() {
        for (const bool inPlay : {true, false}) {
            Desk desk;
            if (inPlay) {
                desk.activity().send(intent::NewDeal{versusComputer({})});
            } else {
                openPuzzle(desk, "1.3");
            }
            desk.doubleClick("Hint");
            const QString hint =
                "How many turns does each pile last? Is the smaller number odd or even?";
            desk.type("w");
            desk.clickCoin(Pile::Second, 0);
            desk.choose("Language/English");
            QVERIFY(desk.mentions(hint));
            QVERIFY(desk.mentions("If you show the answer, "));
            SHOWS(desk, "Show the answer");
            desk.activities.setHeld(true);
            desk.press(Qt::Key_2);
            QVERIFY(!desk.mentions(hint));
            SHOWS(desk, "Hint");
        }
    }

    void beforeADecisionTheRoomOfTheRowGivesNothingAway() {
        const auto picture = [](Coins piles) {
            const Desk desk(friends(piles, Rules::twoWays()));
            settleLayouts();
            return desk.find("Explanation")->grab().toImage();
        };
        QCOMPARE(picture({10, 37}), picture({8, 26}));
    }

    void noStepOfWhyHasMoreThanOneSum() {
        for (const Rules& rules : {Rules::classic(), Rules::classic(Ending::LastMoveLoses)}) {
            for (Count size = 0; size < 60; ++size) {
                for (const Working& working : Working::all(friends({size / 2, size}, rules))) {
                    QVERIFY(!working.steps.isEmpty() && working.steps.size() <= 5);
                    for (const Working::Step& step : working.steps) {
                        QVERIFY((step.words + step.coins).count(u'=') <= 1);
                    }
                }
            }
        }
    }

    void anotherTipAlwaysNeedsCoins() {
        Random random(1);
        const Puzzle first(Rules::fourWays(), Task::Tip, Rules::fourWays().round());
        for (int deal = 0; deal < 150; ++deal) {
            QVERIFY(!moverWins(first.rules, first.another({}, random).piles));
        }
    }
};

TEST_AREA(ExplainingTest)
#include "explaining_test.moc"
