#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "tests/support/solving.h"
#include "ui/model/activities.h"
#include "ui/model/contests/duel.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/play/kept_table.h"
#include "ui/model/play/play.h"
#include "ui/model/puzzles/puzzles.h"
#include "ui/model/puzzles/results.h"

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
    for (const std::size_t index : recentGames(play.session().history())) {
        names << play.session().history().entries()[index].game.name(Player::Alice);
    }
    return names;
}

QList<Run> runsOf(Desk& desk, const QString& name) {
    const Players& players = desk.activities.players();
    return players.recordOf(players.roster().find(name).value()).runs.values();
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
            QCOMPARE(runsOf(desk, "Lin"), (QList<Run>{{2, 7}}));
            QCOMPARE(
                desk.activities.get<Play>().session().history().entries()[0].game.match.piles(),
                (Coins{9, 31}));
            desk.click("Play");
            QCOMPARE(desk.activity().game().name(Player::Alice), "Lin");
            QCOMPARE(desk.activity().prompt().score, (PerPlayer<Count>{3, 1}));
            desk.click("More 10s");
            desk.click("Climb");
        }
    }

    void versionThreeOpensWhole() {
        const Scratch scratch;
        std::ignore = scratch.file("autosave.json", fixture("autosave-3.json"));
        Desk desk(scratch.path());
        auto& puzzles = desk.activities.get<Puzzles>();
        QCOMPARE(desk.piles(), (Coins{7, 40}));
        desk.playOut();
        QCOMPARE(puzzles.markOf({4, 4}), Mark::Solved); // It had a hint.
        QCOMPARE(puzzles.markOf({1, 1}), Mark::Star);
        QCOMPARE(puzzles.markOf({0, 1}), Mark::Star);
        puzzles.send(intent::OpenPuzzle{{4, 5}});
        QCOMPARE(desk.piles(), (Coins{11, 45}));
        desk.choose("Recent games/Alice against Bob: 8 coins");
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
            QVERIFY2(puzzles.markOf({5, 2}) == Mark::Star, sitting);
            QCOMPARE(puzzles.markOf({6, 6}), Mark::Solved);
            QCOMPARE(puzzles.markOf({0, 2}), Mark::Star);
            const PositionSet open = puzzles.shelf().chapter(0).set;
            puzzles.openSet({"Older", Rules::classic(), Task::Call, {{{9, 9}}}});
            QCOMPARE(puzzles.markOf({0, 1}), Mark::Solved);
            puzzles.openSet(open);
            puzzles.send(intent::OpenPuzzle{{4, 2}});
            QCOMPARE(desk.piles(), (Coins{12, 36}));
        }
    }

    void versionTwoOpensWhole() {
        const Scratch scratch;
        std::ignore = scratch.file("autosave.json", fixture("autosave-2.json"));
        Desk desk(scratch.path());
        SHOWS(desk, "Partners · 1 of 6");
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
        QCOMPARE(runsOf(desk, "Mia"), (QList<Run>{{1, 1}}));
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

    void aFileWithMoreThanTenGamesOpensWhole() {
        const Scratch scratch;
        QStringList games;
        for (int game = 1; game <= 14; ++game) {
            games << QString(R"({"inherited": %1, "game": {"piles": [5, 22], "moves": [[1, 4]],
                                 "alice": {"name": "%2"}, "bob": {"kind": "human"}}})")
                         .arg(game <= 3 ? "true" : "false")
                         .arg(game);
        }
        const QString file = R"({"version": 5, "activities": {"play": {"list": [%1]}}})";
        std::ignore = scratch.file("autosave.json", file.arg(games.join(u',')).toUtf8());
        for (int start = 0; start < 2; ++start) {
            Desk desk(scratch.path());
            QCOMPARE(recentNames(desk).join(u' '), "13 12 11 10 9 8 7 6 5 4 3 2 1");
            desk.press(Qt::Key_Space);
        }
        Desk desk(scratch.path());
        for (int game = 15; game <= 18; ++game) {
            desk.play(namedGame(QString::number(game), {5, 22}));
            desk.press(Qt::Key_Space);
        }
        QCOMPARE(recentNames(desk).join(u' '), "17 16 15 14 13 12 11 10 9 8");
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
                two.click("Climb");
                two.call(Player::Alice);
                two.press(Qt::Key_W);
            }
            one.window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&one.window));
            one.play(friends({1, 5}));
            one.press(Qt::Key_Space);
            one.click("Climb");
            one.press(Qt::Key_Return);
            one.call(Player::Bob);
            one.play(namedGame("One", {7, 30}));
            one.press(Qt::Key_G);
        }
        Desk desk(scratch.path());
        QVERIFY(desk.settings.preferences().whiteTable && desk.settings.preferences().grouped);
        QVERIFY(recentNames(desk).contains("Two"));
        QCOMPARE(desk.activities.get<Play>().game().name(Player::Alice), "One");
        desk.play(friends({5, 22}));
        QCOMPARE(desk.activity().prompt().score, (PerPlayer<Count>{2, 0}));
        desk.click("Climb");
        QCOMPARE(desk.find("Alice")->accessibleDescription(), "Best: 1. Lives: 2 of 3.");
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
        QCOMPARE(runsOf(desk, "Lin"), (QList<Run>{{2, 7}}));
    }

    void aClimbStoredAsPlayingThoughOverGoesOn() {
        const Scratch scratch;
        std::ignore = scratch.file(
            "autosave.json",
            fixture("autosave-4.json").replace("choosing", "playing").replace("[6,39]", "[0,3]"));
        Desk desk(scratch.path());
        desk.click("Climb");
        desk.click("Try new piles");
        SHOWS(desk, "Stage 2: Classic");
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
        SHOWS(desk, "Who is playing?");
        QCOMPARE(
            Results::tableOf(desk.activities.players(), desk.activities.get<Puzzles>().chapter()),
            "Name\tSet\tPuzzle 1\tPuzzle 2\tSolved at once\n"
            "Max\tMonday 7B\tmissed\tnot tried\t0\n"
            "Mia\tMonday 7B\tsolved at once\tnot tried\t1\n");
        desk.click("Climb");
        QCOMPARE(desk.piles(), (Coins{6, 39}));
        QCOMPARE(desk.find("Alice")->accessibleDescription(), "Best: 0. Lives: 2 of 3.");
        desk.click("Class");
        SHOWS(desk, "Monday 7B (for pupils)");
    }

    void versionFiveOpensWhole() {
        const Scratch scratch;
        std::ignore = scratch.file("autosave.json", fixture("autosave-5.json"));
        Desk desk(scratch.path());
        SHOWS(desk, "Game 4 of 8: Two ways");
        QCOMPARE(desk.piles(), (Coins{7, 10}));
        QCOMPARE(desk.find("Lin")->accessibleDescription(), "Answers next. Score: 3.");
        desk.click("Climb");
        SHOWS(desk, "The climb is over");
        SHOWS(desk, "You got to stage 13");
        QCOMPARE(desk.activities.players().record().bestClimb, 10);
        desk.click("Puzzles");
        QCOMPARE(markOf(desk, "1.1"), "Solved with a star");
        QCOMPARE(desk.activities.players().everyone().size(), 5);
        QCOMPARE(desk.activities.get<Play>().match().start(), (Coins{8, 27}));
    }

    void versionSixOpensWhole() {
        const Scratch scratch;
        std::ignore = scratch.file("autosave.json", fixture("autosave-6.json"));
        Desk desk(scratch.path());
        SHOWS(desk, "Game 4 of 8: Two ways");
        SHOWS(desk, "Mia, is 小林 right?");
        QCOMPARE(desk.piles(), (Coins{3, 19}));
        QCOMPARE(desk.find("Mia")->accessibleDescription(), "Your answer. Score: 5.");
        desk.click("Climb");
        SHOWS(desk, "Stage 4: Two ways");
        QCOMPARE(desk.piles(), (Coins{3, 22}));
        QVERIFY(desk.find("Mia")->accessibleDescription().contains("Lives: 2 of 3."));
        desk.click("Puzzles");
        QCOMPARE(markOf(desk, "1.1"), "Solved with a star");
        desk.click("Play");
        QCOMPARE(desk.piles(), (Coins{5, 8}));
        QVERIFY(desk.find("Mia")->accessibleDescription().contains("Score: 3."));
        QCOMPARE(desk.activities.get<Play>().session().history().entries().size(), 4U);
        QCOMPARE(desk.activities.get<Lessons>().page().id, "bundles");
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
        desk.duel("Mia", "Max");
        SHOWS(desk, "Game 4 of 8: Rounds");
        QCOMPARE(desk.activities.get<Duel>().state().decider(), Player::Bob);
        QCOMPARE(desk.activity().prompt().score, (PerPlayer<Count>{2, 1}));
        QCOMPARE(desk.piles(), (Coins{9, 28}));
        desk.playOut();
        SHOWS(desk, "2 points for Mia");
        desk.playAs("Alice"); // The table goes to the player who was chosen last.
        desk.choose("Recent games/Mia against Max: 5 coins");
        QCOMPARE(desk.piles(), (Coins{5, 16}));
    }

    void theStarsGoToTheNameOnTheClimbAndEqualNamesMerge() {
        const Scratch scratch;
        std::ignore =
            scratch.file("autosave.json", R"({"format": "coin-game-autosave", "version": 4,
          "activities": {
            "challenge": {"records": {"climb": 7}, "list": [{"climbs": true, "results": [true, false],
              "game": {"piles": [5, 16], "alice": {"name": "McKay"}}}]},
            "play": {"tallies": {"75,10,115,wins: mckay/human against robo/computer": 2,
                                 "75,10,115,wins: mckay/human against bob/computer": 1}},
            "puzzles": {"list": ["Jos\u00e9"], "records": {"1.1": 3, "0123456789 5,16\njos\u00e9": 1,
                                                          "0123456789 5,16\njose\u0301": 2}}}})");
        Desk desk(scratch.path());
        const Players& players = desk.activities.players();
        QCOMPARE(players.record().name, "McKay");
        QCOMPARE(players.record().puzzles["1.1"].mark, Mark::Star);
        QCOMPARE(players.record().bestClimb, 7);
        QCOMPARE(desk.activity().prompt().score, (PerPlayer<Count>{3, 0}));
        desk.click("Climb");
        SHOWS(desk, "Stage 3: Upside down");
        QCOMPARE(desk.activity().prompt().lives.value().left, 2);
        QCOMPARE(players.everyone().size(), 4);
        const PlayerRecord& jose = players.recordOf(players.roster().find("José").value());
        QCOMPARE(jose.name, "José");
        QCOMPARE(jose.puzzles.first().mark, Mark::Solved);
    }
};

TEST_AREA(AutosaveTest)
#include "autosave_test.moc"
