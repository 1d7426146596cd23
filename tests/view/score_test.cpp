#include "tests/support/area.h"
#include "tests/support/desk.h"

using namespace coin;

class ScoreTest : public QObject {
    Q_OBJECT

private slots:
    void aScoreBelongsToItsPlayersAndRules() {
        Desk desk(versusComputer({1, 4}));
        desk.press(Qt::Key_Space);
        for (const Game& other : {friends({5, 22}), versusComputer({9, 40}, Rules::twoWays())}) {
            desk.play(other);
            QVERIFY(!desk.unpainted().contains("Score: 1."));
        }
        desk.play(versusComputer({5, 22}));
        QVERIFY(desk.unpainted().contains("You. Score: 1."));
        const auto reset = [&] { desk.choose("Reset the score…"); };
        QCOMPARE(
            Desk::withFiles(reset, {}),
            QStringList{
                "Set the score of Alice against Bob with these coins back to 0–0? This cannot be undone."});
        QVERIFY(desk.unpainted().contains("You. Score: 1."));
        Desk::withFiles(reset, {}, "Reset the score");
        QVERIFY(!desk.unpainted().contains("Score: 1."));
    }

    void clickingAPlayedTurnGoesToItAndNoGameScoresTwice() {
        Desk desk(friends({3, 12}));
        desk.press(Qt::Key_Space, {}, 3);
        desk.clickBundle(1);
        QCOMPARE(desk.piles(), (Coins{2, 8}));
        desk.press(Qt::Key_Space, {}, 2);
        QVERIFY(desk.unpainted().contains("Winner. Score: 1."));
    }

    void aGameThatIsEditedMidwayDoesNotScore() {
        Desk desk(friends({5, 22}));
        desk.press(Qt::Key_Space);
        desk.click("Fewer 75s");
        desk.click("Fewer 75s");
        desk.playOut();
        QCOMPARE(desk.activity().prompt().score, PerPlayer<Count>{});

        desk.click("Rematch");
        desk.retype("Number of 75s", "1");
        desk.press(Qt::Key_Return);
        desk.playOut();
        QCOMPARE(desk.activity().prompt().score, PerPlayer<Count>{});
    }

    void pilesThatAreEditedBeforeTheFirstMoveScore() {
        Desk desk(friends({5, 22}));
        desk.retype("Number of 75s", "1");
        desk.press(Qt::Key_Return);
        desk.playOut();
        QCOMPARE(desk.activity().prompt().score, (PerPlayer<Count>{1, 0}));
    }

    void aFileWithMovesIsPractice() {
        Game begun = friends({5, 22});
        begun.match.play({1, 4});
        Desk desk;
        desk.play(begun);
        SHOWS(desk, "Practice, because the file had moves in it.");
        desk.playOut();
        QCOMPARE(desk.activity().prompt().score, PerPlayer<Count>{});
    }

    void theCardSaysWhichCoinsItsScoreIsFor() {
        Desk desk(friends({9, 40}, Rules::twoWays(Ending::LastMoveLoses)));
        SHOWS(desk, "Two ways");
        QCOMPARE(desk.find("Bob")->accessibleDescription(),
                 "Human. Score: 0. It is for Two ways, upside down.");
    }

    void aGameThatChangesHandsMidwayDoesNotScore() {
        Desk desk(friends({5, 22}));
        desk.press(Qt::Key_Space, {}, 2);
        desk.chooseForPlayer("Bob", "Computer");
        desk.playOut();
        QCOMPARE(desk.activity().prompt().score, PerPlayer<Count>{});
    }
};

TEST_AREA(ScoreTest)
#include "score_test.moc"
