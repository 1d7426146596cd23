#include "tests/support/area.h"
#include "tests/support/desk.h"

using namespace coin;

class NewGameTest : public QObject {
    Q_OBJECT

private slots:
    void newGameIsAPageThatAFingerCanUse() {
        Desk desk;
        desk.click("New game");
        QVERIFY(!desk.find("Easy"));
        QVERIFY(!desk.find("Coin 1"));
        desk.click("Two ways");
        desk.click("Loses");
        desk.click("Your own");
        desk.doubleClick("Target: more");
        SHOWS(desk, "Coins of 25 and 10 cannot make 117: they make only multiples of 5.");
        desk.click("Two ways");
        desk.click("Choose");
        desk.click("Bob");
        desk.click("Start");
        QCOMPARE(desk.activity().rules(), Rules::twoWays(Ending::LastMoveLoses));
        QCOMPARE(desk.activity().match().start(), (Coins{5, 22}));
        QCOMPARE(desk.activity().match().first(), Player::Bob);
    }

    void typedCoinsComeBackAfterAPreset() {
        Desk desk;
        desk.click("New game");
        desk.click("Your own");
        desk.retype("Coin 1", "35");
        desk.click("Four ways");
        desk.click("Your own");
        desk.click("Start");
        QCOMPARE(desk.activity().rules().values(), (Coins{35, 10}));
    }

    void noChoiceOnNewGameChangesAnother() {
        Desk desk;
        for (const char* choice : {"New game", "Two ways", "Easy", "Classic", "A friend",
                                   "Computer", "Two ways", "Start"}) {
            desk.click(choice);
        }
        QCOMPARE(desk.activity().game().seats.bob, (Seat{{}, Level::Easy}));
    }

    void friendsWithAChoiceStartWithThePredictionHidden() {
        Desk desk(friends({10, 40}, Rules::twoWays()));
        QVERIFY(desk.activity().reveals().winner); // As from the command line.
        desk.click("New game");
        desk.click("Start");
        desk.click("Let Bob start");
        SHOWS(desk, "Bob to move");
        desk.click("Prediction");
        QVERIFY(desk.activity().reveals().winner);
        desk.click("New game");
        desk.click("Classic");
        desk.click("Start");
        desk.click("Alice starts");
        QVERIFY(desk.activity().reveals().winner);
    }

    void newGameChecksWhatIsTyped() {
        Desk desk;
        desk.press(Qt::Key_N, Qt::ControlModifier);
        desk.press(Qt::Key_Right, {}, 3);
        desk.retype("Coin 1", "20");
        QVERIFY(desk.shows("Coins of 20 and 10 cannot make 115: they make only multiples of 10.") &&
                !desk.enabled("Start"));
        desk.retype("Coin 1", "25");
        desk.click("Choose");
        desk.retype("Number of 25s", "1");
        SHOWS(desk, "With these piles, no choice can change the winner.");
        desk.retype("Number of 25s", "12");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.activity().match(), Match(Rules::twoWays(), {12, 22}));
    }

    void onlyAMistypedNumberHoldsStartBack() {
        Desk desk;
        desk.press(Qt::Key_N, Qt::ControlModifier);
        desk.click("Choose");
        desk.activity().send(Notice{"The autosave was missing.", true});
        SHOWS(desk, "The autosave was missing.");
        QVERIFY(desk.enabled("Start"));
        desk.retype("Number of 75s", "1x");
        QVERIFY(!desk.enabled("Start"));
        desk.retype("Number of 75s", "12");
        QVERIFY(desk.enabled("Start"));
    }

    void leavingNewGameChangesNothingAndTheComputerWaits() {
        Desk desk;
        desk.press(Qt::Key_Space);
        desk.press(Qt::Key_N, Qt::ControlModifier);
        desk.wait();
        QCOMPARE(desk.piles(), (Coins{4, 18}));
        desk.press(Qt::Key_Escape);
        desk.wait();
        QCOMPARE(desk.piles(), (Coins{3, 14}));
    }

    void aNumberKeepsTheFocusWhileItIsTypedOrStepped() {
        Desk desk;
        desk.click("New game");
        desk.click("Your own");
        desk.retype("Coin 1", "35");
        QVERIFY(desk.mentions("2 ways to make 115:"));
        desk.press(Qt::Key_Up, {}, 2);
        QVERIFY(desk.mentions("– 37 +"));
        QCOMPARE(desk.window.focusWidget()->accessibleName(), "Coin 1");
    }

    void tabGoesOnFromWhatWasClicked() {
        Desk desk;
        desk.click("New game");
        desk.click("Choose");
        desk.type("\t12\r");
        QCOMPARE(desk.piles(), (Coins{12, 22}));
    }

    void coinsThatMakeNoGameSaySo() {
        Desk desk;
        desk.click("New game");
        desk.click("Your own");
        desk.retype("Coin 1", "92");
        SHOWS(desk, "These coins make no game");
    }
};

TEST_AREA(NewGameTest)
#include "new_game_test.moc"
