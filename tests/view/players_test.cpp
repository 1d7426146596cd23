#include "tests/support/area.h"
#include "tests/support/scratch.h"
#include "tests/support/solving.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/play/play.h"
#include "ui/model/text/fill.h"

using namespace coin;

/// Who sits at the table, and under what name.
class PlayersTest : public QObject {
    Q_OBJECT

private slots:
    void escapeClosesTheChooserOverALesson() {
        Desk desk;
        auto& lessons = desk.activities.enter<Lessons>();
        lessons.openLesson(1, 4);
        desk.choose("Who is playing?");
        SHOWS(desk, "Who is playing?");
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.shows("Who is playing?"));
        QCOMPARE(lessons.step(), 4);
    }

    void whatOpensAGameOrAPageClosesTheChooser() {
        Desk desk;
        desk.choose("Who is playing?");
        desk.press(Qt::Key_N, Qt::ControlModifier);
        SHOWS(desk, "New game");
        QVERIFY(!desk.shows("Who is playing?"));
        desk.choose("Who is playing?");
        desk.window.files().open(versusComputer({7, 30}), {}, Use::AsSaved);
        SHOWS(desk, "Alice will win");
    }

    void aPupilsSetOffersNoNameThoughTheChooserWasOpen() {
        Desk desk;
        desk.playAs("Mia");
        desk.window.files().open(PositionSet{.title = "7B", .positions = {{{1, 4}}}}.forPupils(),
                                 {}, Use::AsSaved);
        desk.activities.enter<Play>();
        desk.choose("Who is playing?");
        desk.press(Qt::Key_2, Qt::ControlModifier);
        desk.press(Qt::Key_Return);
        SHOWS(desk, "Choose your name in the list, or type it.");
    }

    void aFirstNameIsAskedWhetherItKeepsWhatAliceHasWon() {
        for (const bool keeps : {true, false}) {
            Desk desk;
            desk.playOut();
            desk.choose("Who is playing?");
            desk.typePlayer("Sam");
            SHOWS(desk, "Does Sam keep what Alice has won?");
            desk.click(keeps ? "Keep it" : "Start from nothing");
            SHOWS(desk, keeps ? "Sam wins" : "Sam will win");
            QCOMPARE(desk.activity().prompt().score.value().alice, keeps ? 1 : 0);
            desk.playAs("Alice");
            QCOMPARE(desk.activity().prompt().score.value().alice, keeps ? 0 : 1);
        }
    }

    void aFriendsFirstNameCanKeepWhatBobHasWon() {
        Desk desk(friends({2, 8}));
        desk.playOut();
        desk.chooseForPlayer("Bob", "Choose the player…");
        desk.typePlayer("Omar");
        SHOWS(desk, "Does Omar keep what Bob has won?");
        desk.press(Qt::Key_Escape);
        SHOWS(desk, "Who is the other player?");
        desk.press(Qt::Key_Return, {}, 2);
        SHOWS(desk, "Omar wins");
    }

    void aPupilsSetNeverAsksWhetherANameKeepsAnything() {
        Desk desk;
        desk.playOut();
        desk.window.files().open(PositionSet{.title = "7B", .positions = {{{1, 4}}}}.forPupils(),
                                 {}, Use::AsSaved);
        desk.typePlayer("Alice");
        desk.choose("Who is playing?");
        desk.typePlayer("Sam");
        QVERIFY(desk.find("Sam starts"));
    }

    void nothingIsPlayedBehindTheChooser() {
        Desk desk(Game{Match(Rules::classic(), {5, 22})});
        desk.setPace(Pace::Slow);
        desk.press(Qt::Key_Space);
        desk.choose("Who is playing?");
        desk.setPace(Pace::Instant);
        desk.wait();
        QVERIFY(!desk.enabled("Undo"));
        QCOMPARE(desk.piles(), (Coins{4, 18}));
    }

    void theComputerTakesNoFriendsName() {
        Desk desk({Match(Rules::classic(), {5, 22}), {{}, {"Uma", {}}}});
        desk.chooseForPlayer("Uma", "Computer");
        QCOMPARE(desk.activity().game().name(Player::Bob), "Bob");
    }

    void aNameIsTheSameInEveryActivityAndAfterARestart() {
        const Scratch home;
        {
            Desk desk(home.path());
            desk.click("Climb");
            desk.click("Alice");
            desk.typePlayer("Mia");
        }
        Desk desk(home.path());
        desk.click("Play");
        SHOWS(desk, "Mia will win");
        openPuzzle(desk, "1.1");
        QVERIFY(desk.find("Mia starts"));
    }

    void theChooserTakesTypingWhenTheMenuOpensItAfterAGame() {
        Desk desk;
        desk.click("Climb");
        desk.press(Qt::Key_2);
        desk.playOut();
        desk.press(Qt::Key_G, Qt::AltModifier);
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_W);
        SHOWS(desk, "Who is playing?");
        desk.type("Mia");
        desk.press(Qt::Key_Return);
        SHOWS(desk, "Mia, who should start so that you win?");
    }

    void theChooserRefusesAnEmptyNameAndATakenOne() {
        Desk desk;
        desk.playAs("Mia");
        desk.chooseForPlayer("Mia", "Choose the player…");
        desk.click("New player");
        SHOWS(desk, "Type a name first.");
        desk.retype("Name", "MIA");
        desk.click("New player");
        SHOWS(
            desk,
            "There is a player called “Mia” already. Choose them in the list, or type another name.");
        desk.click("Rename");
        desk.typePlayer("bob");
        SHOWS(desk, "There is a player called “Bob” already. Type another name.");
        desk.typePlayer("Maya");
        desk.click("Play");
        SHOWS(desk, "Maya will win");
    }

    void oneOfTwoHundredIsFoundByMouseOrByTyping() {
        Desk desk;
        for (int pupil = 1; pupil <= 200; ++pupil) {
            desk.activities.players().add(QString("Pupil %1").arg(pupil));
        }
        desk.choose("Who is playing?");
        desk.clickName("Pupil 170");
        desk.click("Play");
        SHOWS(desk, "Pupil 170 will win");
        desk.choose("Who is playing?");
        desk.type("l 99");
        desk.press(Qt::Key_Down);
        desk.press(Qt::Key_Return);
        SHOWS(desk, "Pupil 99 will win");
    }

    void removeAsksFirstAndNamesWhatWillGo() {
        Desk desk;
        desk.playAs("Mia");
        desk.playOut();
        openPuzzle(desk, "1.1");
        desk.call(Player::Alice);
        desk.click("Mia");
        QCOMPARE(
            Desk::withFiles([&] { desk.click("Remove"); }, {}, "Remove"),
            QStringList{
                "Remove “Mia”? This cannot be undone, and all of this goes too:\n\n• Puzzles, with 1 star\n• Games, scores and medals in Play"});
        desk.click("Back");
        QVERIFY(desk.find("Alice starts"));
    }

    void theNamesInAFileAddNoPlayer() {
        Desk desk;
        desk.playAs("Mia");
        desk.play({Match(Rules::classic(), {1, 4}), {{"Lin", {}}, {{}, Level::Perfect}}});
        desk.playOut();
        SHOWS(desk, "Lin wins");
        QCOMPARE(desk.activity().prompt().score, (PerPlayer<Count>{1, 0}));
        QVERIFY(!desk.activities.players().roster().find("Lin"));
        desk.click("New deal");
        QVERIFY(desk.find("Mia starts"));
    }

    void eachPlayerHasATableOfTheirOwn() {
        const Scratch home;
        {
            Desk desk(home.path());
            desk.playAs("Mia");
            desk.play({Match(Rules::classic(), {9, 40}), desk.activities.players().seated({})});
            desk.press(Qt::Key_Space);
        }
        Desk desk(home.path());
        desk.playAs("Leo");
        SHOWS(desk, "Leo will win");
        QCOMPARE(desk.piles(), (Coins{5, 22}));
        QVERIFY(!desk.enabled("Undo"));
        desk.playAs("Mia");
        QCOMPARE(desk.piles(), (Coins{8, 36}));
    }

    void aBegunGameKeepsItsNamesWhenTwoFriendsChangePlaces() {
        Desk desk;
        desk.duel("Mia", "Omar");
        desk.play({Match(Rules::classic(), {9, 40}), desk.activities.players().seated({})});
        desk.press(Qt::Key_Space);
        const Game begun = desk.activity().game();
        desk.chooseForPlayer("Omar", "Choose the player…");
        desk.typePlayer("Mia");
        QCOMPARE(desk.activity().game(),
                 (Game{Match(Rules::classic(), {9, 40}), {{"Omar", {}}, {"Mia", {}}}}));
        desk.playAs("Mia");
        QCOMPARE(desk.activity().game(), begun);
    }

    void anotherFriendTakesASeatOnlyBeforeTheGameBegins() {
        Desk desk(friends({9, 40}));
        desk.chooseForPlayer("Bob", "Choose the player…");
        desk.typePlayer("Omar");
        QVERIFY(!desk.enabled("Undo"));
        desk.press(Qt::Key_Space);
        desk.chooseForPlayer("Omar", "Choose the player…");
        desk.typePlayer("Zoe");
        SHOWS(desk, "The game that you had begun waits under Game → Recent games.");
        QCOMPARE(desk.activity().game().name(Player::Bob), "Zoe");
        desk.choose("Recent games/Alice against Omar");
        desk.playOut();
        desk.click("New deal");
        QVERIFY(desk.find("Omar starts"));
    }

    void aNewcomerGetsTheCoinsThatWereSetUpButNoGameThatHasBegun() {
        for (const bool begun : {false, true}) {
            Desk desk;
            desk.activity().send(intent::NewDeal{versusComputer({}, Rules::fourWays())});
            desk.press(Qt::Key_5, {}, begun ? 1 : 0);
            desk.choose("Who is playing?");
            desk.typePlayer("Leo");
            QCOMPARE(desk.activity().rules(), begun ? Rules::classic() : Rules::fourWays());
            QCOMPARE(desk.activity().game().name(Player::Alice), "Leo");
        }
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
            desk.chooseForPlayer("Alice", "Choose the player…");
            desk.typePlayer(name);
            SHOWS(desk, name + " will win");
            desk.click("Why");
            SHOWS(
                desk,
                fill("%1 takes the first of these turns, and the last. 1 turn is odd, so %1 wins.",
                     name));
            desk.press(Qt::Key_Space);
            QVERIFY(desk.announced().startsWith(name + " took one 75 and four 10s"));
            desk.click("Climb");
            SHOWS(desk, name + " starts");
        }
    }
};

TEST_AREA(PlayersTest)
#include "players_test.moc"
