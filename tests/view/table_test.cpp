#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "ui/view/table/flights.h"
#include "ui/view/table/pile_view.h"

#include <QtWidgets>

using namespace coin;

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void firstStartShowsAGameTheRuleAndThePrediction() {
        Desk desk;
        for (const char* phrase :
             {"Alice will win", "5 turns is odd, so Alice wins.", "You", "Computer",
              "Take coins worth exactly 115 each turn. Whoever cannot, loses.", "stuck",
              "left over"}) {
            SHOWS(desk, phrase);
        }
        QVERIFY(qobject_cast<PileView*>(QApplication::focusWidget()));
        QVERIFY(!desk.find("The working"));
        QVERIFY(!desk.find("Outcome map"));
    }

    void friendsPlayAWholeGameByClickingCoins() {
        Desk desk(friends({3, 9}));
        desk.clickCoin(Pile::First, 0);
        desk.clickCoin(Pile::First, 1);
        SHOWS(desk, "Too much: two 75s make 150, and a turn takes 115.");
        desk.clickCoin(Pile::Second, 2);
        desk.clickCoin(Pile::Second, 5);
        SHOWS(desk, "95 of 115");
        desk.clickCoin(Pile::Second, 2);
        SHOWS(desk, "85 of 115");
        for (const Count index : {0, 1, 2}) {
            desk.clickCoin(Pile::Second, index);
        }
        QCOMPARE(desk.piles(), (Coins{2, 5}));
        desk.click("Take 1 × 75 + 4 × 10");
        SHOWS(desk, "Bob wins 2 turns is even, so Bob wins.");
        QCOMPARE(desk.turnRow().at(2),
                 "Then Alice cannot make 115. That would take three 10s more. stuck");
        QVERIFY(desk.unpainted().contains("Winner. Score: 1."));
    }

    void theKeyboardAloneBeatsTheComputer() {
        Desk desk(versusComputer({3, 12}));
        desk.press(Qt::Key_Right);
        desk.press(Qt::Key_Up, {}, 5);
        SHOWS(desk, "A dead end: five 10s make 50, and the coins left cannot make the other 65.");
        desk.press(Qt::Key_Down);
        SHOWS(desk, "30 of 115");
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.activity().session().hand(), Coins{});
        desk.press(Qt::Key_Up, {}, 4);
        desk.press(Qt::Key_Left);
        desk.press(Qt::Key_Up);
        EVENTUALLY(desk.piles() == Coins{1, 4});
        desk.press(Qt::Key_Space, {}, 3);
        SHOWS(desk, "Alice wins");
    }

    void theFirstLookHasTheTargetAndFiveTools() {
        Desk desk;
        QVERIFY(desk.find("Target: 115"));
        SHOWS(desk, "You");
        QStringList tools;
        for (const QAbstractButton* button :
             desk.shown("coin::Toolbar")->findChildren<QAbstractButton*>()) {
            if (button->isVisible()) {
                tools << button->text();
            }
        }
        QCOMPARE(tools, (QStringList{"Play", "Puzzles", "Climb", "Duel", "Class", "New game",
                                     "Undo", "Hint", "Why", "Present"}));
    }

    void thePredictionsSwitchStaysUnderThePointer() {
        Desk desk;
        const auto place = [&] {
            settleLayouts();
            return desk.find("Prediction")->mapTo(&desk.window, QPoint()).x();
        };
        const int before = place();
        desk.click("Prediction");
        QVERIFY(!desk.mentions("will win"));
        QCOMPARE(place(), before);
        desk.click("Prediction");
        SHOWS(desk, "Alice will win");
    }

    void theMapOpensFromWhy() {
        for (const Rules& rules : {Rules::classic(), Rules::twoWays()}) {
            Desk desk(versusComputer({5, 22}, rules));
            QVERIFY(!desk.find("Map"));
            desk.click("Why");
            desk.click("Map");
            QVERIFY(desk.find("Outcome map"));
        }
    }

    void theFirstGameLeadsToADeal() {
        Desk desk;
        desk.playOut();
        SHOWS(desk, "You won!");
        desk.press(Qt::Key_Return);
        SHOWS(desk, "Alice, who should start so that you win?");
        QVERIFY(desk.piles() != Game{}.match.start());
    }

    void lostPilesAreOfferedAgainWithTheStarterWhoLetsThePlayerWin() {
        Desk desk(versusComputer({11, 50}, Rules::twoWays()));
        desk.playOut(false);
        desk.click("Try these again");
        QCOMPARE(desk.activity().match().winner(), Player::Alice);
        desk.play(versusComputer({4, 16}));
        desk.playOut();
        desk.click("Again, with Bob first");
        QCOMPARE(desk.activity().match().first(), Player::Bob);
        QCOMPARE(desk.activity().match().winner(), Player::Alice);
    }

    void aFinishedGameIsWorkedFromItsStart() {
        Desk desk(friends({2, 8}));
        desk.playOut();
        desk.click("Why");
        SHOWS(desk, "The game began with:");
        SHOWS(
            desk,
            "Alice takes the first of these turns, and Bob the last. 2 turns is even, so Bob wins.");
    }

    void aClickerOrAFingerAloneRunsAPresentedGame() {
        Desk desk(friends({5, 22}));
        desk.click("Present");
        desk.press(Qt::Key_PageDown, {}, 2);
        desk.press(Qt::Key_PageUp);
        QCOMPARE(desk.piles(), (Coins{4, 18}));
        for (const char* button : {"Next", "Next", "Back", "Group"}) {
            desk.click(button);
        }
        QCOMPARE(desk.piles(), (Coins{3, 14}));
        SHOWS(desk, "round 1");
        desk.click("Why");
        desk.click("Map");
        QVERIFY(desk.find("Outcome map"));
        desk.click("Why");
        desk.click("Why");
        desk.click("Prediction");
        desk.click("Why");
        SHOWS(desk, "That would give the answer away, so it is hidden too.");
    }

    void whyGivesBothMethodsFromHere() {
        Desk desk(friends({5, 22}));
        desk.type(" y");
        SHOWS(desk, "4 turns");
        SHOWS(
            desk,
            "Bob takes the first of these turns, and Alice the last. 4 turns is even and Bob goes first, so Alice wins.");
        QCOMPARE(
            desk.find("Or remove the rounds")->accessibleDescription(),
            "A round is one turn each: 2 × 75 + 8 × 10. After 2 rounds, this is left: 2 × 10. Bob is to move, and is stuck. So Alice wins.");
    }

    void aPileEditInMidGameSaysThatUndoBringsTheGameBack() {
        Desk desk(friends({5, 22}));
        desk.press(Qt::Key_Space);
        const Game before = desk.activity().game();
        desk.click("Number of 10s");
        desk.type("31");
        SHOWS(desk, "Undo brings your game back.");
        SHOWS(desk, "Practice, because the piles or the players were changed.");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.activity().game(), before);
    }

    void neitherACancelledEditNorAMoveDropsALaterGame() {
        Desk desk(friends({5, 22}));
        desk.play(friends({7, 30}));
        desk.press(Qt::Key_Space);
        const Game later = desk.activity().game();
        desk.press(Qt::Key_Z, Qt::ControlModifier, 2);
        desk.click("Number of 75s");
        desk.type("9");
        desk.press(Qt::Key_Escape);
        desk.press(Qt::Key_Y, Qt::ControlModifier, 2);
        QCOMPARE(desk.activity().game(), later);
        desk.press(Qt::Key_Z, Qt::ControlModifier, 2);
        desk.press(Qt::Key_Space);
        desk.choose("Recent games/Alice against Bob: 7 coins");
        QCOMPARE(desk.activity().game(), later);
    }

    void undoAgainstComputerReturnsToHumanTurn() {
        Desk desk(versusComputer({5, 22}));
        desk.press(Qt::Key_Space);
        EVENTUALLY(desk.piles() == Coins{3, 14});
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.piles(), (Coins{5, 22}));
        desk.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(desk.piles(), (Coins{3, 14}));
    }

    void noComputerMoveLandsAfterAnUndoOrANewGame() {
        Desk desk(versusComputer({5, 22}));
        desk.press(Qt::Key_Space);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QTest::qWait(20);
        QCOMPARE(desk.piles(), (Coins{5, 22}));
        desk.press(Qt::Key_Space);
        desk.play(versusComputer({7, 30}));
        QTest::qWait(20);
        QCOMPARE(desk.piles(), (Coins{7, 30}));
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QTest::qWait(20);
        QCOMPARE(desk.piles(), (Coins{5, 22}));
        desk.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(desk.piles(), (Coins{7, 30}));
    }

    void theComputerWaitsUnderADialog() {
        Desk desk(versusComputer({5, 22}));
        desk.setPace(Pace::Slow);
        desk.press(Qt::Key_Space);
        Desk::inDialog([&] { desk.choose("About Coin Game"); },
                       [&](QWidget& dialog) {
                           QVERIFY(PaintedText(dialog).contains("Coin Game " COIN_VERSION));
                           desk.setPace(Pace::Instant);
                           QTest::qWait(20);
                           QCOMPARE(desk.piles(), (Coins{4, 18}));
                           hands::press(dialog, Qt::Key_Escape);
                       });
        EVENTUALLY(desk.piles() == Coins{3, 14});
        QVERIFY(qobject_cast<PileView*>(desk.window.focusWidget()));
    }

    void aTypedPileIsFollowedAtOnceAndUndoneInOneStep() {
        Desk desk(friends({5, 22}));
        desk.click("Number of 10s");
        desk.type("16");
        SHOWS(desk, "Bob will win");
        desk.press(Qt::Key_Return);
        desk.click("Fewer 10s");
        SHOWS(desk, "3 turns is odd, so Alice wins.");
        desk.press(Qt::Key_Z, Qt::ControlModifier, 2);
        QCOMPARE(desk.piles(), (Coins{5, 22}));
    }

    void aBadPileIsRefusedAndTheGameStays() {
        Desk desk(friends({5, 22}));
        desk.press(Qt::Key_Space);
        const Game before = desk.activity().game();
        desk.click("Number of 75s");
        desk.type("10001");
        SHOWS(desk, "“10001” is out of range. Use a whole number from 0 to 10,000.");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.activity().game(), before);
    }

    void pilesWithNoFirstMoveAreAFinishedGame() {
        Desk desk(friends({0, 0}));
        SHOWS(desk, "Bob wins Alice lacked one 75 and four 10s to make 115.");
        QVERIFY(desk.find("New deal"));
    }

    void escapeCancelsAnEditOnTheComputersTurn() {
        Desk desk(versusComputer({9, 40}));
        desk.press(Qt::Key_Space);
        desk.activity().send(intent::Pause{true});
        const Game before = desk.activity().game();
        desk.click("Number of 75s");
        desk.type("5");
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.activity().game(), before);
    }

    void coinsFlyWithoutHoldingTheGameUp() {
        Desk desk(friends({5, 22}));
        desk.setPace(Pace::Fast);
        desk.press(Qt::Key_Space, {}, 2);
        const auto flying = [&] {
            return std::ranges::any_of(desk.window.findChildren<Flights*>(), &Flights::flying);
        };
        QVERIFY(flying());
        QCOMPARE(desk.piles(), (Coins{3, 14}));
        EVENTUALLY(!flying());
    }

    void onlyAWholeTextCountsAsShown() {
        Desk desk;
        SHOWS(desk, "5 turns is odd, so Alice wins.");
        QVERIFY(!desk.shows("so Alice wins."));
        QVERIFY(!desk.shows("5 turns is odd,"));
    }

    void f1OpensTheManual() {
        Desk desk;
        desk.press(Qt::Key_F1);
        QVERIFY(desk.shown<QTextBrowser>()->toPlainText().contains("To put a coin back"));
    }

    void thePlayingKeysComeBackWhenAPresentedWhyCloses() {
        Desk desk(friends({5, 22}));
        desk.click("Present");
        desk.click("Why");
        QVERIFY(!desk.find("Turns"));
        desk.click("Why");
        desk.press(Qt::Key_Up);
        SHOWS(desk, "75 of 115");
    }
};

TEST_AREA(TableTest)
#include "table_test.moc"
