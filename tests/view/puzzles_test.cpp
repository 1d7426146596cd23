#include "engine/tip.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "ui/model/puzzles/puzzles.h"
#include "ui/model/text/sentences.h"

#include <QMessageBox>
#include <QPushButton>

using namespace coin;

namespace {

void solveOnTable(Desk& desk) {
    if (desk.find("Check") != nullptr) {
        const Coins fewest = fewestToTip(desk.activity().rules(), desk.piles()).value();
        desk.press(Qt::Key_1, {}, int(fewest.first));
        desk.press(Qt::Key_2, {}, int(fewest.second));
        desk.click("Check");
    } else if (desk.shows("Who should start?")) {
        desk.call(Player::Alice);
    } else {
        desk.playOut();
    }
}

QString markOf(Desk& desk, const QString& puzzle) {
    desk.click("All puzzles");
    const QWidget* cell = desk.find("Puzzle " + puzzle);
    return cell != nullptr ? cell->accessibleDescription() : "no such puzzle";
}

void openPuzzle(Desk& desk, const QString& puzzle) {
    desk.click("Puzzles");
    desk.click("Puzzle " + puzzle);
}

} // namespace

class PuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void allThirtySixAreSolvedThroughTheWindow() {
        Desk desk;
        desk.click("Puzzles");
        desk.click("Go on with 1.1");
        for (int puzzle = 0; puzzle < 36; ++puzzle) {
            const Chapter chapter = Chapter::numbered(puzzle / 6 + 1);
            QVERIFY(!chapter.opening.isEmpty() && !chapter.idea.isEmpty());
            SHOWS(desk, QString("Puzzle %1.%2").arg(puzzle / 6 + 1).arg(puzzle % 6 + 1));
            QCOMPARE(desk.shows(chapter.opening), puzzle % 6 == 0);
            QVERIFY(!desk.mentions("will win") && !desk.find("Outcome map"));
            solveOnTable(desk);
            SHOWS(desk, "Solved! A star: first try, no hint");
            QCOMPARE(desk.shows(chapter.idea), puzzle % 6 == 5);
            desk.press(Qt::Key_Return);
        }
        QCOMPARE(desk.activity().label().id, "play");
        desk.click("Puzzles");
        desk.click("All puzzles");
        SHOWS(desk, "36 of 36 solved");
    }

    void aMissNamesTheMoveAndRetriesFromIt() {
        Desk desk;
        openPuzzle(desk, "4.4");
        const Coins dealt = desk.piles();
        desk.activity().send(intent::Take{planOf(desk.activity().match()).opening.value()});
        desk.playOut(false);
        const Count turn = desk.activity().match().losingTurn().value();
        const Coins before = desk.activity().match().pilesAt(turn);
        QVERIFY(before != dealt && !desk.mentions("Left for"));
        SHOWS(desk, Sentences::mistake(desk.activity().game(), turn));
        desk.click(QString("Retry from turn %1").arg(turn + 1));
        QCOMPARE(desk.piles(), before);
        desk.playOut();
        QCOMPARE(markOf(desk, "4.4"), "Solved");
    }

    void aHintInALostPuzzleGivesNoFalseHope() {
        Desk desk;
        openPuzzle(desk, "6.1");
        const Coins dealt = desk.piles();
        desk.press(Qt::Key_1);
        desk.wait();
        desk.press(Qt::Key_H);
        SHOWS(
            desk,
            "On turn 1, Alice took 1 × 15 + 10 × 10 and let the win go. The computer will not go wrong.");
        desk.click("Retry from turn 1");
        QCOMPARE(desk.piles(), dealt);
    }

    void aWrongCallOrTipSaysWhy() {
        Desk desk;
        openPuzzle(desk, "1.1");
        desk.call(Player::Bob);
        SHOWS(desk, "Piles of 2 and 8 last 2 turns, an even number. So whoever goes second wins.");
        desk.click("Try again");
        SHOWS(desk, "Who should start?");
        openPuzzle(desk, "2.1");
        desk.click("Check");
        SHOWS(desk, "Piles of 3 and 11 last 2 turns, an even number. So whoever goes second wins.");
        desk.click("Try again");
        desk.doubleClick("Add one 10");
        desk.click("Check");
        SHOWS(desk, "That wins, but you added 2 coins. It can be done with fewer.");
    }

    void aHintOrALeftSlipCostsTheStar() {
        Desk desk;
        openPuzzle(desk, "1.2");
        desk.press(Qt::Key_H);
        solveOnTable(desk);
        QCOMPARE(markOf(desk, "1.2"), "Solved");
        desk.click("Puzzle 3.3");
        const Rules rules = Rules::twoWays();
        desk.activity().send(
            intent::Take{rules.mirror(planOf(desk.activity().match()).opening.value())});
        openPuzzle(desk, "1.1");
        openPuzzle(desk, "3.3");
        desk.playOut();
        desk.click("Retry from turn 1");
        solveOnTable(desk);
        QCOMPARE(markOf(desk, "3.3"), "Solved");
    }

    void aHalfPlayedPuzzleWaitsWhileAnotherIsTried() {
        const Scratch home;
        Coins left;
        {
            Desk desk(home.path());
            openPuzzle(desk, "5.6");
            desk.press(Qt::Key_1);
            desk.wait();
            left = desk.piles();
            QVERIFY(left != desk.activity().match().start());
            openPuzzle(desk, "1.1");
        }
        Desk desk(home.path());
        openPuzzle(desk, "5.6");
        QCOMPARE(desk.piles(), left);
        desk.press(Qt::Key_N, Qt::ControlModifier);
        desk.click("Back");
        SHOWS(desk, "Puzzle 5.6");
    }

    void aHintNamesNoWinnerBeforeTheChoiceAndStaysWhileItIsFollowed() {
        Desk desk;
        openPuzzle(desk, "1.1");
        desk.type("hh");
        SHOWS(desk, "Piles of 2 and 8 last 2 turns, an even number. So whoever goes second wins.");
        QVERIFY(!desk.mentions("Bob wins") && !desk.mentions("Your turn"));
        openPuzzle(desk, "2.6");
        desk.type("hh2");
        SHOWS(desk, "Add one 75 and four 10s in all.");
        QVERIFY(!desk.mentions("At the start"));
    }

    void aLongForcedRunIsShortAndCanBeSkipped() {
        const PositionSet set{"Long",
                              Rules::make({75, 10}, 85).value(),
                              Task::Call,
                              {{{10'000, 10'000}}, {{9'999, 10'000}}}};
        Desk desk;
        desk.activities.enter<Puzzles>().openSet(set);
        int steps = 0;
        connect(&desk.activity(), &Activity::changed, this,
                [&](Change change) { steps += change == Change::Move ? 1 : 0; });
        desk.call(Player::Alice);
        QCOMPARE(steps, 30);
        desk.click("Next puzzle");
        desk.activities.setHeld(true);
        desk.press(Qt::Key_1);
        desk.click("Skip to the end");
        QCOMPARE(desk.piles(), (Coins{0, 1}));
    }

    void aPuzzleThatIsLeftAsItPlaysItselfOutCounts() {
        Desk desk;
        openPuzzle(desk, "1.6");
        desk.setPace(Pace::Slow);
        desk.press(Qt::Key_1);
        desk.press(Qt::Key_2, Qt::ControlModifier);
        SHOWS(desk, "1 of 36 solved");
    }

    void theArrowsAndEnterOpenAnyPuzzle() {
        Desk desk;
        desk.press(Qt::Key_2, Qt::ControlModifier);
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return}) {
            desk.press(key);
        }
        SHOWS(desk, "Puzzle 3.2");
    }

    void aTeachersSetIsPlayedEvenWhereWhoeverStartsLoses() {
        Desk desk;
        desk.activities.enter<Puzzles>().openSet({"<i>Monday",
                                                  Rules::twoWays(),
                                                  Task::Win,
                                                  {{{8, 26}, "Does copying work?"}, {{0, 0}}}});
        SHOWS(desk, "Does copying work?");
        QCOMPARE(desk.activity().match().first(), Player::Bob);
        desk.playOut();
        desk.click("Next puzzle");
        desk.click("Bob starts");
        SHOWS(desk, "Solved!");
        desk.click("All puzzles");
        QVERIFY(desk.shows("2 of 2 solved") && desk.shows("<i>Monday"));
        desk.click("The chapters");
        SHOWS(desk, "0 of 36 solved");
    }

    void progressSurvivesARestartUntilTheNextPupilStartsAfresh() {
        const Scratch scratch;
        Coins halfway;
        {
            Desk desk(scratch.path());
            desk.play({Match(Rules::classic(), {1, 4}), {{"Lin", {}}, {{}, Level::Perfect}}});
            desk.playOut();
            desk.click("Challenge");
            desk.call(Player::Alice);
            openPuzzle(desk, "1.1");
            solveOnTable(desk);
            openPuzzle(desk, "4.4");
            desk.activity().send(intent::Take{planOf(desk.activity().match()).opening.value()});
            desk.wait();
            halfway = desk.piles();
        }
        {
            Desk desk(scratch.path());
            QVERIFY(desk.shows("Puzzle 4.4") && desk.shows("Lin"));
            QCOMPARE(desk.piles(), halfway);
            QCOMPARE(markOf(desk, "1.1"), "Solved with a star");
            for (const bool agrees : {false, true}) {
                QVERIFY(desk.shows("1 of 36 solved"));
                Desk::inDialog([&] { desk.choose("Start afresh…"); },
                               [&](QWidget& dialog) {
                                   for (QAbstractButton* button :
                                        dialog.findChildren<QPushButton*>()) {
                                       if (button->text().contains("afresh") == agrees) {
                                           button->click();
                                       }
                                   }
                               });
            }
        }
        QVERIFY(!Files::read(scratch.filePath("autosave.json")).toLower().contains("\"lin"));
        Desk desk(scratch.path());
        QCOMPARE(desk.activity().game(), Game{});
        QVERIFY(!desk.enabled("Undo") && !desk.unpainted().contains("Score: 1"));
        desk.click("Challenge");
        SHOWS(desk, "Streak: 0. Best: 0.");
        desk.click("Puzzles");
        SHOWS(desk, "0 of 36 solved");
    }
};

QTEST_MAIN(PuzzlesTest)
#include "puzzles_test.moc"
