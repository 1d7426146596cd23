#include "tests/support/area.h"
#include "tests/support/eventually.h"
#include "tests/support/launch.h"
#include "tests/support/scratch.h"
#include "ui/model/text/language.h"

#include <QDir>
#include <QProcess>
#include <QSignalSpy>

using namespace coin;

class RestartTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setLanguage("en"); }

    void versionOneOfTheSettingsOpensWhole() {
        const Scratch scratch;
        std::ignore = scratch.file("settings.json", fixture("settings-1.json"));
        QCOMPARE(Launch(scratch.path()).settings.preferences(),
                 (Preferences{false, true, true, Pace::Fast, "zh"}));
    }

    void theSettingsAreRestoredBeforeTheActivities() {
        const Scratch scratch;
        Launch(scratch.path()).play({7, 30});
        Settings settings;
        Activities activities(settings, 1);
        Coins whenSet;
        connect(&settings, &Settings::changed,
                [&] { whenSet = activities.get<Play>().game().match.piles(); });
        const Autosave autosave(activities, scratch.path());
        QCOMPARE(whenSet, Game{}.match.piles());
        QCOMPARE(activities.get<Play>().game().match.piles(), (Coins{7, 30}));
    }

    void oneBadOrMissingValueResetsThatValueAlone() {
        const Scratch scratch;
        std::ignore = scratch.file(
            "settings.json",
            fixture("settings-1.json").replace("fast", "turbo").replace("\"grouped\"", "\"x\""));
        std::ignore = scratch.file("autosave.json", fixture("autosave-1.json")
                                                        .replace("\"challenge\"", "\"unknown\"")
                                                        .replace("\"scored\"", "\"x\"")
                                                        .replace("[3,1]", "[3,\"a\"]"));
        const Launch launch(scratch.path());
        QCOMPARE(launch.settings.preferences(),
                 (Preferences{false, false, true, Pace::Normal, "zh"}));
        QCOMPARE(launch.activities.get<Play>().game().name(Player::Alice), "Lin");
        QCOMPARE(launch.piles(), (Coins{9, 31}));
        QCOMPARE(launch.activities.current().prompt().score, (PerPlayer<Count>{3, 0}));
        QCOMPARE(launch.notice(), QString());
    }

    void aNewerAutosaveIsCalledNewerAndLeftAlone() {
        const Scratch scratch;
        const QByteArray newer = R"({"format": "coin-game-autosave", "version": 99})";
        const QString path = scratch.file("autosave.json", newer);
        {
            const Launch launch(scratch.path());
            QCOMPARE(
                launch.notice(),
                "The last game is from a newer Coin Game, so this is a new one. The newer file is kept as autosave.json.");
            launch.play({7, 30});
        }
        QCOMPARE(Files::read(path), newer);
        QCOMPARE(Launch(scratch.path()).piles(), (Coins{7, 30}));
    }

    void changesThatNeverPauseAreSaved() {
        const Scratch scratch;
        const Launch launch(scratch.path());
        Count edits = 0;
        const auto savedAfterAnotherEdit = [&] {
            launch.play({++edits, 30});
            return QFile::exists(scratch.filePath("autosave.json"));
        };
        EVENTUALLY(savedAfterAnotherEdit());
    }

    void startingAfreshInOneWindowClearsTheOtherOnceItIsLookedAt() {
        const Scratch scratch;
        Launch(scratch.path()).play({7, 30}, "Old");
        {
            Launch one(scratch.path());
            Launch two(scratch.path());
            one.activities.startAfresh();
            one.play({8, 30}, "New");
            one.autosave.finish();
            two.autosave.finish();
            QCOMPARE(two.names(), QStringList{"New"});
            QCOMPARE(two.notice(),
                     "Start afresh was chosen in another window, so this one is cleared too.");
            two.play({10, 30}, "Next");
            two.autosave.finish();
            emit one.activities.lookedAt();
            one.play({11, 30}, "Last");
        }
        QCOMPARE(Launch(scratch.path()).names(), (QStringList{"Last", "New", "Next"}));
    }

    void twoWindowsMayEachStartAfresh() {
        const Scratch scratch;
        {
            Launch one(scratch.path());
            Launch two(scratch.path());
            one.activities.startAfresh();
            one.play({8, 30}, "Between");
            one.autosave.finish();
            two.activities.startAfresh();
            two.play({9, 30}, "After");
        }
        QCOMPARE(Launch(scratch.path()).names(), QStringList{"After"});
    }

    void anIdleWindowUndoesNothingWhenItCloses() {
        const Scratch scratch;
        for (const Count first : {7, 8}) {
            {
                const Launch idle(scratch.path());
                Launch(scratch.path()).play({first, 30});
            }
            QCOMPARE(Launch(scratch.path()).piles(), (Coins{first, 30}));
        }
    }

    void anOversizedAutosaveOfVersionTwoOpensAndShrinks() {
        const Scratch scratch;
        const QByteArray padded = QByteArray(R"("place":{"unused":"X","current":{)")
                                      .replace('X', QByteArray(5 << 20, 'x'));
        const QString path = scratch.file(
            "autosave.json", fixture("autosave-2.json").replace(R"("place":{"current":{)", padded));
        QVERIFY(QFileInfo(path).size() > 5 << 20);
        QCOMPARE(Launch(scratch.path()).names(), (QStringList{"Mia", "Mia"}));
        QVERIFY(QFileInfo(path).size() < 1 << 20);
    }

    void aFullRosterWithTheLongestGamesOpensWhole() {
        Match longest(Rules::make({1, 1}, 1).value(), {maxTablePile, maxTablePile});
        while (longest.played() < 2 * maxTablePile - 10) {
            longest.play(longest.legalWays()[longest.played() % 2]);
        }
        const Scratch scratch;
        Roster saved;
        {
            Launch launch(scratch.path());
            for (int game = 0; game < 12; ++game) {
                launch.activities.get<Play>().openGame({longest, {}});
            }
            Players& players = launch.activities.players();
            const QString table = players.record().table;
            for (int pupil = 1; pupil <= Players::mostAdded; ++pupil) {
                const PlayerId id = players.add(QString("Pupil %1").arg(pupil));
                players.edit([id, table](Roster& roster) { roster.players[id].table = table; });
            }
            saved = players.roster();
            QCOMPARE(launch.autosave.finish(), QString());
        }
        Launch launch(scratch.path());
        QCOMPARE(launch.notice(), QString());
        QVERIFY(launch.activities.players().roster() == saved);
        QVERIFY(launch.activities.get<Play>().match() == longest);
        QCOMPARE(launch.activities.get<Play>().session().history().entries().size(), 12U);
    }

    void eachFileIsTriedAndAFailureAtTheEndIsTold() {
        for (const bool progressFails : {true, false}) {
            const Scratch scratch;
            const QString blocked =
                scratch.filePath(progressFails ? "autosave.json" : "settings.json");
            Launch launch(scratch.path());
            QVERIFY(QDir().mkdir(blocked));
            launch.play({7, 30});
            launch.settings.set(&Preferences::grouped, true);
            const QString failure = launch.autosave.finish();
            QVERIFY(
                QFile::exists(scratch.filePath(progressFails ? "settings.json" : "autosave.json")));
            QCOMPARE(failure, QString(progressFails ? "Your latest moves and results"
                                                    : "Your latest settings") +
                                  " are not saved. Cannot read “" +
                                  QDir::toNativeSeparators(blocked) + "”: it is a folder.");
        }
    }

    void aFolderBesideTheProgramKeepsEverythingOutOfTheHome() {
#ifdef Q_OS_LINUX
        const Scratch home;
        const Scratch stick;
        QVERIFY(QFile::copy(COIN_PROGRAM, stick.filePath("coin-game")));
        QVERIFY(QDir(stick.path()).mkdir("coin-game-data"));
        QProcess program;
        program.setEnvironment(
            {"HOME=" + home.path(), "LANG=C.UTF-8", "QT_QPA_PLATFORM=offscreen"});
        program.start(stick.filePath("coin-game"), {"7", "30"});
        EVENTUALLY(QFile::exists(stick.filePath("coin-game-data/autosave.json")));
        program.kill();
        program.waitForFinished();
        QCOMPARE(Launch(stick.filePath("coin-game-data")).piles(), (Coins{7, 30}));
        QCOMPARE(
            QDir(home.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
            QStringList());
#else
        QSKIP("Only on Linux does a copy of the program find its libraries.");
#endif
    }

    void aFailingAutosaveSaysSoOnce() {
        const Scratch scratch;
        const Launch launch(scratch.file("not a folder", ""));
        const QSignalSpy failures(&launch.autosave, &Autosave::failed);
        launch.play({7, 30});
        EVENTUALLY(failures.size() == 1);
        launch.play({8, 30});
        QTest::qWait(400);
        QCOMPARE(failures.size(), 1);
        QVERIFY(failures[0][0].toString().startsWith(
            "Your latest moves and results are not saved. Cannot write"));
    }
};

TEST_AREA(RestartTest)
#include "restart_test.moc"
