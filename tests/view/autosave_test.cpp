#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "ui/model/activities.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/play/play.h"
#include "ui/model/storage/autosave.h"

#include <QDir>
#include <QLockFile>
#include <QSignalSpy>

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

/// Version 1's autosave, without its challenge.
QByteArray plainAutosave() {
    return fixture("autosave-1.json").replace("\"challenge\"", "\"unknown\"");
}

} // namespace

class AutosaveTest : public QObject {
    Q_OBJECT

private slots:
    void versionOneOpensWholeAndStaysWholeOnceSavedAgain() {
        const Scratch scratch;
        std::ignore = scratch.file("autosave.json", fixture("autosave-1.json"));
        std::ignore = scratch.file("settings.json", fixture("settings-1.json"));
        {
            Settings settings;
            Activities activities(settings, 1);
            const Autosave store(activities, scratch.path());
            QCOMPARE(settings.preferences(),
                     (Preferences{false, true, false, true, Pace::Fast, Method::Rounds, "zh"}));
        }
        for (int start = 0; start < 2; ++start) {
            Desk desk(scratch.path());
            SHOWS(desk, "Lin chooses who starts Streak: 2. Best: 7.");
            QCOMPARE(desk.piles(), (Coins{9, 31}));
            desk.click("Play");
            QCOMPARE(desk.activity().game().name(Player::Alice), "Lin");
            QCOMPARE(desk.activity().prompt().score, (PerPlayer<Count>{3, 1}));
            desk.click("More 10s");
            desk.click("Challenge");
        }
    }

    void versionTwoOpensWhole() {
        const Scratch scratch;
        std::ignore = scratch.file("autosave.json", fixture("autosave-2.json"));
        Desk desk(scratch.path());
        QVERIFY(desk.shows("Puzzle 4.1") && desk.shows("Mia"));
        QCOMPARE(desk.activity().match().played(), 2);
        desk.click("All puzzles");
        SHOWS(desk, "1 of 36 solved");
        desk.click("Lessons");
        SHOWS(desk, "Work backwards");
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
                two.choose("Challenge the computer");
                two.call(Player::Alice);
                two.press(Qt::Key_W);
            }
            one.window.activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&one.window));
            one.play(friends({1, 5}));
            one.press(Qt::Key_Space);
            one.choose("Challenge the computer");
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
        desk.choose("Challenge the computer");
        SHOWS(desk, "Best: 1.");
    }

    void anOlderWindowDoesNotUndoAStreakButStartingAfreshDoes() {
        const Scratch scratch;
        for (const bool afresh : {false, true}) {
            {
                Desk older(scratch.path());
                {
                    Desk newer(scratch.path(), 2);
                    newer.click("Challenge");
                    newer.press(Qt::Key_Return);
                    newer.call(Player::Alice);
                }
                older.choose("Challenge the computer");
                if (afresh) {
                    older.activities.forget();
                }
            }
            Desk desk(scratch.path());
            desk.click("Challenge");
            SHOWS(desk, afresh ? "Streak: 0. Best: 0." : "Streak: 1. Best: 1.");
        }
    }

    void aLessonResumesInTheStoredLanguage() {
        const Scratch scratch;
        {
            Desk desk(scratch.path());
            desk.activities.enter<Lessons>().openStep(1, 2);
            desk.settings.set(&Preferences::language, QString("zh"));
        }
        Settings settings;
        Activities activities(settings, 1);
        const Autosave store(activities, scratch.path());
        const QString question = activities.get<Lessons>().moment().headline;
        QVERIFY2(question.contains("谁会赢"), qPrintable(question));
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
        desk.choose("Challenge the computer");
        SHOWS(desk, "Streak: 2. Best: 7.");
    }

    void badPilesKeepTheStreakAndTheNames() {
        const Scratch scratch;
        std::ignore = scratch.file("autosave.json",
                                   fixture("autosave-1.json").replace("[9,31]", R"([9,"x"])"));
        Desk desk(scratch.path());
        SHOWS(desk, "Lin chooses who starts Streak: 2. Best: 7.");
    }

    void oneBadOrMissingValueResetsThatValueAlone() {
        const Scratch scratch;
        std::ignore = scratch.file(
            "settings.json",
            fixture("settings-1.json").replace("rounds", "turbo").replace("\"panel\"", "\"x\""));
        std::ignore = scratch.file("autosave.json", plainAutosave()
                                                        .replace("\"scored\"", "\"x\"")
                                                        .replace("[3,1]", "[3,\"a\"]")
                                                        .replace("\"played\":0", "\"played\":9"));
        const Desk desk(scratch.path());
        const Preferences& preferences = desk.settings.preferences();
        QVERIFY(preferences.method == Method::Turns && preferences.panel && preferences.whiteTable);
        QCOMPARE(desk.activity().game().name(Player::Alice), "Lin");
        QCOMPARE(desk.piles(), (Coins{9, 31}));
        QCOMPARE(desk.activity().prompt().score, (PerPlayer<Count>{3, 0}));
        QCOMPARE(desk.activity().notice().text, QString());
    }

    void aChallengeStoredAsPlayingThoughOverGoesOn() {
        const Scratch scratch;
        std::ignore = scratch.file(
            "autosave.json",
            fixture("autosave-1.json").replace("choosing", "playing").replace("[9,31]", "[0,3]"));
        Desk desk(scratch.path());
        desk.click("Next challenge");
        SHOWS(desk, "Who should start?");
    }

    void damageIsSetAsideAndToldOnce() {
        const Scratch scratch;
        const auto noticeAtStart = [&] { return Desk(scratch.path()).activity().notice().text; };
        std::ignore = scratch.file("autosave.json", "{\"ga");
        std::ignore = scratch.file("settings.json", "\xFF");
        const QString notice = noticeAtStart();
        QVERIFY(notice.contains("autosave.json.damaged") &&
                notice.contains("settings.json.damaged"));
        QCOMPARE(noticeAtStart(), QString());
        std::ignore = scratch.file("autosave.json", "");
        QVERIFY(noticeAtStart().contains("autosave.json.damaged-2"));
        QCOMPARE(Files::read(scratch.filePath("autosave.json.damaged")), "{\"ga");
    }

    void aNewerAutosaveIsCalledNewerAndLeftAlone() {
        const Scratch scratch;
        const QByteArray newer = R"({"format": "coin-game-autosave", "version": 99})";
        const QString path = scratch.file("autosave.json", newer);
        {
            Desk desk(scratch.path());
            SHOWS(desk, "from a newer Coin Game");
            desk.play(friends({7, 30}));
        }
        QCOMPARE(Files::read(path), newer);
        QCOMPARE(Desk(scratch.path()).piles(), (Coins{7, 30}));
    }

    void savingKeepsUpWithTwoRacingComputers() {
        const Scratch scratch;
        Desk desk(scratch.path());
        desk.play({Match(Rules::make({1, 1}, 1).value(), {10'000, 10'000}),
                   {{{}, Level::Easy}, {{}, Level::Easy}}});
        EVENTUALLY(QFile::exists(scratch.filePath("autosave.json")));
        QVERIFY(!desk.activity().match().over());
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

    void aFailingAutosaveSaysSoOnce() {
        const Scratch scratch;
        Desk desk(scratch.file("not a folder", ""));
        QSignalSpy failures(desk.store.get(), &Autosave::failed);
        desk.press(Qt::Key_Space);
        EVENTUALLY(failures.size() == 1);
        desk.press(Qt::Key_Space);
        QTest::qWait(400);
        QCOMPARE(failures.size(), 1);
        QVERIFY(failures[0][0].toString().contains("not being saved"));
    }
};

QTEST_MAIN(AutosaveTest)
#include "autosave_test.moc"
