#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "ui/model/activities.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/play/play.h"
#include "ui/model/puzzles/puzzles.h"

#include <QDir>
#include <QLockFile>

using namespace coin;

namespace {

Game namedGame(const QString& name, Coins piles) {
    return {Match(Rules::classic(), piles), {{name, {}}, {}}};
}

QStringList recentNames(const Desk& desk) {
    const Play& play = desk.activities.get<Play>();
    QStringList names;
    for (const std::size_t index : play.recentGames()) {
        names << play.session().history().entries()[index].game.name(Player::Alice);
    }
    return names;
}

} // namespace

class AutosaveTest : public QObject {
    Q_OBJECT

private slots:
    void versionOneOpensWholeAndStaysWholeOnceSavedAgain() {
        const Scratch scratch;
        std::ignore = scratch.file("autosave.json", fixture("autosave-1.json"));
        std::ignore = scratch.file("settings.json", fixture("settings-1.json"));
        for (int start = 0; start < 2; ++start) {
            Desk desk(scratch.path());
            SHOWS(desk, "Streak: 2. Best: 7.");
            QCOMPARE(desk.piles(), (Coins{9, 31}));
            desk.click("Play");
            QCOMPARE(desk.activity().game().name(Player::Alice), "Lin");
            QCOMPARE(desk.activity().prompt().score, (PerPlayer<Count>{3, 1}));
            desk.click("More 10s");
            desk.click("Challenge");
        }
    }

    void versionThreeOpensWhole() {
        const Scratch scratch;
        std::ignore = scratch.file("autosave.json", fixture("autosave-3.json"));
        Desk desk(scratch.path());
        auto& puzzles = desk.activities.get<Puzzles>();
        QCOMPARE(desk.piles(), (Coins{7, 40}));
        desk.playOut();
        QCOMPARE(puzzles.markOf({4, 4}), Puzzles::Mark::Solved); // It had a hint.
        QCOMPARE(puzzles.markOf({1, 1}), Puzzles::Mark::Star);
        QCOMPARE(puzzles.markOf({0, 1}), Puzzles::Mark::Star);
        puzzles.send(intent::OpenPuzzle{{4, 5}});
        QCOMPARE(desk.piles(), (Coins{11, 45}));
        desk.click("Challenge");
        QCOMPARE(desk.piles(), (Coins{8, 21}));
        desk.click("Class");
        SHOWS(desk, "From loop to formula · Let the computer play");
        SHOWS(desk, "Bob took one 75 and four 10s, leaving 3 and 8.");
    }

    void marksOfVersionTwoStayOnTheirNumbersThoughThePilesChange() {
        const Scratch scratch;
        std::ignore =
            scratch.file("autosave.json", R"({"format": "coin-game-autosave", "version": 2,
            "activities": {"puzzles": {
              "records": {"25,10,115,loses win 25,42": 3, "15,10,115,wins win 28,45": 2,
                          "75,10,115,wins call 4,4": 3, "75,10,115,wins call 9,9": 2},
              "place": {"set": {"title": "Open", "positions": [[1, 1], [4, 4]]},
                "halfPlayed": {"25,10,115,wins win 16,49": {"piles": [16, 49], "moves": [[3, 4], [1, 9]],
                  "rules": {"coins": [25, 10]}}}}}}})");
        for (const char* sitting : {"upgraded", "saved again"}) {
            Desk desk(scratch.path());
            auto& puzzles = desk.activities.enter<Puzzles>();
            QVERIFY2(puzzles.markOf({5, 2}) == Puzzles::Mark::Star, sitting);
            QCOMPARE(puzzles.markOf({6, 6}), Puzzles::Mark::Solved);
            QCOMPARE(puzzles.markOf({0, 2}), Puzzles::Mark::Star);
            const PositionSet open = puzzles.chapter(0).set;
            puzzles.send(intent::OpenSet{{"Older", Rules::classic(), Task::Call, {{{9, 9}}}}});
            QCOMPARE(puzzles.markOf({0, 1}), Puzzles::Mark::Solved);
            puzzles.send(intent::OpenSet{open});
            puzzles.send(intent::OpenPuzzle{{4, 2}});
            QCOMPARE(desk.piles(), (Coins{12, 36}));
        }
    }

    void versionTwoOpensWhole() {
        const Scratch scratch;
        std::ignore = scratch.file("autosave.json", fixture("autosave-2.json"));
        Desk desk(scratch.path());
        QVERIFY(desk.shows("Partners · 1 of 6") && desk.shows("Mia"));
        QCOMPARE(desk.activity().match().played(), 2);
        QCOMPARE(desk.activity().match().start(), (Coins{12, 18}));
        desk.playOut();
        SHOWS(desk, "Solved!");
        desk.click("All puzzles");
        SHOWS(desk, "2 of 36 solved");
        desk.click("Class");
        SHOWS(desk, "Work backwards · Label the row");
        QCOMPARE(desk.activities.get<Lessons>().step(), 3);
        desk.click("Play");
        QCOMPARE(desk.piles(), (Coins{0, 0}));
        QCOMPARE(desk.activity().prompt().score, (PerPlayer<Count>{1, 0}));
        desk.click("Challenge");
        SHOWS(desk, "Streak: 1. Best: 1.");
    }

    void theLastTenGamesSurviveARestart() {
        const Scratch scratch;
        Game last;
        {
            Desk desk(scratch.path());
            for (int game = 1; game <= 12; ++game) {
                desk.play(namedGame(QString::number(game), {5, 22}));
                desk.press(Qt::Key_Space, {}, 3);
            }
            last = desk.activity().game();
            for (int edit = 0; edit < 12; ++edit) {
                desk.click("More 10s");
            }
        }
        Desk desk(scratch.path());
        QCOMPARE(recentNames(desk).join(u' '), "12 11 10 9 8 7 6 5 4 3");
        desk.press(Qt::Key_Z, Qt::ControlModifier, 11);
        QCOMPARE(desk.activity().game(), last);
        desk.choose("Recent games/3 against Bob");
        QCOMPARE(desk.piles(), (Coins{2, 10}));
    }

    void aResumedGameIsNotScoredAgain() {
        const Scratch scratch;
        {
            Desk desk(scratch.filePath("new/folder"));
            desk.play(friends({1, 4}));
            desk.press(Qt::Key_Space);
            desk.press(Qt::Key_Z, Qt::ControlModifier);
        }
        Desk desk(scratch.filePath("new/folder"));
        desk.press(Qt::Key_Space);
        QVERIFY(desk.unpainted().contains("Winner. Score: 1."));
    }

    void twoWindowsLoseNeitherScoresRecordsGamesNorSettings() {
        const Scratch scratch;
        {
            Desk one(scratch.path());
            {
                Desk two(scratch.path(), 2);
                two.play(friends({1, 4}));
                two.press(Qt::Key_Space);
                two.play(namedGame("Two", {5, 22}));
                two.press(Qt::Key_Space);
                two.challenge(versusComputer({}));
                two.call(Player::Alice);
                two.press(Qt::Key_W);
            }
            one.window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&one.window));
            one.play(friends({1, 5}));
            one.press(Qt::Key_Space);
            one.challenge(versusComputer({}));
            one.call(Player::Bob);
            one.play(namedGame("One", {7, 30}));
            one.press(Qt::Key_G);
        }
        Desk desk(scratch.path());
        QVERIFY(desk.settings.preferences().whiteTable && desk.settings.preferences().grouped);
        QVERIFY(recentNames(desk).contains("Two"));
        QCOMPARE(desk.activities.ownGame().name(Player::Alice), "One");
        desk.play(friends({5, 22}));
        QCOMPARE(desk.activity().prompt().score, (PerPlayer<Count>{2, 0}));
        desk.click("Challenge");
        SHOWS(desk, "Streak: 0. Best: 1.");
    }

    void anOlderWindowDoesNotUndoAStreakButStartingAfreshDoes() {
        const Scratch scratch;
        for (const bool afresh : {false, true}) {
            {
                Desk older(scratch.path());
                {
                    Desk newer(scratch.path(), 2);
                    newer.challenge(versusComputer({}));
                    newer.press(Qt::Key_Return);
                    newer.call(Player::Alice);
                }
                older.challenge(versusComputer({}));
                if (afresh) {
                    older.activities.forget();
                }
            }
            Desk desk(scratch.path());
            desk.challenge(versusComputer({}));
            SHOWS(desk, afresh ? "Streak: 0. Best: 0." : "Streak: 1. Best: 1.");
        }
    }

    void aFileThatCannotBeReadForAMomentIsNotDamaged() {
        const Scratch scratch;
        const QString path = scratch.filePath("autosave.json");
        QVERIFY(QDir().mkdir(path));
        {
            Desk desk(scratch.path());
            QVERIFY(QDir().rmdir(path));
            std::ignore = scratch.file("autosave.json", fixture("autosave-1.json"));
            desk.press(Qt::Key_Space);
        }
        Desk desk(scratch.path());
        desk.click("Challenge");
        SHOWS(desk, "Streak: 2. Best: 7.");
    }

    void aChallengeStoredAsPlayingThoughOverGoesOn() {
        const Scratch scratch;
        std::ignore = scratch.file(
            "autosave.json",
            fixture("autosave-1.json").replace("choosing", "playing").replace("[9,31]", "[0,3]"));
        Desk desk(scratch.path());
        desk.click("New deal");
        SHOWS(desk, "Who should start?");
    }

    void playGoesOnWhileASaveIsStuck() {
        const Scratch scratch;
        QLockFile otherWindow(scratch.filePath("autosave.json.lock"));
        QVERIFY(otherWindow.lock());
        Desk desk(scratch.path());
        desk.press(Qt::Key_Space);
        QTest::qWait(300);
        desk.playOut();
        QVERIFY(desk.shows("Alice wins") && !QFile::exists(scratch.filePath("autosave.json")));
        otherWindow.unlock();
        EVENTUALLY(QFile::exists(scratch.filePath("autosave.json")));
    }

    void versionFourOpensWhole() {
        const Scratch scratch;
        std::ignore = scratch.file("autosave.json", fixture("autosave-4.json"));
        Desk desk(scratch.path());
        const auto& puzzles = desk.activities.get<Puzzles>();
        desk.click("Mia");
        QCOMPARE(puzzles.results(), "Mia\tMonday 7B\tsolved at once\tnot tried");
        desk.click("All puzzles");
        desk.click("Who is playing?");
        desk.click("Max");
        QCOMPARE(puzzles.results(), "Max\tMonday 7B\tmissed\tnot tried");
        desk.click("Challenge");
        QCOMPARE(desk.piles(), (Coins{6, 39}));
        SHOWS(desk, "Misses: 1 of 3");
        desk.click("Class");
        SHOWS(desk, "Monday 7B (for pupils)");
    }

    void aHalfPlayedMatchKeepsItsPlayersGameAndLead() {
        const Scratch scratch;
        std::ignore =
            scratch.file("autosave.json",
                         R"({"format": "coin-game-autosave", "version": 3, "current": "challenge",
                "activities": {"challenge": {"place": {"current": "25,10,115,wins friend"}, "list": [
                  {"alice": 0, "bob": 1, "chooser": "alice", "phase": "setting", "game": {"piles": [5, 16],
                   "alice": {"name": "Mia"}, "bob": {"name": "Max", "kind": "human"}}},
                  {"alice": 2, "bob": 1, "chooser": "bob", "phase": "playing", "game": {"piles": [10, 37],
                   "rules": {"coins": [25, 10]}, "moves": [[1, 9]],
                   "alice": {"name": "Mia"}, "bob": {"name": "Max", "kind": "human"}}}]}}})");
        Desk desk(scratch.path());
        SHOWS(desk, "Stage 1");
        SHOWS(desk, "Misses: Mia 1, Max 2");
        QCOMPARE(desk.piles(), (Coins{9, 28}));
        desk.playOut();
        SHOWS(desk, "A miss for Max");
        desk.click("Next game");
        desk.call(Player::Alice);
        SHOWS(desk, "Mia wins the match");
        desk.challenge({Match(Rules::classic(), {}), desk.activity().game().seats});
        SHOWS(desk, "Misses: Mia 1, Max 0");
        QCOMPARE(desk.piles(), (Coins{5, 16}));
    }
};

TEST_AREA(AutosaveTest)
#include "autosave_test.moc"
