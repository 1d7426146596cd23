#include "engine/decision.h"
#include "engine/solver.h"
#include "engine/tip.h"
#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "ui/model/puzzles/puzzles.h"
#include "ui/model/session/game_review.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/why/why_view.h"

#include <QClipboard>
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
    } else if (desk.shows("Watch Bob first")) {
        desk.press(Qt::Key_Return);
        desk.playOut();
    } else {
        if (desk.find("Set it aside") != nullptr) {
            desk.press(Qt::Key_Return);
        }
        desk.call(Player::Alice);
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
            SHOWS(desk, QString("%1 · %2 of 6")
                            .arg(puzzle == 18 ? "Rounds" : chapter.title)
                            .arg(puzzle % 6 + 1));
            QCOMPARE(desk.shows(chapter.opening), puzzle % 6 == 0);
            QVERIFY(!desk.mentions("will win"));
            QVERIFY(!desk.shown<WhyView>());
            solveOnTable(desk);
            SHOWS(desk, "Solved! A star: you needed no hint");
            QCOMPARE(desk.shows(chapter.idea), puzzle % 6 == 5);
            desk.press(Qt::Key_Return);
            if (puzzle % 6 == 5) {
                QCOMPARE(desk.activity().label().id, puzzle < 35 ? "challenge" : "play");
                QCOMPARE(desk.activity().rules(), chapter.set.rules);
                QCOMPARE(desk.activity().game().seats.bob.computer, Level::Perfect);
                QCOMPARE(desk.activity().match().played(), 0);
            }
            if (puzzle % 6 == 5 && puzzle < 35) {
                desk.click("Puzzles");
                desk.click("Next chapter");
            }
        }
        desk.click("Puzzles");
        desk.click("All puzzles");
        SHOWS(desk, "36 of 36 solved");
    }

    void theFirstRoundIsWatchedBeforePartnersAreNamed() {
        Desk desk;
        openPuzzle(desk, "4.1");
        desk.type("12");
        QVERIFY(!desk.mentions("artner"));
        desk.click("Let Bob start");
        desk.wait();
        SHOWS(desk, "Which way completes the round?");
        QVERIFY(!desk.mentions("artner"));
        const bool bobTookFirst = desk.activity().match().moveAt(0) == Coins{1, 9};
        desk.press(bobTookFirst ? Qt::Key_1 : Qt::Key_2);
        SHOWS(desk, QString("Those two ways would take %1, and a round takes 4 × 25 + 13 × 10.")
                        .arg(bobTookFirst ? "2 × 25 + 18 × 10" : "6 × 25 + 8 × 10"));
        desk.press(bobTookFirst ? Qt::Key_2 : Qt::Key_1);
        SHOWS(
            desk,
            "The round is closed. Two ways that make a round together are partners. Answer with the partner, and the last move of the round is yours.");

        desk.click("Next puzzle");
        desk.type("123");
        QVERIFY(desk.activity().deciding());
        desk.click("Set a round aside");
        desk.press(Qt::Key_1);
        desk.wait();
        SHOWS(desk, "Here is the round that you set aside. Answer with the partner.");
        desk.playOut();
        QCOMPARE(markOf(desk, "4.2"), "Solved with a star");
    }

    void aMissIsExplainedOnItsOwnLineAndFreshPilesCanEarnTheStar() {
        Desk desk;
        openPuzzle(desk, "4.4");
        desk.press(Qt::Key_1);
        desk.playOut();
        SHOWS(
            desk,
            "Taking 1 × 25 + 9 × 10 on turn 1 loses: it leaves 9 and 35, where Bob wins by taking " +
                Sentences::wayInFull(Rules::twoWays(), desk.activity().match().moveAt(1)) +
                ". Only going second wins.");
        SHOWS(
            desk,
            "The game began with 10 and 44. With 2 rounds set aside, the piles are 2 and 18. From 2 and 18, whoever starts loses.");
        SHOWS(desk, "At the start 10 44");
        desk.click("Try new piles");
        QVERIFY(desk.piles() != (Coins{10, 44}));
        QVERIFY(isSharp(Rules::twoWays(), desk.piles()));
        solveOnTable(desk);
        const Coins solved = desk.activity().match().start();
        desk.click("Another like it");
        QVERIFY(desk.piles() != solved);
        QCOMPARE(markOf(desk, "4.4"), "Solved with a star");
    }

    void aLaterSlipIsNotGivenAwayAndIsThenToldByThePartner() {
        Desk desk;
        openPuzzle(desk, "4.5");
        desk.press(Qt::Key_2);
        desk.playOut(false);
        const Match& match = desk.activity().match();
        const Count slip = match.losingTurn().value();
        SHOWS(
            desk,
            fill(
                "Taking %1 on turn %2 loses. The partner of the way before it, %3, would have won.",
                Sentences::wayInFull(match.rules(), match.moveAt(slip)), slip + 1,
                Sentences::wayInFull(match.rules(), match.rules().mirror(match.moveAt(slip - 1)))));
        SHOWS(desk, "At the start 15 58 Alice took – 3 – 4");
        desk.activities.get<Puzzles>().open({4, 6});
        desk.takeWay(false);
        desk.wait();
        QVERIFY(desk.find("Hint (costs the star)"));
    }

    void theComputerAnswersAWayThatWasClickedFromAField() {
        Desk desk;
        openPuzzle(desk, "4.6");
        desk.click("Rounds set aside");
        desk.type("4");
        desk.click("Take 1 × 25 + 9 × 10");
        desk.wait();
        QCOMPARE(desk.activity().match().played(), 2);
    }

    void aMissedPuzzleDoesNotComeBackWithTheSamePiles() {
        Desk desk;
        openPuzzle(desk, "1.1");
        desk.call(Player::Bob);
        SHOWS(desk, "Piles of 2 and 8 last 2 turns, an even number. So whoever goes second wins.");
        desk.click("All puzzles");
        desk.click("Puzzle 1.1");
        QVERIFY(desk.activity().match().start() != (Coins{2, 8}));
    }

    void lettingBobStartWronglyIsNamedAndAHintGivesNoFalseHope() {
        Desk desk;
        openPuzzle(desk, "6.1");
        desk.click("Let Bob start");
        desk.wait();
        desk.activities.setHeld(true);
        desk.activities.get<Puzzles>().open({6, 5});
        desk.press(Qt::Key_1);
        desk.activities.setHeld(false);
        desk.wait();
        desk.press(Qt::Key_H);
        SHOWS(desk, GameReview::miss(desk.activity().game(), Player::Alice) +
                        " The computer will not go wrong.");
        QVERIFY(desk.find("Try new piles"));
        Game lost{Match(Rules::fourWays(), {15, 14}, Player::Bob)};
        lost.match.play({7, 1});
        QCOMPARE(GameReview::miss(lost, Player::Alice).replace(QChar::Nbsp, u' '),
                 "Letting Bob start loses: from 15 and 14, Bob wins by taking 7 × 15 + 1 × 10.");
    }

    void aWrongTipSaysWhy() {
        Desk desk;
        openPuzzle(desk, "2.1");
        desk.doubleClick("Add one 10");
        desk.click("Check");
        SHOWS(desk, "That wins, but you added 2 coins. Adding one 10 is enough.");
        desk.click("Try new piles");
        QVERIFY(!moverWins(Rules::classic(), desk.piles()));
    }

    void aHintSaysThatItCostsTheStarAndTheToolsAreFree() {
        Desk desk;
        openPuzzle(desk, "1.2");
        desk.click("Hint (costs the star)");
        QVERIFY(desk.find("Hint"));
        solveOnTable(desk);
        QCOMPARE(markOf(desk, "1.2"), "Solved");
        desk.click("Puzzle 1.3");
        desk.click("Group");
        QVERIFY(desk.find("Coins grouped into turns"));
        QVERIFY(!desk.mentions("round"));
        solveOnTable(desk);
        QCOMPARE(markOf(desk, "1.3"), "Solved with a star");
    }

    void eachChapterHasItsOwnFirstHintInWordsAlreadyTaught() {
        QSet<QString> hints;
        Desk desk;
        for (int chapter = 1; chapter <= 6; ++chapter) {
            desk.activities.enter<Puzzles>().open({chapter, 4});
            desk.press(Qt::Key_H);
            hints << desk.activity().notice().text;
        }
        QCOMPARE(hints.size(), 6);
        for (int number = 1; number <= 6; ++number) {
            desk.activities.get<Puzzles>().open({3, number});
            for (int step = 0; step < 3; ++step) {
                step < 2 ? desk.press(Qt::Key_H) : desk.call(Player::Bob);
                QVERIFY2(!(desk.painted().text + desk.unpainted())
                              .contains(QRegularExpression("[Rr]ound|artner")),
                         qPrintable(desk.painted().text));
            }
        }
    }

    void aTipWithNoMoveYetHasAHint() {
        Desk desk;
        desk.activities.enter<Puzzles>().openSet({"Tips", Rules::classic(), Task::Tip, {{{1, 3}}}});
        desk.type("hh");
        SHOWS(desk, "Add one 10 in all.");
    }

    void progressBelongsToASetAndANumberAndAnEditedPositionStartsNew() {
        Desk desk;
        auto& puzzles = desk.activities.enter<Puzzles>();
        PositionSet set{"Monday", Rules::classic(), Task::Call, {{{2, 8}}, {{3, 13}}}};
        puzzles.openSet(set);
        solveOnTable(desk);
        desk.press(Qt::Key_Return);
        solveOnTable(desk);
        QCOMPARE(puzzles.markOf({1, 1}), Puzzles::Mark::New);
        puzzles.openSet({"Friday", set.rules, set.task, set.positions});
        QCOMPARE(puzzles.markOf({0, 1}), Puzzles::Mark::New);
        set.positions[1].piles = {3, 14};
        puzzles.openSet(set);
        QCOMPARE(puzzles.markOf({0, 1}), Puzzles::Mark::Star);
        QCOMPARE(puzzles.markOf({0, 2}), Puzzles::Mark::New);
    }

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
            one.activities.enter<Puzzles>().open({4, 5});
            two.activities.enter<Puzzles>().open({6, 5});
            left = {halfPlay(one), halfPlay(two)};
        }
        Desk desk(home.path());
        auto& puzzles = desk.activities.enter<Puzzles>();
        for (const Puzzles::Id id : {Puzzles::Id{4, 5}, {6, 5}}) {
            puzzles.open(id);
            QCOMPARE(desk.piles(), left.at(id.chapter == 4 ? 0 : 1));
        }
        puzzles.openSet(set);
        const Coins inSet = halfPlay(desk);
        puzzles.openSet({"Y", set.rules, set.task, set.positions});
        puzzles.openSet(set);
        QCOMPARE(desk.piles(), inSet);
        for (int number = 2; number <= 40; ++number) {
            puzzles.open({0, number});
            halfPlay(desk);
        }
        QCOMPARE(puzzles.memory().state.size(), 24 + 3);
    }

    void aClickerAloneWalksAPresentedPuzzleWithoutEarningItsStar() {
        Desk desk;
        desk.click("Present");
        for (int chapter = 1; chapter <= 6; ++chapter) {
            desk.activities.enter<Puzzles>().open({chapter, 2});
            for (int press = 0; press < 12 && !desk.shows("Solved!"); ++press) {
                desk.press(Qt::Key_PageDown);
            }
            QCOMPARE(desk.activities.get<Puzzles>().markOf({chapter, 2}), Puzzles::Mark::Solved);
            desk.press(Qt::Key_PageUp);
            QCOMPARE(desk.activity().match().played(), 0);
        }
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
        SHOWS(desk, "Your first choice · 2 of 6");
    }

    void aTeachersSetIsPlayedEvenWhereWhoeverStartsLoses() {
        Desk desk;
        desk.activities.enter<Puzzles>().openSet({"<i>Monday",
                                                  Rules::twoWays(),
                                                  Task::Win,
                                                  {{{8, 26}, "Does copying work?"}, {{0, 0}}}});
        SHOWS(desk, "Your teacher also asks: Does copying work?");
        desk.wait();
        desk.click("Let Bob start");
        desk.playOut();
        desk.click("Next puzzle");
        desk.click("Bob starts");
        SHOWS(desk, "Solved!");
        desk.click("All puzzles");
        QVERIFY(desk.shows("2 of 2 solved") && desk.shows("<i>Monday"));
        desk.click("The chapters");
        SHOWS(desk, "0 of 36 solved");
    }

    void resultsAreOneRowInWhichNamesStayText() {
        Desk desk;
        desk.activities.enter<Puzzles>().openSet(
            {"=Monday",
             Rules::classic(),
             Task::Call,
             {{{2, 8}}, {{3, 13}}, {{4, 30}}, {{6, 7}}, {{9, 27}}}});
        desk.call(Player::Alice);
        desk.click("Next puzzle");
        desk.press(Qt::Key_H);
        desk.call(Player::Alice);
        desk.click("Next puzzle");
        desk.call(Player::Bob);
        desk.click("Next puzzle");
        desk.call(Player::Bob);
        desk.click("Try new piles");
        desk.call(Player::Alice);
        QCOMPARE(markOf(desk, "3"), "missed");
        desk.click("Copy results");
        SHOWS(desk, "Type your name first, so that your teacher knows whose results these are.");
        desk.type("@Lin");
        desk.press(Qt::Key_Return);
        QCOMPARE(
            QGuiApplication::clipboard()->text(),
            "'@Lin\t'=Monday\tsolved at once\tsolved with help\tmissed\tsolved with help\tnot tried");
        QCOMPARE(desk.flaw(), QString());
    }

    void pickingIntoTheRoundSetAsideDoesNotLockTheGuide() {
        Desk desk;
        openPuzzle(desk, "4.2");
        desk.press(Qt::Key_Return);
        desk.press(Qt::Key_Up, {}, 3);
        desk.press(Qt::Key_Space);
        QCOMPARE(desk.activity().match().played(), 1);
    }

    void aHintAloneKeepsTheTeachersPositionAndIsNoMiss() {
        Desk desk;
        auto& puzzles = desk.activities.enter<Puzzles>();
        const PositionSet set{"7B", Rules::classic(), Task::Call, {{{5, 16}, "Why?"}}};
        puzzles.openSet(set);
        desk.press(Qt::Key_H);
        puzzles.openSet(set);
        SHOWS(desk, "Your teacher also asks: Why?");
        QCOMPARE(puzzles.markOf({0, 1}), Puzzles::Mark::New);
        desk.call(Player::Alice);
        QCOMPARE(puzzles.markOf({0, 1}), Puzzles::Mark::Solved);
    }

    void aClickerShowsTheAnswerToPilesWithNoMove() {
        Desk desk;
        desk.click("Present");
        for (const Task task : {Task::Call, Task::Tip}) {
            desk.activities.enter<Puzzles>().openSet({"7B", Rules::classic(), task, {{{1, 3}}}});
            desk.press(Qt::Key_PageDown);
            SHOWS(desk, "Solved!");
        }
    }

    void aSetWithNoTitleGoesByItsFile() {
        Desk desk;
        auto& puzzles = desk.activities.enter<Puzzles>();
        const PositionSet set{{}, Rules::classic(), Task::Call, {{{2, 8}}}};
        puzzles.openSet(set); // As an upgraded autosave holds it.
        desk.call(Player::Alice);
        puzzles.openSet(set, "monday.coinset");
        QCOMPARE(puzzles.markOf({0, 1}), Puzzles::Mark::Star);
        puzzles.openSet(set, "friday.coinset");
        SHOWS(desk, "friday · 1 of 1");
        QCOMPARE(puzzles.markOf({0, 1}), Puzzles::Mark::New);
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
        QCOMPARE(desk.activity().game(), Game{});
        QVERIFY(!desk.enabled("Undo") && !desk.unpainted().contains("Score: 1"));
        desk.click("Challenge");
        SHOWS(desk, "Streak: 0. Best: 0.");
        desk.click("Puzzles");
        SHOWS(desk, "0 of 36 solved");
    }
};

TEST_AREA(PuzzlesTest)
#include "puzzles_test.moc"
