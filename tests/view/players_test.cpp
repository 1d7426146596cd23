#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "ui/model/text/fill.h"

#include <QLineEdit>

using namespace coin;

/// Who sits at the table, and under what name.
class PlayersTest : public QObject {
    Q_OBJECT

private slots:
    void theComputerTakesNoFriendsName() {
        Desk desk({Match(Rules::classic(), {5, 22}), {{}, {"Uma", {}}}});
        desk.chooseForPlayer("Uma", "Computer");
        QCOMPARE(desk.activity().game().name(Player::Bob), "Bob");
    }

    void twoPlayersCannotHaveOneName() {
        Desk desk;
        QString askedAgain;
        Desk::inDialog([&] { desk.chooseForPlayer("Alice", "Rename…"); },
                       [&](QWidget& dialog) {
                           QCOMPARE(dialog.parentWidget(), &desk.window);
                           hands::type(dialog, "bob");
                           auto* poll = new QTimer(&dialog);
                           poll->callOnTimeout([&] {
                               if (dialog.isVisible()) {
                                   askedAgain = PaintedText(dialog).text;
                                   dialog.close();
                               }
                           });
                           poll->start(1);
                           hands::press(dialog, Qt::Key_Return);
                       });
        QVERIFY2(askedAgain.contains("Both players would be called"), qPrintable(askedAgain));
        QCOMPARE(desk.activity().game().name(Player::Alice), "Alice");
    }

    void aComputerAliceStartsAgainstAHumanBob() {
        Desk desk({Match(Rules::classic(), {2, 8}), {{{}, Level::Perfect}, {}}});
        EVENTUALLY(desk.piles() == Coins{1, 4});
        desk.press(Qt::Key_Space);
        SHOWS(desk, "Bob wins");
    }

    void twoComputersCanBePausedAndStepped() {
        Desk desk(versusComputer({9, 40}));
        desk.setPace(Pace::Slow);
        desk.chooseForPlayer("Alice", "Computer");
        desk.press(Qt::Key_Space);
        desk.click("Resume");
        desk.click("Pause");
        desk.setPace(Pace::Instant);
        const Count played = desk.activity().match().played();
        desk.press(Qt::Key_Space);
        desk.click("Step");
        QTest::qWait(20);
        QCOMPARE(desk.activity().match().played(), played + 2);
        desk.click("Resume");
        EVENTUALLY(desk.shows("Alice wins"));
    }

    void namesShowAsTyped() {
        for (const QString name : {"<b>x</b>", "Tom & Jerry", "%1 %2"}) {
            Desk desk(friends({1, 4}));
            Desk::inDialog([&] { desk.chooseForPlayer("Alice", "Rename…"); },
                           [&](QWidget& dialog) {
                               hands::type(dialog, name);
                               hands::press(dialog, Qt::Key_Return);
                           });
            SHOWS(desk, name + " will win");
            desk.click("Why");
            SHOWS(
                desk,
                fill(
                    "The turns go %1, Bob, and so on. An odd number of them ends with %1. So %1 wins.",
                    name));
            desk.press(Qt::Key_Space);
            QVERIFY(desk.announced().startsWith(name + " took one 75 and four 10s"));
            desk.challenge(desk.activity().game());
            desk.press(Qt::Key_Return);
            SHOWS(desk, name + " starts");
        }
    }

    void renameOpensOverTheWindow() {
        Desk desk;
        Desk::inDialog([&] { desk.chooseForPlayer("Alice", "Rename…"); },
                       [&](QWidget& dialog) {
                           QCOMPARE(dialog.parentWidget(), &desk.window);
                           QVERIFY(dialog.geometry().contains(desk.window.geometry().center()));
                           dialog.close();
                       });
    }
};

TEST_AREA(PlayersTest)
#include "players_test.moc"
