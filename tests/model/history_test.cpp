#include "tests/support/area.h"
#include "ui/model/play/kept_table.h"
#include "ui/model/session/history.h"

#include <QTest>

using namespace coin;

namespace {

Game twoHumans(Coins piles) {
    return {Match(Rules::classic(), piles), {}};
}

void playTurns(History& history, int turns) {
    for (int turn = 0; turn < turns; ++turn) {
        history.current().game.match.play({1, 4});
        history.notePlay();
    }
}

Coins pilesOf(const History& history) {
    return history.current().game.match.piles();
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void undoRunsIntoTheGameBeforeAndRedoComesBack() {
        History history(twoHumans({5, 22}));
        playTurns(history, 1);
        history.push({twoHumans({9, 40})});
        playTurns(history, 1);
        for (const Coins piles : {Coins{9, 40}, Coins{4, 18}, Coins{5, 22}}) {
            history.undo();
            QCOMPARE(pilesOf(history), piles);
        }
        QVERIFY(!history.canUndo());
        for (const Coins piles : {Coins{4, 18}, Coins{9, 40}, Coins{8, 36}}) {
            history.redo();
            QCOMPARE(pilesOf(history), piles);
        }
        QVERIFY(!history.canRedo());
    }

    void againstTheComputerUndoAndRedoStopOnTheHumansTurns() {
        History history{Game{}};
        playTurns(history, 4);
        history.undo();
        QCOMPARE(history.current().game.match.played(), 2);
        history.redo();
        QCOMPARE(history.current().game.match.played(), 4);
    }

    void playingOnInAnEarlierGameKeepsTheLaterOne() {
        History history(twoHumans({5, 22}));
        history.push({twoHumans({9, 40})});
        history.undo();
        playTurns(history, 1);
        history.undo();
        history.undo();
        QCOMPARE(pilesOf(history), (Coins{9, 40}));
    }

    void aResumedGameStandsWhereItWasLeft() {
        History history(twoHumans({5, 22}));
        playTurns(history, 2);
        history.push({twoHumans({9, 40})});
        history.undo();
        history.undo();
        history.resume(0);
        QCOMPARE(pilesOf(history), (Coins{3, 14}));
    }

    void popLeavesNoTraceOfAPush() {
        History history(twoHumans({5, 22}));
        history.push({twoHumans({6, 22})});
        QVERIFY(history.cameFrom({5, 22}));
        history.pop();
        QCOMPARE(pilesOf(history), (Coins{5, 22}));
        QVERIFY(!history.canRedo());
    }

    void aNewGameComesAfterEveryOtherAndUndoLeadsToTheOneThatItReplaced() {
        History history(twoHumans({5, 22}));
        history.push({twoHumans({6, 22})});
        history.undo();
        history.push({twoHumans({9, 40})});
        QVERIFY(!history.canRedo());
        history.undo();
        QCOMPARE(pilesOf(history), (Coins{5, 22}));
    }

    void undoStopsOnADealsDecisionAndLosesNoTurn() {
        History history(twoHumans({5, 22}));
        history.push({.game = twoHumans({9, 40}).restarted(Player::Bob), .decider = Player::Alice});
        playTurns(history, 2);
        history.push({twoHumans({3, 12})});
        for (int press = 0; press < 4; ++press) {
            history.undo();
        }
        QCOMPARE(history.current().game, twoHumans({9, 40}));
        history.undo();
        const History restored = KeptTable::in(KeptTable::textOf(history, false)).value().history;
        QCOMPARE(restored.entries().at(1).game.match.piles(), (Coins{7, 32}));
        for (int press = 0; press < 4; ++press) {
            history.redo();
        }
        QCOMPARE(history.current().game.match.first(), Player::Bob);
        QCOMPARE(pilesOf(history), (Coins{7, 32}));
    }

    void editsOfThePilesDoNotCrowdOutAPlayedGame() {
        History history(twoHumans({5, 22}));
        playTurns(history, 2);
        for (Count edit = 0; edit < 30; ++edit) {
            history.push({twoHumans({edit, 40})});
        }
        const History restored = KeptTable::in(KeptTable::textOf(history, false)).value().history;
        QCOMPARE(restored.entries().size(), gamesKept + 2);
        QCOMPARE(restored.entries().front().game, history.entries().front().game);
        QCOMPARE(pilesOf(restored), (Coins{29, 40}));
    }
};

TEST_AREA(HistoryTest)
#include "history_test.moc"
