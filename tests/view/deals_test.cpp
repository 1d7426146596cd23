#include "tests/support/area.h"
#include "tests/support/dealing.h"

using namespace coin;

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
