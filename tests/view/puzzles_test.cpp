#include "engine/decision.h"
#include "engine/solver.h"
#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/solving.h"
#include "ui/model/puzzles/puzzles.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/why/why_view.h"

using namespace coin;

class PuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void aMissedPuzzleCanBeTriedAgainForNoStarAndTheButtonsKeepTheirPlaces() {
        Desk desk;
        const auto placeOfNext = [&] {
            settleLayouts();
            const QWidget* next = desk.find("Next puzzle");
            return next->mapTo(&desk.window, next->rect().center());
        };
        openPuzzle(desk, "1.1");
        desk.call(Player::Alice);
        const QPoint place = placeOfNext();
        desk.click("Next puzzle");
        const Coins piles = desk.piles();
        desk.call(Player::Bob);
        desk.click("Try these again");
        QCOMPARE(desk.piles(), piles);
        SHOWS(desk, "This try is practice, for no star.");
        desk.call(Player::Alice);
        QCOMPARE(desk.activities.get<Puzzles>().markOf({1, 2}), Mark::Solved);
        QCOMPARE(placeOfNext(), place);
    }

    void aPuzzleOpensUngrouped() {
        Desk desk;
        desk.click("Group");
        openPuzzle(desk, "1.1");
        QVERIFY(!desk.activity().reveals().grouped);
        desk.click("Group");
        QVERIFY(desk.activity().reveals().grouped);
        openPuzzle(desk, "2.1");
        QVERIFY(!desk.activity().reveals().grouped);
    }

    void allThirtySixAreSolvedThroughTheWindow() {
        Desk desk;
        desk.click("Puzzles");
        desk.click("Go on with 1.1");
        for (int puzzle = 0; puzzle < 36; ++puzzle) {
            const Chapter chapter = Chapter::numbered(puzzle / 6 + 1);

            SHOWS(desk, QString("%1 · %2 of 6").arg(chapter.title).arg(puzzle % 6 + 1));
            QVERIFY(desk.find("Explanation"));
            if (!chapter.idea.isEmpty()) {
                QCOMPARE(desk.shows(chapter.idea), puzzle % 6 == 0);
            }
            QVERIFY(!desk.mentions("will win"));
            QVERIFY(!desk.find("Every choice"));
            QVERIFY(!desk.shown<WhyView>());
            solveOnTable(desk);
            SHOWS(desk, puzzle % 6 == 5 ? "6 of 6 stars" : "You have won this puzzle's star.");
            desk.press(Qt::Key_Return);
        }
        SHOWS(desk, "Stage 1: Classic");
        desk.click("Puzzles");
        SHOWS(desk, "36 of 36 solved");
    }

    void theFirstRoundIsWatchedBeforePartnersAreNamed() {
        Desk desk;
        openPuzzle(desk, "4.1");
        desk.type("12");
        SHOWS(desk, "Watch Bob first Then you complete the round. Let Bob start");
        desk.click("Let Bob start");
        desk.wait();
        SHOWS(desk, "Which way completes the round?");
        QVERIFY(!desk.mentions("partner"));
        const bool bobTookFirst = desk.activity().match().moveAt(0) == Coins{1, 9};
        desk.press(bobTookFirst ? Qt::Key_1 : Qt::Key_2);
        SHOWS(
            desk,
            QString(
                "That is not the partner. The two turns would take %1, and a round takes 4 × 25 + 13 × 10.")
                .arg(bobTookFirst ? "2 × 25 + 18 × 10" : "6 × 25 + 8 × 10"));
        desk.press(bobTookFirst ? Qt::Key_2 : Qt::Key_1);
        SHOWS(desk,
              "Answer a way with its partner, and the last turn of the round is always yours.");

        desk.click("Next puzzle");
        desk.type("123");
        QVERIFY(desk.activity().deciding());
        desk.click("Set a round aside");
        desk.press(Qt::Key_1);
        desk.wait();
        SHOWS(desk, "Now comes the round that you set aside. Answer with the partner.");
        desk.playOut();
        QCOMPARE(markOf(desk, "4.2"), "Solved with a star");
    }

    void aMissIsShownBesideTheWinningDecisionAndThreeInARowEarnTheStar() {
        Desk desk;
        openPuzzle(desk, "4.4");
        desk.press(Qt::Key_1);
        desk.playOut();
        SHOWS(desk, "Every choice from 10 and 44, played out");
        QVERIFY(desk.find("Every choice")
                    ->accessibleDescription()
                    .contains(
                        "The choice that was made, which loses: Alice takes one 25 and nine 10s."));
        SHOWS(desk, "lets Bob start");
        desk.click("Try new piles");
        QVERIFY(desk.piles() != (Coins{10, 44}));
        QVERIFY(isSharp(Rules::twoWays(), desk.piles()));
        solveOnTable(desk);
        const Coins solved = desk.activity().match().start();
        SHOWS(desk, "1 of 3 right in a row, for the star.");
        desk.click("Another like it");
        QVERIFY(desk.piles() != solved);
        desk.type("hh");
        SHOWS(desk, "This try is practice, for no star.");
        for (int right = 0; right <= 3; ++right) {
            solveOnTable(desk);
            QCOMPARE(desk.shows("You have won this puzzle's star."), right == 3);
            desk.click("Another like it");
        }
        QCOMPARE(markOf(desk, "4.4"), "Solved with a star");
    }

    void aLaterSlipIsNotGivenAwayAndIsThenShown() {
        Desk desk;
        openPuzzle(desk, "4.5");
        desk.press(Qt::Key_2);
        desk.playOut(false);
        const Match& match = desk.activity().match();
        const Count slip = match.losingTurn().value();
        SHOWS(desk, "Every choice from " + Sentences::piles(match.pilesAt(slip)) + ", played out");
        QVERIFY(slip > 0);
        QVERIFY(!desk.shows("lets Bob start"));
        QCOMPARE(desk.turnRow().filter("let the win go").size(), 1);
        desk.activities.get<Puzzles>().send(intent::OpenPuzzle{{4, 6}});
        desk.takeWay(false);
        desk.wait();
        SHOWS(desk, "Get it right first time to win the star.");
    }

    void aMissedPuzzleDoesNotComeBackWithTheSamePiles() {
        Desk desk;
        openPuzzle(desk, "1.1");
        desk.call(Player::Bob);
        SHOWS(desk, "With piles of 2 and 8: 2 turns is even, so whoever goes second wins.");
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
        desk.activities.get<Puzzles>().send(intent::OpenPuzzle{{6, 5}});
        desk.press(Qt::Key_1);
        desk.activities.setHeld(false);
        desk.wait();
        desk.type("hh");
        SHOWS(desk, "You chose");
        SHOWS(desk, "This game can no longer be won: the computer will not go wrong.");
        QVERIFY(desk.find("Try new piles"));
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

    void theFirstHintIsFreeAndSaysWhatTheSecondCosts() {
        Desk desk;
        openPuzzle(desk, "3.2");
        desk.click("Hint");
        QVERIFY(desk.announced().endsWith("If you show the answer, this try wins no star."));
        solveOnTable(desk);
        QCOMPARE(markOf(desk, "3.2"), "Solved with a star");
    }

    void theSecondHintCostsTheFirstTryAndTheToolsAreFree() {
        Desk desk;
        openPuzzle(desk, "1.2");
        desk.type("hh");
        solveOnTable(desk);
        QCOMPARE(markOf(desk, "1.2"), "Solved");
        desk.click("Puzzle 1.3");
        desk.click("Group");
        QCOMPARE(desk.turnRow().first(), "A turn: one 75 and four 10s.");
        QVERIFY(!desk.mentions("round"));
        solveOnTable(desk);
        QCOMPARE(markOf(desk, "1.3"), "Solved with a star");
    }

    void eachMethodHasItsOwnFirstHintInWordsAlreadyTaught() {
        QSet<QString> hints;
        Desk desk;
        for (int chapter = 1; chapter <= 6; ++chapter) {
            desk.activities.enter<Puzzles>().send(intent::OpenPuzzle{{chapter, 4}});
            desk.press(Qt::Key_H);
            hints << desk.activity().prompt().hint;
        }
        QCOMPARE(hints.size(), 5); // Chapters 4 and 6 have one method.
        for (int number = 1; number <= 6; ++number) {
            desk.activities.get<Puzzles>().send(intent::OpenPuzzle{{3, number}});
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

    void aClickerAloneWalksAPresentedPuzzleWithoutEarningItsStar() {
        Desk desk;
        desk.click("Present");
        for (int chapter = 1; chapter <= 6; ++chapter) {
            desk.activities.enter<Puzzles>().send(intent::OpenPuzzle{{chapter, 2}});
            for (int press = 0; press < 12 && !desk.shows("Solved!"); ++press) {
                desk.press(Qt::Key_PageDown);
            }
            QCOMPARE(desk.activities.get<Puzzles>().markOf({chapter, 2}), Mark::Solved);
            desk.press(Qt::Key_PageUp);
            QCOMPARE(desk.activity().match().played(), 0);
        }
    }

    void aHintNamesNoWinnerBeforeTheChoiceAndStaysWhileItIsFollowed() {
        Desk desk;
        openPuzzle(desk, "1.1");
        desk.type("hh");
        SHOWS(desk, "With piles of 2 and 8: 2 turns is even, so whoever goes second wins.");
        QVERIFY(!desk.mentions("Bob wins") && !desk.mentions("Your turn"));
        openPuzzle(desk, "2.6");
        desk.type("hh2");
        SHOWS(desk, "Add one 75 and four 10s in all.");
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

    void theArrowsAndEnterOpenAnyPuzzle() {
        Desk desk;
        desk.press(Qt::Key_2, Qt::ControlModifier);
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return}) {
            desk.press(key);
        }
        SHOWS(desk, "Your first choice · 2 of 6");
    }

    void pickingIntoTheRoundSetAsideDoesNotLockTheGuide() {
        Desk desk;
        openPuzzle(desk, "4.2");
        desk.press(Qt::Key_Return);
        desk.press(Qt::Key_Up, {}, 3);
        desk.press(Qt::Key_2);
        QCOMPARE(desk.activity().match().played(), 1);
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

    void chapterFiveShowsKeepingARoundBack() {
        Desk desk;
        openPuzzle(desk, "5.4");
        desk.click("Set a round aside");
        SHOWS(desk, "No more can go, or the piles would be too small for a turn.");
        solveOnTable(desk);
        QCOMPARE(markOf(desk, "5.4"), "Solved with a star");
    }
};

TEST_AREA(PuzzlesTest)
#include "puzzles_test.moc"
