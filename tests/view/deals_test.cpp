#include "engine/solver.h"
#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "ui/model/play/play.h"

using namespace coin;

namespace {

void deal(Desk& desk, const QStringList& choices = {}) {
    desk.click("New game");
    for (const QString& choice : choices) {
        desk.click(choice);
    }
    desk.click("Start");
}

QString runOf(Count count) {
    return count == 0 ? "Three wins in a row with no mistake earn a medal."
                      : QString("Flawless wins in a row: %1. The medal takes %2 more.")
                            .arg(count)
                            .arg(3 - count);
}

void win(Desk& desk, int games) {
    for (int game = 0; game < games; ++game) {
        if (!desk.activity().deciding()) {
            desk.click("New deal");
        }
        desk.call(Player::Alice);
    }
}

/// Makes the decision that wins, or one that loses, and no more.
void decide(Desk& desk, bool well) {
    const Rules& rules = desk.activity().rules();
    if (moverWins(rules, desk.piles()) == well) {
        desk.activity().send(intent::Take{advise(rules, desk.piles()).way});
    } else {
        desk.activity().send(intent::LetStart{other(desk.activity().match().mover())});
    }
}

PerPlayer<Count> scoreOf(const Desk& desk) {
    return desk.activity().prompt().score.value();
}

} // namespace

/// In Play, a deal opens on a decision.
class DealsTest : public QObject {
    Q_OBJECT

private slots:
    void aDealAsksAndThePredictionAnswersAtOnce() {
        Desk desk;
        desk.click("Why");
        deal(desk);
        SHOWS(desk, "Alice, who should start so that you win?");
        QVERIFY(!desk.mentions("will win"));
        QVERIFY(!desk.mentions("enough for"));
        QVERIFY(!desk.find("The working"));
        desk.setPace(Pace::Slow);
        const bool starterWins = moverWins(Rules::classic(), desk.piles());
        desk.click("Bob starts");
        SHOWS(desk, starterWins ? "Bob will win" : "Alice will win");
    }

    void undoAndTryingAgainReturnToTheQuestion() {
        Desk desk;
        deal(desk, {"Two ways"});
        const Coins dealt = desk.piles();
        for (const Qt::Key decision : {Qt::Key_1, Qt::Key_3}) {
            desk.press(decision);
            desk.wait();
            desk.click("Undo");
            SHOWS(desk, "Alice, how do you win?");
            QCOMPARE(desk.piles(), dealt);
        }
        desk.call(Player::Bob);
        desk.click("Try these again");
        SHOWS(desk, "Practice, because these piles have been tried before.");
        SHOWS(desk, "Alice, how do you win?");
        QCOMPARE(desk.piles(), dealt);
    }

    void friendsTakeTurnsToDecide() {
        Desk desk;
        deal(desk, {"Two ways", "A friend"});
        for (const QString name : {"Alice", "Bob", "Alice"}) {
            SHOWS(desk, name + ", how do you win?");
            desk.call(Player::Alice);
            desk.click("New deal");
        }
    }

    void aDealThatIsNotBegunOrARematchUsesUpNobodysTurnToDecide() {
        Desk desk;
        deal(desk, {"A friend"});
        desk.press(Qt::Key_N, Qt::ControlModifier);
        desk.press(Qt::Key_Return);
        SHOWS(desk, "Alice decides");
        desk.call(Player::Alice);
        desk.click("Rematch");
        SHOWS(desk, "Bob decides");
        desk.call(Player::Bob);
        QCOMPARE(scoreOf(desk), (PerPlayer<Count>{1, 0}));
        desk.click("New deal");
        SHOWS(desk, "Bob decides");
    }

    void undoAfterADecisionLeadsToThatDecisionWhateverCameBefore() {
        Desk desk;
        desk.press(Qt::Key_Space);
        desk.wait();
        desk.click("More 75s");
        desk.click("Undo");
        deal(desk, {"Two ways"});
        const Coins dealt = desk.piles();
        QVERIFY(!desk.enabled("Redo"));
        desk.click("Let Bob start");
        desk.click("Undo");
        SHOWS(desk, "Alice, how do you win?");
        QCOMPARE(desk.piles(), dealt);
    }

    void aDealOpensUngroupedAndItsPilesCannotBeEdited() {
        Desk desk;
        desk.click("Group");
        deal(desk);
        QVERIFY(!desk.activity().reveals().grouped);
        QVERIFY(!desk.find("Fewer 75s"));
        QVERIFY(!desk.find("Group")); // One slip of the mouse would cost the point.
        desk.press(Qt::Key_G);
        desk.call(Player::Alice);
        desk.click("New deal");
        QVERIFY(!desk.activity().reveals().grouped);
        SHOWS(desk, runOf(0));
    }

    void eachHelpMakesADealPracticeAndSaysSo_data() {
        QTest::addColumn<QList<Qt::Key>>("keys");
        QTest::addColumn<QString>("why");
        QTest::newRow("hint") << QList{Qt::Key_H, Qt::Key_H} << "a hint gave the answer";
        QTest::newRow("why") << QList{Qt::Key_Y, Qt::Key_Y} << "Why or the map was open";
        QTest::newRow("map") << QList{Qt::Key_M, Qt::Key_M} << "Why or the map was open";
        QTest::newRow("group") << QList{Qt::Key_G, Qt::Key_G} << "Group counted the turns";
        QTest::newRow("next") << QList{Qt::Key_PageDown} << "Next made a choice";
        QTest::newRow("undo") << QList{Qt::Key_2, Qt::Key_PageUp} << "a choice was undone";
    }

    void eachHelpMakesADealPracticeAndSaysSo() {
        QFETCH(const QList<Qt::Key>, keys);
        QFETCH(const QString, why);
        Desk desk;
        deal(desk);
        desk.click("Present");
        for (const Qt::Key key : keys) {
            desk.press(key);
        }
        desk.press(Qt::Key_Escape);
        SHOWS(desk, "Practice");
        SHOWS(desk, "Practice for Alice, because " + why + ".");
        if (desk.activity().deciding()) {
            decide(desk, true);
        }
        desk.playOut();
        SHOWS(desk, "You won in practice");
        QCOMPARE(scoreOf(desk), PerPlayer<Count>{});
        desk.click("New deal");
        SHOWS(desk, runOf(0));
    }

    void theFirstHintAndHelpWithNoChoiceLeftAreFree() {
        Desk desk;
        deal(desk);
        desk.press(Qt::Key_H);
        QVERIFY(desk.mentions("If you show the answer, this game is practice."));
        desk.activities.setHeld(true);
        decide(desk, true);
        desk.type("yymmg");
        desk.activities.setHeld(false);
        desk.playOut();
        SHOWS(desk, "A flawless win!");
        SHOWS(desk, runOf(1));
    }

    void aFriendWhoUndoesGetsNoPointAndTheOtherStillCan() {
        Desk desk;
        deal(desk, {"A friend"});
        for (const Player winner : {Player::Alice, Player::Alice}) {
            const Player decider = desk.activity().match().mover();
            decide(desk, false);
            desk.click("Undo");
            QCOMPARE(desk.activity().prompt().practises[decider], true);
            QCOMPARE(desk.activity().prompt().practises[other(decider)], false);
            desk.call(winner);
            desk.click("New deal");
        }
        QCOMPARE(scoreOf(desk), (PerPlayer<Count>{1, 0}));
    }

    void aDealWhoseWinnerWasShownInAnotherGameIsPractice() {
        for (const bool byRestart : {true, false}) {
            Desk desk;
            deal(desk);
            desk.activities.setHeld(true);
            if (byRestart) {
                desk.chooseForPlayer("Alice", "Restart with Alice first");
                desk.click("Undo");
            } else {
                desk.chooseForPlayer("Alice", "Computer");
                desk.chooseForPlayer("Alice", "Human");
            }
            desk.activities.setHeld(false);
            desk.call(Player::Alice);
            SHOWS(desk, "You won in practice");
        }
    }

    void aRunBelongsToItsPlayerAndItsCoins() {
        const Scratch home;
        {
            Desk desk(home.path());
            deal(desk);
            win(desk, 2);
        }
        Desk desk(home.path(), 2);
        SHOWS(desk, runOf(2));
        deal(desk, {"Two ways"});
        SHOWS(desk, runOf(0));
        desk.playAs("Mia");
        deal(desk);
        SHOWS(desk, runOf(0));
    }

    void aMistakeEndsTheRunOnceItsGameIsLeftEvenAfterUndoAndARestart() {
        const Scratch home;
        {
            Desk desk(home.path());
            deal(desk);
            win(desk, 1);
            desk.click("New deal");
            desk.activities.setHeld(true);
            decide(desk, false);
            SHOWS(desk, runOf(1));
            desk.click("Undo");
        }
        Desk desk(home.path(), 2);
        deal(desk);
        SHOWS(desk, runOf(0));
    }

    void aBlunderAfterTheRightDecisionEndsTheRun() {
        Desk desk;
        deal(desk, {"Four ways", "Perfect"});
        win(desk, 1);
        for (int game = 0; game < 20 && desk.activity().match().winner() == Player::Alice; ++game) {
            desk.click("New deal");
            decide(desk, true);
            desk.playOut(false);
        }
        SHOWS(desk, "Bob wins");
        SHOWS(desk, runOf(0));
    }

    void threeFlawlessWinsEarnAMedalOnce() {
        const Scratch home;
        {
            Desk desk(home.path());
            deal(desk, {"Two ways", "Loses", "Perfect"});
            win(desk, 3);
        }
        Desk desk(home.path(), 2);
        SHOWS(desk, "You won the medal!");
        SHOWS(desk, "Two ways, upside down");
        desk.click("See the last game");
        SHOWS(desk, "Alice wins");
        desk.click("See the result");
        desk.click("New deal");
        SHOWS(desk, "Flawless wins in a row: 3. Best: 3.");
        desk.call(Player::Bob);
        win(desk, 3);
        SHOWS(desk, "A flawless win!");
        desk.click("New game");
        QVERIFY(desk.find("Two ways")
                    ->accessibleDescription()
                    .endsWith("You have won their upside-down medal."));
        QVERIFY(!desk.find("Classic")->accessibleDescription().contains("medal"));
    }

    void aSeatThatChangesHandsTakesNoMedalAlongAndHidesNoMistake() {
        Desk desk;
        deal(desk);
        win(desk, 3);
        desk.click("See the last game");
        desk.chooseForPlayer("Bob", "Human");
        QVERIFY(!desk.find("See the result"));
        QVERIFY(!desk.shows("A point for Alice"));
        deal(desk, {"Computer"});
        desk.activities.setHeld(true);
        decide(desk, false);
        desk.chooseForPlayer("Alice", "Computer");
        QCOMPARE(desk.activities.players().record().runs.first(), (Run{0, 3}));
    }

    void aRightDecisionCannotBeSavedUpPastAWrongOne() {
        Desk desk;
        desk.activities.setHeld(true);
        deal(desk);
        decide(desk, true);
        deal(desk);
        decide(desk, false);
        desk.activities.get<Play>().resume(1);
        desk.click("Skip to the end");
        SHOWS(desk,
              "You began this game before your last mistake, so it does not count for the medal.");
        QCOMPARE(scoreOf(desk), (PerPlayer<Count>{1, 0}));
        QCOMPARE(desk.activities.players().record().runs.first(), Run{});
    }

    void oneFriendsWhyCostsTheOtherNothing() {
        Desk desk(friends({20, 60}, Rules::twoWays()));
        desk.click("Why");
        desk.press(Qt::Key_1);
        QCOMPARE(desk.activity().prompt().practises, (PerPlayer<bool>{true, false}));
        QVERIFY(!desk.find("Every choice"));
    }

    void aPlayerInTheRightHandSeatWinsForThemselves() {
        Desk desk;
        desk.activity().send(
            intent::NewDeal{{Match(Rules::classic(), {}), {{{}, Level::Perfect}, {}}}});
        decide(desk, true);
        desk.playOut();
        QCOMPARE(desk.activities.players().record().runs.value("75,10,115,wins").count, 1);
    }

    void eachWinLeadsToTheNextLevelOrTheNextCoins() {
        Desk desk;
        deal(desk, {"Two ways", "Easy"});
        for (const QString step : {"Try Medium", "Try Perfect", "Try Four ways", "Try Perfect",
                                   "Try Classic, upside down", "Try Two ways, upside down"}) {
            desk.call(Player::Alice);
            QVERIFY(desk.mentions("Next step: "));
            desk.click(step);
        }
        QCOMPARE(desk.activity().rules(), Rules::twoWays(Ending::LastMoveLoses));
    }

    void afterTheHardestCoinsComesTheClimb() {
        Desk desk;
        deal(desk, {"Four ways", "Loses", "Perfect"});
        win(desk, 1);
        desk.click("Try the climb");
        SHOWS(desk, "Stage 1: Classic");
    }

    void coinsWhoseMedalIsWonAreNoNextStep() {
        Desk desk;
        desk.activities.players().editRecord([](PlayerRecord& record) {
            record.runs["25,10,115,wins"] = {0, 3};
        });
        deal(desk);
        win(desk, 1);
        SHOWS(desk, "Next step: coins that make 115 in 4 ways.");
    }

    void twoLossesLeadToTheChapterThatTeachesTheseCoins() {
        Desk desk;
        deal(desk, {"Four ways", "Perfect"});
        for (const bool second : {false, true}) {
            decide(desk, false);
            desk.playOut();
            QCOMPARE(desk.shows("Open chapter 6"), second);
            desk.click(second ? "Open chapter 6" : "New deal");
        }
        SHOWS(desk, "Four ways · 1 of 6");
    }

    void turnsWithNoChoiceCanBeSkipped() {
        Desk desk;
        deal(desk);
        QVERIFY(!desk.shows("Skip to the end"));
        desk.activities.setHeld(true);
        decide(desk, false);
        desk.click("Skip to the end");
        SHOWS(desk, "Bob wins");
        QCOMPARE(scoreOf(desk), (PerPlayer<Count>{0, 1}));
    }

    void aSecondResultSaysThatItDoesNotCount() {
        Desk desk(friends({3, 12}));
        desk.playOut();
        desk.click("Undo");
        desk.playOut();
        SHOWS(desk, "Practice, because this game has had its result.");
        QCOMPARE(scoreOf(desk), (PerPlayer<Count>{1, 0}));
    }
};

TEST_AREA(DealsTest)
#include "deals_test.moc"
