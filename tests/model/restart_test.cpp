#include "tests/support/eventually.h"
#include "tests/support/scratch.h"
#include "ui/model/activities.h"
#include "ui/model/play/play.h"
#include "ui/model/storage/autosave.h"
#include "ui/model/text/language.h"

#include <QSignalSpy>

using namespace coin;

namespace {

/// What the program holds from its start to its end, but for the window.
struct Launch {
    explicit Launch(const QString& folder) : autosave(activities, folder) {
        autosave.reportTrouble();
    }
    void play(Coins piles, const QString& name = {}) const {
        activities.get<Play>().start({Match(Rules::classic(), piles), {{name, {}}, {}}});
    }
    [[nodiscard]] Coins piles() const { return activities.ownGame().match.piles(); }
    [[nodiscard]] QString notice() const { return activities.current().notice().text; }

    Settings settings;
    Activities activities{settings, 1};
    Autosave autosave;
};

} // namespace

class RestartTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setLanguage("en"); }

    void versionOneOfTheSettingsOpensWhole() {
        const Scratch scratch;
        std::ignore = scratch.file("settings.json", fixture("settings-1.json"));
        QCOMPARE(Launch(scratch.path()).settings.preferences(),
                 (Preferences{false, true, false, true, Pace::Fast, Method::Rounds, "zh"}));
    }

    void theSettingsAreRestoredBeforeTheActivities() {
        const Scratch scratch;
        Launch(scratch.path()).play({7, 30});
        Settings settings;
        Activities activities(settings, 1);
        Coins whenSet;
        connect(&settings, &Settings::changed,
                [&] { whenSet = activities.ownGame().match.piles(); });
        const Autosave autosave(activities, scratch.path());
        QCOMPARE(whenSet, Game{}.match.piles());
        QCOMPARE(activities.ownGame().match.piles(), (Coins{7, 30}));
    }

    void oneBadOrMissingValueResetsThatValueAlone() {
        const Scratch scratch;
        std::ignore = scratch.file(
            "settings.json",
            fixture("settings-1.json").replace("rounds", "turbo").replace("\"panel\"", "\"x\""));
        std::ignore = scratch.file("autosave.json", fixture("autosave-1.json")
                                                        .replace("\"challenge\"", "\"unknown\"")
                                                        .replace("\"scored\"", "\"x\"")
                                                        .replace("[3,1]", "[3,\"a\"]")
                                                        .replace("\"played\":0", "\"played\":9"));
        const Launch launch(scratch.path());
        QCOMPARE(launch.settings.preferences(),
                 (Preferences{false, true, true, true, Pace::Fast, Method::Turns, "zh"}));
        QCOMPARE(launch.activities.ownGame().name(Player::Alice), "Lin");
        QCOMPARE(launch.piles(), (Coins{9, 31}));
        QCOMPARE(launch.activities.current().prompt().score, (PerPlayer<Count>{3, 0}));
        QCOMPARE(launch.notice(), QString());
    }

    void damageIsSetAsideAndToldOnce() {
        const Scratch scratch;
        const QString lost =
            "The last game could not be read, so this is a new one. Its file is kept as autosave.json.damaged";
        std::ignore = scratch.file("autosave.json", "{\"ga");
        std::ignore = scratch.file("settings.json", "\xFF");
        QCOMPARE(
            Launch(scratch.path()).notice(),
            lost +
                ". The settings could not be read, so they are reset. Their file is kept as settings.json.damaged.");
        QCOMPARE(Launch(scratch.path()).notice(), QString());
        std::ignore = scratch.file("autosave.json", "");
        QCOMPARE(Launch(scratch.path()).notice(), lost + "-2.");
        QCOMPARE(Files::read(scratch.filePath("autosave.json.damaged")), "{\"ga");
    }

    void aNewerAutosaveIsCalledNewerAndLeftAlone() {
        const Scratch scratch;
        const QByteArray newer = R"({"format": "coin-game-autosave", "version": 99})";
        const QString path = scratch.file("autosave.json", newer);
        {
            const Launch launch(scratch.path());
            QCOMPARE(
                launch.notice(),
                "The last game is from a newer Coin Game, so this is a new one. Its file is kept as autosave.json.");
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

    void aFailingAutosaveSaysSoOnce() {
        const Scratch scratch;
        const Launch launch(scratch.file("not a folder", ""));
        const QSignalSpy failures(&launch.autosave, &Autosave::failed);
        launch.play({7, 30});
        EVENTUALLY(failures.size() == 1);
        launch.play({8, 30});
        QTest::qWait(400);
        QCOMPARE(failures.size(), 1);
        QVERIFY(failures[0][0].toString().startsWith("This game is not being saved. Cannot write"));
    }
};

QTEST_GUILESS_MAIN(RestartTest)
#include "restart_test.moc"
