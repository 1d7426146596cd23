#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "ui/view/controls/choices.h"

using namespace coin;

class NewGameTest : public QObject {
    Q_OBJECT

private slots:
    void newGameIsAPageThatAFingerCanUse() {
        Desk desk;
        desk.click("New game");
        QVERIFY(!desk.find("Hint") && !desk.find("Easy"));
        desk.click("Two ways");
        desk.click("Loses");
        desk.click("Bob");
        desk.doubleClick("Target: more");
        SHOWS(desk, "Coins of 25 and 10 cannot make 117: they make only multiples of 5.");
        desk.click("Two ways");
        desk.click("Start");
        const Game& game = desk.activity().game();
        QCOMPARE(game.match.rules(), Rules::twoWays(Ending::LastMoveLoses));
        QCOMPARE(game.match.first(), Player::Bob);
        QCOMPARE(game.match.winnerAt(0), Player::Alice);
        QCOMPARE(game.seats.bob.computer, Level::Perfect);
    }

    void noChoiceOnNewGameChangesAnother() {
        Desk desk({Match(Rules::twoWays(), {10, 40}), {{}, {"Uma", {}}}});
        desk.click("New game");
        const auto chooseForBob = [&](const QString& kind) {
            for (QAbstractButton* button : desk.shown("coin::NewGamePage")
                                               ->findChildren<Choices*>()
                                               .at(4)
                                               ->findChildren<QAbstractButton*>()) {
                if (button->text() == kind) {
                    hands::click(button);
                }
            }
        };
        chooseForBob("Medium");
        desk.click("Classic");
        chooseForBob("Human");
        SHOWS(desk, "Uma");
        chooseForBob("Computer");
        desk.click("Two ways");
        desk.click("Start");
        QCOMPARE(desk.activity().game().seats.bob, (Seat{{}, Level::Medium}));
    }

    void friendsWithAChoiceStartWithThePredictionHidden() {
        Desk desk(friends({10, 40}, Rules::twoWays()));
        QVERIFY(desk.activity().reveals().winner); // As from the command line.
        desk.click("New game");
        desk.click("Start");
        SHOWS(desk, "Alice to move");
        desk.click("Prediction");
        QVERIFY(desk.mentions("will win"));
        desk.click("New game");
        desk.click("Classic");
        desk.click("Start");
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
        desk.retype("First player's name", "Sam");
        desk.retype("Second player's name", "SAM");
        QVERIFY(desk.shows("Both players would be called “SAM”. Give one of them another name.") &&
                !desk.enabled("Start"));
        desk.retype("Second player's name", "Mia");
        desk.click("Choose");
        desk.retype("Number of 25s", "1");
        SHOWS(desk, "With these piles, no choice can change the winner.");
        desk.retype("Number of 25s", "12");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.activity().game(),
                 (Game{Match(Rules::twoWays(), {12, 22}), {{"Sam", {}}, {"Mia", Level::Perfect}}}));
        SHOWS(desk, "S Sam Your turn 0");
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
        desk.retype("Coin 1", "25");
        SHOWS(desk, "2 ways to make 115:");
        desk.press(Qt::Key_Up, {}, 2);
        SHOWS(desk, "– 27 + Coin 1");
        QCOMPARE(desk.window.focusWidget()->accessibleName(), "Coin 1");
    }

    void tabGoesOnFromWhatWasClicked() {
        Desk desk;
        desk.click("New game");
        desk.retype("First player's name", "Mia");
        desk.click("Choose");
        desk.type("\t12\r");
        QCOMPARE(desk.piles(), (Coins{12, 22}));
    }

    void coinsThatMakeNoGameShowNoWays() {
        Desk desk;
        desk.click("New game");
        desk.retype("Coin 1", "92");
        QVERIFY(!desk.mentions("to make 115"));
    }
};

TEST_AREA(NewGameTest)
#include "new_game_test.moc"
