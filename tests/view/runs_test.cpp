#include "tests/support/area.h"
#include "tests/support/dealing.h"
#include "tests/support/scratch.h"
#include "ui/model/play/play.h"

using namespace coin;

/// Runs, medals, and the step that follows a game.
class RunsTest : public QObject {
    Q_OBJECT

private slots:
    void aRunBelongsToItsPlayerAndItsCoins() {
        const Scratch home;
        {
            Desk desk(home.path());
            deal(desk);
            win(desk, 2);
        }
        Desk desk(home.path(), 2);
        SHOWS(desk, runOf(2));
        deal(desk, {"Two ways"});
        SHOWS(desk, runOf(0));
        desk.playAs("Mia");
        deal(desk);
        SHOWS(desk, runOf(0));
    }

    void aMistakeEndsTheRunOnceItsGameIsLeftEvenAfterUndoAndARestart() {
        const Scratch home;
        {
            Desk desk(home.path());
            deal(desk);
            win(desk, 1);
            desk.click("New deal");
            desk.activities.setHeld(true);
            decide(desk, false);
            SHOWS(desk, runOf(1));
            desk.click("Undo");
        }
        Desk desk(home.path(), 2);
        deal(desk);
        SHOWS(desk, runOf(0));
    }

    void aBlunderAfterTheRightDecisionEndsTheRun() {
        Desk desk;
        deal(desk, {"Four ways", "Perfect"});
        win(desk, 1);
        for (int game = 0; game < 20 && desk.activity().match().winner() == Player::Alice; ++game) {
            desk.click("New deal");
            decide(desk, true);
            desk.playOut(false);
        }
        SHOWS(desk, "Bob wins");
        SHOWS(desk, runOf(0));
    }

    void threeFlawlessWinsEarnAMedalOnce() {
        const Scratch home;
        {
            Desk desk(home.path());
            deal(desk, {"Two ways", "Loses", "Perfect"});
            win(desk, 3);
        }
        Desk desk(home.path(), 2);
        SHOWS(desk, "You won the medal!");
        SHOWS(desk, "Two ways, upside down");
        desk.click("See the last game");
        SHOWS(desk, "Alice wins");
        desk.click("See the result");
        desk.click("New deal");
        SHOWS(desk, "Flawless wins in a row: 3. Best: 3.");
        desk.call(Player::Bob);
        win(desk, 3);
        SHOWS(desk, "A flawless win!");
        desk.click("New game");
        QVERIFY(desk.find("Two ways")
                    ->accessibleDescription()
                    .endsWith("You have won their upside-down medal."));
        QVERIFY(!desk.find("Classic")->accessibleDescription().contains("medal"));
    }

    void aSeatThatChangesHandsTakesNoMedalAlongAndHidesNoMistake() {
        Desk desk;
        deal(desk);
        win(desk, 3);
        desk.click("See the last game");
        desk.chooseForPlayer("Bob", "Human");
        QVERIFY(!desk.find("See the result"));
        QVERIFY(!desk.shows("A point for Alice"));
        deal(desk, {"Computer"});
        desk.activities.setHeld(true);
        decide(desk, false);
        desk.chooseForPlayer("Alice", "Computer");
        QCOMPARE(desk.activities.players().record().runs.first(), (Run{0, 3}));
    }

    void aRightDecisionCannotBeSavedUpPastAWrongOne() {
        Desk desk;
        desk.activities.setHeld(true);
        deal(desk);
        decide(desk, true);
        deal(desk);
        decide(desk, false);
        desk.activities.get<Play>().resume(1);
        desk.click("Skip to the end");
        SHOWS(desk,
              "You began this game before your last mistake, so it does not count for the medal.");
        QCOMPARE(scoreOf(desk), (PerPlayer<Count>{1, 0}));
        QCOMPARE(desk.activities.players().record().runs.first(), Run{});
    }

    void oneFriendsWhyCostsTheOtherNothing() {
        Desk desk(friends({20, 60}, Rules::twoWays()));
        desk.click("Why");
        desk.press(Qt::Key_1);
        QCOMPARE(desk.activity().prompt().practises, (PerPlayer<bool>{true, false}));
        QVERIFY(!desk.find("Every choice"));
    }

    void aPlayerInTheRightHandSeatWinsForThemselves() {
        Desk desk;
        desk.activity().send(
            intent::NewDeal{{Match(Rules::classic(), {}), {{{}, Level::Perfect}, {}}}});
        decide(desk, true);
        desk.playOut();
        QCOMPARE(desk.activities.players().record().runs.value("75,10,115,wins").count, 1);
    }

    void eachWinLeadsToTheNextLevelOrTheNextCoins() {
        Desk desk;
        deal(desk, {"Two ways", "Easy"});
        for (const QString step : {"Try Medium", "Try Perfect", "Try Four ways", "Try Perfect",
                                   "Try Classic, upside down", "Try Two ways, upside down"}) {
            desk.call(Player::Alice);
            QVERIFY(desk.mentions("Next step: "));
            desk.click(step);
        }
        QCOMPARE(desk.activity().rules(), Rules::twoWays(Ending::LastMoveLoses));
    }

    void afterTheHardestCoinsComesTheClimb() {
        Desk desk;
        deal(desk, {"Four ways", "Loses", "Perfect"});
        win(desk, 1);
        desk.click("Try the climb");
        SHOWS(desk, "Stage 1: Classic");
    }

    void coinsWhoseMedalIsWonAreNoNextStep() {
        Desk desk;
        desk.activities.players().editRecord([](PlayerRecord& record) {
            record.runs["25,10,115,wins"] = {0, 3};
        });
        deal(desk);
        win(desk, 1);
        SHOWS(desk, "Next step: coins that make 115 in 4 ways.");
    }

    void twoLossesLeadToTheChapterThatTeachesTheseCoins() {
        Desk desk;
        deal(desk, {"Four ways", "Perfect"});
        for (const bool second : {false, true}) {
            decide(desk, false);
            desk.playOut();
            QCOMPARE(desk.shows("Open chapter 6"), second);
            desk.click(second ? "Open chapter 6" : "New deal");
        }
        SHOWS(desk, "Four ways · 1 of 6");
    }

    void aDecisionOfVersionFiveThatHadYetToCountDoesSoOnce() {
        for (const bool right : {true, false}) {
            const Scratch home;
            std::ignore = home.file(
                "autosave.json",
                fixture("autosave-5.json")
                    .replace(
                        R"("rules":"75,10,115,wins"},"name":"Lin","puzzles":{"1.1":[3,true,0,3]},"streaks":{})",
                        R"("rules":"75,10,115,wins"},"name":"Lin","puzzles":{},"streaks":{"75,10,115,wins":[1,2]})")
                    .replace(R"("deal":970963146,"right":false)",
                             right ? R"("deal":970963146,"right":true)"
                                   : R"("deal":970963146,"right":false)")
                    .replace("[8,27]", right ? "[8,30]" : "[8,27]"));
            Desk desk(home.path());
            desk.click("Play");
            SHOWS(desk, runOf(1));
            desk.playOut();
            SHOWS(desk, runOf(right ? 2 : 0));
            desk.playAs("Mia");
            QCOMPARE(desk.piles(), (Coins{5, 22}));
        }
    }

    void aDealAndItsDecisionOfVersionFiveAreOneGame() {
        const Scratch home;
        const QByteArray friends =
            R"("alice": {"kind": "human"}, "bob": {"kind": "human"}, "piles": [4, 11])";
        std::ignore = home.file(
            "autosave.json",
            R"({"format": "coin-game-autosave", "version": 5, "activities": {"play": {"place": {}, "list": [
              {"deal": 7, "counts": false, "decider": "alice", "ended": false, "game": {)" +
                friends + R"(}},
              {"deal": 7, "counts": false, "ended": false, "game": {)" +
                friends + R"(, "first": "bob", "moves": [[1, 4]]}}]}}})");
        Desk desk(home.path());
        QCOMPARE(desk.activities.get<Play>().session().history().entries().size(), 1U);
        desk.playOut();
        SHOWS(desk, "A point for Alice");
        desk.press(Qt::Key_Z, Qt::ControlModifier, 3);
        SHOWS(desk, "Alice decides");
    }
};

TEST_AREA(RunsTest)
#include "runs_test.moc"
