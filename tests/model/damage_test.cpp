#include "tests/support/area.h"
#include "tests/support/eventually.h"
#include "tests/support/full_disk.h"
#include "tests/support/launch.h"
#include "tests/support/scratch.h"
#include "ui/model/text/language.h"

#include <QDir>
#include <QJsonDocument>

using namespace coin;

namespace {

/// Gives the damaged bytes, or nothing for a file that is deleted.
using Damage = std::function<std::optional<QByteArray>(QByteArray)>;

Damage replacing(const char* before, const char* after) {
    return [=](QByteArray bytes) { return bytes.replace(before, after); };
}

Damage becoming(const std::optional<QByteArray>& bytes) {
    return [=](const QByteArray& /*whole*/) { return bytes; };
}

const std::map<QString, Damage> damages{
    {"deleted", becoming(std::nullopt)},
    {"emptied", becoming(QByteArray())},
    {"cut short", [](const QByteArray& bytes) { return bytes.left(bytes.size() / 2); }},
    {"zeroed", [](QByteArray bytes) { return bytes.fill('\0'); }},
    {"a list", becoming("[1]")},
    {"another file", becoming(R"({"piles": [5, 16]})")},
    {"only its version", becoming(R"({"format": "coin-game-autosave", "version": 6})")},
    {"no version", replacing(R"("version":6)", R"("versoin":5)")},
    {"an older version", replacing(R"("version":6)", R"("version":4)")},
    {"no activities", replacing(R"("activities")", R"("activity")")},
    {"no players", replacing(R"("players")", R"("played")")},
    {"no records", replacing(R"("records")", R"("recorded")")},
    {"no scores", replacing(R"("scores")", R"("score")")},
    {"no stars", replacing(R"("puzzles":{"1.1")", R"("puzzle":{"1.1")")},
    {"no climb", replacing(R"("climb":{)", R"("clime":{)")},
    {"no recent games", replacing(R"("table")", R"("cable")")},
    {"another digit", replacing(R"("1.1":[3)", R"("1.1":[2)")},
    {"no checksum", replacing(R"("sum")", R"("sun")")},
    {"a bad climb", replacing(",11,47,", R"(,11,"x",)")},
    {"a bad game", replacing(",7,30,", ",7,-3,")}};

/// A folder in which Mia has a star, a climb and a game.
struct Home : Scratch {
    Home() {
        Launch launch(path());
        Players& players = launch.activities.players();
        players.choose(players.add("Mia"));
        players.editRecord([](PlayerRecord& record) {
            record.puzzles["1.1"] = {.mark = Mark::Star, .step = 1};
            record.climb = {.match = Match(Rules::classic(), {11, 47}), .step = 1};
        });
        launch.play({7, 30}, "Mia");
        roster = players.roster();
    }

    void harm(const Damage& damage, const QString& name = "autosave.json") const {
        if (const std::optional<QByteArray> left = damage(Files::read(filePath(name)))) {
            std::ignore = file(name, *left);
        } else {
            QVERIFY(QFile::remove(filePath(name)));
        }
    }
    void loseCopy() const { QVERIFY(QFile::remove(filePath("autosave.json.good"))); }
    [[nodiscard]] QString copyTime() const {
        const QFileInfo copy(filePath("autosave.json.good"));
        return copy.lastModified().toString("yyyy-MM-dd HH:mm");
    }
    void checkOpensWhole() const {
        Launch next(path());
        QCOMPARE(next.notice(), QString());
        QCOMPARE(next.activities.players().roster(), roster);
        QCOMPARE(next.piles(), (Coins{7, 30}));
    }

    Roster roster;
};

const QString keptAsDamaged = " The damaged file is kept as autosave.json.damaged.";

void addDamages() {
    QTest::addColumn<QString>("kind");
    for (const auto& each : damages) {
        QTest::newRow(qPrintable(each.first)) << each.first;
    }
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setLanguage("en"); }

    void aStartOpensTheGoodCopy_data() { addDamages(); }
    void aStartOpensTheGoodCopy() {
        QFETCH(const QString, kind);
        const Home home;
        home.harm(damages.at(kind));
        const QString opened =
            ", so its last good copy is open. That has everything up to " + home.copyTime() + u'.';
        QCOMPARE(Launch(home.path()).notice(),
                 kind == "deleted" ? QString("The autosave was missing" + opened)
                                   : QString("The autosave was damaged" + opened + keptAsDamaged));
        home.checkOpensWhole();
    }

    void aRunningWindowWritesBackWhatItHolds_data() { addDamages(); }
    void aRunningWindowWritesBackWhatItHolds() {
        QFETCH(const QString, kind);
        const Home home;
        const Launch launch(home.path());
        home.harm(damages.at(kind), "autosave.json.good");
        home.harm(damages.at(kind));
        EVENTUALLY(!launch.notice().isEmpty());
        QCOMPARE(
            launch.notice(),
            kind == "deleted"
                ? QString(
                      "The autosave was missing, so the players and games have been saved again.")
                : QString(
                      "The autosave was damaged, so the players and games have been saved again." +
                      keptAsDamaged));
        home.checkOpensWhole();
        QCOMPARE(Files::read(home.filePath("autosave.json.good")),
                 Files::read(home.filePath("autosave.json")));
    }

    void twoWindowsLoseNothingOfEither_data() { addDamages(); }
    void twoWindowsLoseNothingOfEither() {
        QFETCH(const QString, kind);
        for (const bool copyStays : {true, false}) {
            const Home home;
            Launch one(home.path());
            Launch two(home.path());
            two.activities.players().add("Omar");
            two.autosave.finish();
            if (!copyStays) {
                emit one.activities.lookedAt();
                one.autosave.finish();
                home.loseCopy();
            }
            home.harm(damages.at(kind));
            one.activities.players().add("Lin");
            QCOMPARE(one.autosave.finish(), QString());
            two.activities.players().add("Sam");
            QCOMPARE(two.autosave.finish(), QString());

            Launch next(home.path());
            QCOMPARE(next.notice(), QString());
            QCOMPARE(next.activities.players().everyone().size(), 6);
            QCOMPARE(next.activities.players().record().puzzles["1.1"].mark, Mark::Star);
        }
    }

    void aWindowThatKnewLessDoesNotUndoAnother() {
        const Home home;
        Launch one(home.path());
        Launch two(home.path());
        two.activities.players().add("Omar");
        two.autosave.finish();
        QVERIFY(QDir(home.path()).removeRecursively());
        one.autosave.finish();
        two.autosave.finish();
        QVERIFY(Launch(home.path()).activities.players().roster().find("Omar"));
    }

    void aFileThatIsPutBackOrBegunAnewDoesNotUndoAWindow() {
        const Home home;
        const Scratch elsewhere;
        Launch(elsewhere.path()).activities.players().add("Leo");
        const QByteArray anew = Files::read(elsewhere.filePath("autosave.json"));
        const QByteArray earlier = Files::read(home.filePath("autosave.json"));
        Launch launch(home.path());
        launch.activities.players().add("Omar");
        launch.autosave.finish();
        for (const QByteArray& bytes : {earlier, anew}) {
            std::ignore = home.file("autosave.json", bytes);
            launch.autosave.finish();
            QVERIFY(Launch(home.path()).activities.players().roster().find("Omar"));
        }
    }

    void aFolderThatIsDeletedComesBackEachTime() {
        const Home home;
        Launch launch(home.path());
        launch.settings.set(&Preferences::whiteTable, true);
        launch.autosave.finish();
        for (int time = 0; time < 2; ++time) {
            launch.activities.current().send(Notice{});
            QVERIFY(QDir(home.path()).removeRecursively());
            EVENTUALLY(!launch.notice().isEmpty());
        }
        home.checkOpensWhole();
        QVERIFY(Launch(home.path()).settings.preferences().whiteTable);
    }

    void versionFiveWithNoPlayersIsWholeUnlessItNamesOne() {
        const Scratch home;
        QByteArray file = R"({"version": 5, "activities": {}, "player": "alice"})";
        std::ignore = home.file("autosave.json", file);
        QCOMPARE(Launch(home.path()).notice(), QString());
        QFile::remove(home.filePath("autosave.json.good"));
        std::ignore = home.file("autosave.json", file.replace("alice", "mia"));
        QCOMPARE(Launch(home.path()).notice(),
                 "The players could not be read, and their results are lost." + keptAsDamaged);
    }

    void theResultsOfAnUnnamedPlayerAreMissedToo() {
        const Scratch home;
        Launch(home.path()).activities.players().editRecord([](PlayerRecord& record) {
            record.bestClimb = 4;
        });
        QJsonObject file =
            QJsonDocument::fromJson(Files::read(home.filePath("autosave.json"))).object();
        file.remove("players");
        std::ignore = home.file("autosave.json", QJsonDocument(file).toJson());
        QCOMPARE(Launch(home.path()).activities.players().record().bestClimb, 4);
    }

    void withNoCopyWhatIsLostIsNamedOnce() {
        const std::vector<std::pair<QString, QString>> cases{
            {"cut short",
             "The autosave could not be read, so its players, results and games are lost."},
            {"no records", "The players could not be read, and their results are lost."},
            {"no players", "The players could not be read, and their results are lost."},
            {"no activities", "Some games, lessons or sets could not be read, and are lost."},
            {"no stars", "Some results of “Mia” could not be read, and are lost."},
            {"another digit",
             "The autosave was damaged, so some results or games may be wrong or missing."},
            {"a bad climb", "The climb of “Mia” could not be read, and is lost."},
            {"a bad game",
             "The autosave was damaged, so some results or games may be wrong or missing."}};
        for (const auto& [kind, told] : cases) {
            const Home home;
            home.loseCopy();
            home.harm(damages.at(kind));
            const QByteArray damaged = Files::read(home.filePath("autosave.json"));
            QCOMPARE(Launch(home.path()).notice(), told + keptAsDamaged);
            QCOMPARE(Files::read(home.filePath("autosave.json.damaged")), damaged);
            Launch again(home.path());
            QCOMPARE(again.notice(), QString());
            QCOMPARE(again.activities.players().roster().find("Mia").has_value(),
                     !told.contains("players"));
        }
    }

    void aBadGameInAnOlderFileIsLeftOutAndTheRestStands() {
        for (const auto& [name, piles] : {std::pair("autosave-1.json", "[9,31]"),
                                          {"autosave-3.json", "[5,22]"},
                                          {"autosave-3.json", "[8,21]"},
                                          {"autosave-3.json", "[15,58]"}}) {
            const Scratch scratch;
            std::ignore = scratch.file("autosave.json", fixture(name).replace(piles, R"([9,"x"])"));
            QCOMPARE(Launch(scratch.path()).notice(),
                     "A stored game could not be read, and is lost." + keptAsDamaged);
            Launch again(scratch.path());
            QCOMPARE(again.notice(), QString());
            const PlayerRecord& player = again.activities.players().record();
            QVERIFY(!player.puzzles.isEmpty() || !player.runs.isEmpty());
        }
    }

    void anEarlierReleasesFileGetsItsCopyWithNoChange() {
        for (const char* name : {"autosave-1.json", "autosave-2.json", "autosave-3.json",
                                 "autosave-4.json", "autosave-5.json"}) {
            const Scratch scratch;
            std::ignore = scratch.file("autosave.json", fixture(name));
            const Roster roster = Launch(scratch.path()).activities.players().roster();
            std::ignore = scratch.file("autosave.json", "");
            QCOMPARE(Launch(scratch.path()).activities.players().roster(), roster);
        }
    }

    void eachDamagedFileIsKept() {
        const Scratch scratch;
        for (const QString ending : {"damaged", "damaged-2"}) {
            std::ignore = scratch.file("settings.json", "\xFF");
            QCOMPARE(
                Launch(scratch.path()).notice(),
                "The settings could not be read, so they are reset. The damaged file is kept as settings.json." +
                    ending + u'.');
        }
    }

    void startingAfreshClearsTheCopiesToo() {
        const Home home;
        home.harm(damages.at("cut short"));
        Launch(home.path()).activities.startAfresh();
        QVERIFY(!QFile::exists(home.filePath("autosave.json.damaged")));
        QVERIFY(!Files::read(home.filePath("autosave.json.good")).contains("Mia"));
    }

    void aCopyThatCannotBeWrittenFailsNoSave() {
        const Home home;
        home.loseCopy();
        QVERIFY(QDir(home.path()).mkdir("autosave.json.good"));
        Launch launch(home.path());
        launch.play({8, 30});
        QCOMPARE(launch.autosave.finish(), QString());
        QCOMPARE(Launch(home.path()).piles(), (Coins{8, 30}));
    }

    void aFullDiskLosesNothing_data() { addDamages(); }
    void aFullDiskLosesNothing() {
#ifdef Q_OS_UNIX
        QFETCH(const QString, kind);
        for (const bool running : {true, false}) {
            const Home home;
            std::optional<Launch> launch;
            if (running) {
                launch.emplace(home.path());
            }
            home.harm(damages.at(kind));
            {
                const FullDisk full(200); // Room for the lock alone.
                if (!running) {
                    launch.emplace(home.path());
                }
                QCOMPARE(launch->activities.players().roster(), home.roster);
                QVERIFY(launch->autosave.finish().endsWith("File too large."));
                QCOMPARE(launch->notice().contains("kept as"),
                         !running && QFile::exists(home.filePath("autosave.json.damaged")));
                launch.reset();
            }
            QCOMPARE(Launch(home.path()).activities.players().roster(), home.roster);
            home.checkOpensWhole();
        }
#else
        QSKIP("Only Unix can limit the size of files.");
#endif
    }

    void aCopyThatCouldNotBeMadeIsNotNamed() {
#ifdef Q_OS_UNIX
        const Home home;
        home.loseCopy();
        home.harm(damages.at("a bad climb"));
        const FullDisk full(200);
        QCOMPARE(Launch(home.path()).notice(),
                 "The climb of “Mia” could not be read, and is lost.");
#else
        QSKIP("Only Unix can limit the size of files.");
#endif
    }
};

TEST_AREA(DamageTest)
#include "damage_test.moc"
