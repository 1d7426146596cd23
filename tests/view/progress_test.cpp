#include "tests/support/area.h"
#include "tests/support/scratch.h"
#include "tests/support/solving.h"
#include "ui/model/puzzles/puzzles.h"

#include <QPushButton>

using namespace coin;

/// Puzzles wait where they were left.
class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void halfPlayedPuzzlesWaitAcrossWindowsAndSetsButNotWithoutBound() {
        const Scratch home;
        const auto halfPlay = [](Desk& desk) {
            desk.press(Qt::Key_1);
            desk.wait();
            return desk.piles();
        };
        const PositionSet set{"X", Rules::twoWays(), Task::Win,
                              std::vector<Position>(40, {{30, 90}})};
        std::vector<Coins> left;
        {
            Desk one(home.path());
            Desk two(home.path());
            one.activities.enter<Puzzles>().send(intent::OpenPuzzle{{4, 5}});
            two.activities.enter<Puzzles>().send(intent::OpenPuzzle{{6, 5}});
            left = {halfPlay(one), halfPlay(two)};
        }
        Desk desk(home.path());
        auto& puzzles = desk.activities.enter<Puzzles>();
        for (const Puzzles::Id id : {Puzzles::Id{4, 5}, {6, 5}}) {
            puzzles.send(intent::OpenPuzzle{id});
            QCOMPARE(desk.piles(), left.at(id.chapter == 4 ? 0 : 1));
        }
        puzzles.openSet(set);
        const Coins inSet = halfPlay(desk);
        puzzles.openSet({"Y", set.rules, set.task, set.positions});
        puzzles.openSet(set);
        QCOMPARE(desk.piles(), inSet);
        for (int number = 2; number <= 40; ++number) {
            puzzles.send(intent::OpenPuzzle{{0, number}});
            halfPlay(desk);
        }
        QCOMPARE(desk.activities.players().record().attempts.size(), 24);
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
        SHOWS(desk, "Upside down · 6 of 6");
    }

    void aFinishedChapterWaitsUntilItIsDismissed() {
        const Scratch home;
        {
            Desk desk(home.path());
            for (int number = 1; number <= 6; ++number) {
                openPuzzle(desk, QString("1.%1").arg(number));
                desk.press(Qt::Key_H, {}, number == 2 ? 2 : 0);
                desk.call(Player::Alice);
            }
        }
        Desk desk(home.path());
        SHOWS(desk, "Chapter 1 is done!");
        SHOWS(desk, "5 of 6 stars");
        desk.click("Next chapter");
        SHOWS(desk, "Tip the game · 1 of 6");
        QCOMPARE(desk.activities.players().record().finishedChapter, 0);
    }

    void aPuzzleThatIsLeftAsItPlaysItselfOutCounts() {
        Desk desk;
        openPuzzle(desk, "1.6");
        desk.setPace(Pace::Slow);
        desk.press(Qt::Key_1);
        desk.press(Qt::Key_2, Qt::ControlModifier);
        SHOWS(desk, "1 of 36 solved");
    }

    void progressSurvivesARestartUntilTheNextPupilStartsAfresh() {
        const Scratch scratch;
        Coins halfway;
        {
            Desk desk(scratch.path());
            desk.playAs("Lin");
            desk.playOut();
            desk.click("Climb");
            desk.call(Player::Alice);
            openPuzzle(desk, "1.1");
            solveOnTable(desk);
            openPuzzle(desk, "4.4");
            desk.click("Let Bob start");
            desk.wait();
            halfway = desk.piles();
        }
        {
            Desk desk(scratch.path());
            QVERIFY(desk.shows("Partners · 4 of 6") && desk.shows("Lin"));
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
        QCOMPARE(desk.activity().game(), (Game{.seats = {{}, {{}, Level::Medium}}}));
        QVERIFY(!desk.enabled("Undo") && !desk.unpainted().contains("Score: 1"));
        desk.click("Climb");
        SHOWS(desk, "Stage 1: Classic");
        desk.click("Puzzles");
        SHOWS(desk, "0 of 36 solved");
    }
};

TEST_AREA(ProgressTest)
#include "progress_test.moc"
