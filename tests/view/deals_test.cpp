#include "engine/solver.h"
#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"

using namespace coin;

namespace {

void deal(Desk& desk, const QStringList& choices = {}) {
    desk.click("New game");
    for (const QString& choice : choices) {
        desk.click(choice);
    }
    desk.click("Start");
}

QString streakOf(Count count, Count best) {
    return QString("Right decisions in a row: %1. Best: %2.").arg(count).arg(best);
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

    void undoAndARematchReturnToTheQuestion() {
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
        desk.call(Player::Alice);
        desk.click("Rematch");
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

    void rightDecisionsInARowAreCountedForEachPlayerAndKindOfCoins() {
        const Scratch home;
        {
            Desk desk(home.path());
            deal(desk);
            for (const Player winner : {Player::Alice, Player::Alice, Player::Bob, Player::Alice}) {
                desk.call(winner);
                desk.click("New deal");
            }
        }
        Desk desk(home.path(), 2);
        SHOWS(desk, streakOf(1, 2));
        desk.playAs("Mia");
        SHOWS(desk, streakOf(0, 0));
        desk.playAs("Alice");
        deal(desk, {"Two ways"});
        SHOWS(desk, streakOf(0, 0));
    }

    void onlyAFirstDecisionWithNoHelpCounts() {
        Desk desk;
        deal(desk);
        desk.call(Player::Alice);
        desk.click("Rematch");
        desk.call(Player::Alice);
        for (const QString help : {"h", "yy", "mm"}) {
            desk.click("New deal");
            desk.type(help);
            desk.call(Player::Bob);
        }
        SHOWS(desk, streakOf(1, 1));
    }

    void theCountMovesOnlyOnceTheGameEndsOrIsLeft() {
        Desk desk;
        deal(desk);
        desk.call(Player::Alice);
        desk.click("New deal");
        desk.setPace(Pace::Slow);
        desk.press(moverWins(Rules::classic(), desk.piles()) ? Qt::Key_2 : Qt::Key_1);
        desk.click("Undo");
        SHOWS(desk, streakOf(1, 1));
        deal(desk);
        SHOWS(desk, streakOf(0, 1));
    }

    void aSecondResultSaysThatItDoesNotCount() {
        Desk desk(versusComputer({10, 37}, Rules::twoWays()));
        desk.playOut(false);
        desk.click("Back to the mistake");
        desk.playOut();
        SHOWS(desk, "The score stays. Only the first result of an unchanged game counts.");
    }
};

TEST_AREA(DealsTest)
#include "deals_test.moc"
