#include "engine/solver.h"
#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "ui/model/autosave/autosave.h"
#include "ui/model/session/game_review.h"
#include "ui/model/text/sentences.h"

using namespace coin;

class ChallengeTest : public QObject {
    Q_OBJECT

private slots:
    void aStreakStopsGrowingAtThreeRoundsAndARecordIsMarked() {
        Desk desk;
        desk.challenge(versusComputer({}));
        for (int streak = 1; streak <= 12; ++streak) {
            QCOMPARE(timesFits(Rules::classic().round(), desk.piles()),
                     std::min((streak + 1) / 2, 3));
            desk.call(Player::Alice);
            SHOWS(desk, "New record!");
            SHOWS(desk, QString("Streak: %1. Best: %1.").arg(streak));
            desk.press(Qt::Key_Return);
        }
        desk.call(Player::Bob);
        SHOWS(desk, "Streak: 0. Best: 12.");
        desk.press(Qt::Key_Return);
        desk.call(Player::Alice);
        SHOWS(desk, "Streak: 1. Best: 12.");
        QVERIFY(!desk.mentions("record"));
    }

    void itOpensOnTheClimbAndPredictsOnceAForcedGameIsDecided() {
        Desk desk;
        desk.click("Challenge");
        desk.wait();
        SHOWS(desk, "Stage 1: Classic");
        SHOWS(desk, "Who should start? Choose so that Alice wins. 1 Alice starts 2 Bob starts");
        QCOMPARE(desk.turnRow(), QStringList{"The first turn. who starts?"});
        desk.setPace(Pace::Slow);
        desk.click("Bob starts");
        QVERIFY(desk.mentions("will win"));
    }

    void tenOutOfTenIsAnOccasion() {
        Desk desk;
        desk.click("Challenge");
        for (int stage = 1; stage <= 10; ++stage) {
            QVERIFY(desk.mentions(QString("Stage %1:").arg(stage)));
            desk.call(Player::Alice);
            QCOMPARE(desk.shows("Ten out of ten! That is your best so far."), stage == 10);
            desk.press(Qt::Key_Return);
        }
        SHOWS(desk, "Stage 1: Classic");
    }

    void theThirdMissEndsTheClimbAndNamesAChapter() {
        Desk desk;
        desk.click("Challenge");
        for (const QChar result : QString("wwxwxx")) {
            desk.press(Qt::Key_Return);
            desk.call(result == u'w' ? Player::Alice : Player::Bob);
        }
        SHOWS(desk, "3 of 10 stages won That is your best so far.");
        SHOWS(desk, "You first missed stage 3, which chapter 5 of the puzzles teaches.");
        desk.click("Open chapter 5");
        SHOWS(desk, "Upside down · 1 of 6");
    }

    void nothingTakesAMissBackOrDealsAStageAgain() {
        const Scratch home;
        Coins second;
        {
            Desk desk(home.path());
            desk.click("Challenge");
            desk.call(Player::Bob);
            desk.press(Qt::Key_Z, Qt::ControlModifier, 9);
            desk.press(Qt::Key_Return);
            second = desk.piles();
            desk.challenge(versusComputer({}, Rules::twoWays()));
        }
        Desk one(home.path());
        one.click("Coins and opponent");
        one.click("The climb");
        one.retype("First player's name", "Mia");
        one.click("Start");
        SHOWS(one, "Misses: 1 of 3");
        QCOMPARE(one.piles(), second);
        one.store->finish();
        Desk two(home.path(), 2);
        one.setPace(Pace::Slow);
        one.press(moverWins(Rules::classic(), second) ? Qt::Key_2 : Qt::Key_1);
        one.activities.setHeld(true);
        one.store->finish();
        two.call(Player::Alice);
        two.store->finish();
        EVENTUALLY((two.wait(), two.shows("Misses: 2 of 3")));
    }

    void aMissIsWorkedFromThePilesDealt() {
        for (const Rules& rules : {Rules::classic(), Rules::twoWays(Ending::LastMoveLoses)}) {
            Desk desk;
            desk.challenge(versusComputer({}, rules));
            const QString dealt = Sentences::piles(desk.piles());
            desk.call(Player::Bob);
            SHOWS(desk, "Bob wins");
            SHOWS(desk, GameReview::miss(desk.activity().game(), Player::Alice));
            desk.click("Why");
            QVERIFY(desk.find("The working")->accessibleDescription().contains(dealt));
            desk.press(Qt::Key_Return);
            QVERIFY(desk.activity().deciding());
        }
    }

    void itsOwnSetUpChoosesTheRunAndEachWaits() {
        Desk desk(friends({10, 40}, Rules::fourWays()));
        desk.challenge(versusComputer({}));
        desk.call(Player::Alice);
        desk.press(Qt::Key_Return);
        const Coins dealt = desk.piles();
        const auto setUp = [&](const QStringList& choices) {
            desk.press(Qt::Key_N, Qt::ControlModifier);
            QVERIFY(!desk.find("Deal for me"));
            for (const QString& choice : choices) {
                desk.click(choice);
            }
            desk.click("Start");
        };
        setUp({"Two ways"});
        SHOWS(desk, "Streak: 0. Best: 0.");
        QCOMPARE(desk.activity().rules(), Rules::twoWays());
        setUp({"A friend"});
        SHOWS(desk, "Alice, how do you win?");
        setUp({"Classic", "Computer"});
        SHOWS(desk, "Streak: 1. Best: 1.");
        QCOMPARE(desk.piles(), dealt);
        QCOMPARE(desk.activities.ownGame(), friends({10, 40}, Rules::fourWays()));
    }

    void anAnswerThatAClickerShowsIsAMiss() {
        Desk desk;
        desk.challenge(versusComputer({}, Rules::twoWays()));
        desk.click("Present");
        for (int press = 0; press < 20 && !desk.activity().match().over(); ++press) {
            desk.press(Qt::Key_PageDown);
        }
        SHOWS(desk, "The answer was shown, so this game is a miss.");
        SHOWS(desk, "Streak: 0. Best: 0.");
    }

    void aClickerDoesNotSaveAStreakFromALostGame() {
        Desk desk;
        desk.challenge(versusComputer({}, Rules::twoWays()));
        desk.call(Player::Alice);
        desk.press(Qt::Key_Return);
        moverWins(Rules::twoWays(), desk.piles()) ? desk.press(Qt::Key_3) : desk.takeWay(false);
        desk.click("Present");
        for (int press = 0; press < 20 && !desk.activity().match().over(); ++press) {
            desk.press(Qt::Key_PageDown);
        }
        SHOWS(desk, "Streak: 0. Best: 1.");
    }

    void aMatchBelongsToItsPairAndWaitsForThem() {
        const Scratch home;
        const Game first{Match(Rules::classic(), {}), {{"Sam", {}}, {"Sara", {}}}};
        {
            Desk desk(home.path());
            desk.challenge(first);
            desk.call(Player::Bob);
            desk.challenge({first.match, {{"Tom", {}}, {"Uma", {}}}});
        }
        Desk desk(home.path());
        SHOWS(desk, "Misses: Tom 0, Uma 0");
        desk.challenge(first);
        SHOWS(desk, "Choose so that Sara wins.");
        SHOWS(desk, "Misses: Sam 1, Sara 0");
    }

    void theComputerTakesNoFriendsName() {
        for (const auto& [human, computer] : {std::pair("Tom", "Bob"), std::pair("Bob", "Alice")}) {
            Desk desk({Match(Rules::classic(), {}), {{human, {}}, {"Uma", {}}}});
            desk.click("Challenge");
            QCOMPARE(desk.activity().game().name(Player::Alice), human);
            QCOMPARE(desk.activity().game().name(Player::Bob), computer);
        }
    }

    void anUndecidedChallengeRevealsAndRewritesNothing() {
        Desk desk;
        desk.challenge(versusComputer({}, Rules::twoWays()));
        QCOMPARE(desk.activity().game().seats.bob.computer, Level::Perfect);
        for (const bool chosen : {false, true}) {
            desk.press(Qt::Key_3, {}, chosen ? 1 : 0);
            desk.wait();
            const Game before = desk.activity().game();
            for (const char* control : {"Undo", "Hint", "Prediction", "Group into turns", "Bob"}) {
                QVERIFY2(!desk.enabled(control), control);
            }
            desk.type("phhg");
            for (const Intent& intent : std::vector<Intent>{
                     intent::Undo{}, intent::GoToTurn{0}, intent::SetPiles{{1, 9}},
                     intent::SetSeat{Player::Bob, {}}, intent::Restart{Player::Bob}}) {
                desk.activity().send(intent);
            }
            QCOMPARE(desk.activity().game(), before);
            QVERIFY(!desk.mentions("will win") && !desk.mentions("partner") &&
                    !desk.unpainted().contains("which"));
        }
    }

    void aDecidedChallengeCanBeReviewedButNotPlayedAgain() {
        Desk desk;
        desk.click("Challenge");
        desk.call(Player::Alice);
        const Game decided = desk.activity().game();
        desk.press(Qt::Key_Z, Qt::ControlModifier, 20);
        desk.press(Qt::Key_Space);
        desk.wait();
        QVERIFY(desk.activity().match().played() < 2);
        QVERIFY(desk.shows("Looking back") && !desk.mentions("Your turn"));
        desk.press(Qt::Key_Y, Qt::ControlModifier, 20);
        QCOMPARE(desk.activity().game(), decided);
        SHOWS(desk, "Well won");
    }

    void redoReturnsToANewGameBegunFromAChallenge() {
        Desk desk;
        desk.click("Challenge");
        desk.call(Player::Alice);
        desk.play(friends({7, 30}));
        desk.press(Qt::Key_Space);
        desk.press(Qt::Key_Z, Qt::ControlModifier, 2);
        desk.press(Qt::Key_Y, Qt::ControlModifier, 2);
        QCOMPARE(desk.piles(), (Coins{6, 26}));
    }

    void friendsAreLedToAShootOutAndTakeTurnsToDecideFirst() {
        Desk desk({Match(Rules::classic(), {1, 4}), {{"Mia", {}}, {"Max", {}}}});
        desk.press(Qt::Key_Space);
        desk.click("Play a match");
        // Mia wins every game, so Max misses whenever he decides.
        for (const QString decider : {"Mia", "Max", "Max", "Mia", "Mia", "Max"}) {
            desk.press(Qt::Key_Return);
            SHOWS(desk, "Choose so that " + decider + " wins.");
            desk.call(Player::Alice);
        }
        SHOWS(desk, "Mia wins the match");
        SHOWS(desk, "Misses: Mia 0, Max 3");
        desk.click("New match");
        for (const Player decider :
             {Player::Bob, Player::Alice, Player::Alice, Player::Bob, Player::Bob, Player::Alice}) {
            desk.press(Qt::Key_Return);
            QCOMPARE(desk.activity().match().mover(), decider);
            desk.call(other(decider));
        }
        SHOWS(desk, "The match is a draw");
    }

    void theSetUpKnowsPlaysFriend() {
        Desk desk({Match(Rules::classic(), {1, 4}), {{"Mia", {}}, {"Max", {}}}});
        desk.click("Challenge");
        desk.click("Coins and opponent");
        desk.click("A friend");
        desk.click("Start");
        QCOMPARE(desk.activity().game().seats, (PerPlayer<Seat>{{"Mia", {}}, {"Max", {}}}));
    }

    void aLossInOneWindowEndsTheStreakInTheOther() {
        const Scratch home;
        {
            Desk desk(home.path());
            desk.challenge(versusComputer({}));
            desk.call(Player::Alice);
            desk.press(Qt::Key_Return);
        }
        {
            Desk one(home.path());
            Desk two(home.path(), 2);
            one.call(Player::Bob);
            one.store->finish();
            two.click("Challenge");
            EVENTUALLY(two.shows("Streak: 0. Best: 1."));
        }
        Desk desk(home.path());
        SHOWS(desk, "Streak: 0. Best: 1.");
    }

    void theWaysKeepTheirPlacesAfterTheDecision() {
        for (const Rules& rules : {Rules::twoWays(), Rules::fourWays()}) {
            Desk desk;
            desk.challenge(friends({}, rules));
            const auto place = [&] {
                settleLayouts();
                const QWidget* way =
                    desk.find("Take " + Sentences::wayInFull(rules, rules.ways().back()));
                return way->mapTo(&desk.window, way->rect().center());
            };
            const QPoint before = place();
            desk.click("Let Bob start");
            QVERIFY((place() - before).manhattanLength() < 20);
        }
    }

    void aMissNamesTheWayThatWouldHaveWon() {
        Game lost{Match(Rules::twoWays(), {3, 23})};
        lost.match.play({1, 9});
        QCOMPARE(
            GameReview::miss(lost, Player::Alice).simplified(),
            "Taking 1 × 25 + 9 × 10 on turn 1 loses: it leaves 2 and 14, where Bob wins by taking 1 × 25 + 9 × 10. Taking 3 × 25 + 4 × 10 would have won.");
    }
};

TEST_AREA(ChallengeTest)
#include "challenge_test.moc"
