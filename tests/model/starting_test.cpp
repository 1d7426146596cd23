#include "tests/support/area.h"
#include "tests/support/eventually.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "ui/model/activities.h"
#include "ui/model/autosave/autosave.h"
#include "ui/model/play/kept_table.h"
#include "ui/model/play/play.h"

using namespace coin;

namespace {

const QStringList offscreen{"QT_QPA_PLATFORM=offscreen"};

/// What the next start would find. It reads a copy, and so takes no lock and writes nothing.
struct Saved {
    explicit Saved(const Scratch& home) : activities(settings, 1) {
        QFile::copy(home.filePath("coin-game/autosave.json"), copy.filePath("autosave.json"));
        const Autosave store(activities, copy.path());
    }
    [[nodiscard]] Game game() const { return activities.get<Play>().game(); }
    /// How far the game has come in which Alice plays at this level, if it is kept.
    [[nodiscard]] Count turnsWith(Level alice) const {
        Count turns = 0;
        for (const PlayerRecord& player : activities.get<Play>().players().roster().players) {
            const std::optional<KeptTable> table = KeptTable::in(player.table);
            if (table && table->history.current().game.seats.alice.computer == alice) {
                turns = table->history.current().game.match.played();
            }
        }
        return turns;
    }
    [[nodiscard]] QString place() const { return activities.current().id(); }

    Scratch copy;
    Settings settings;
    Activities activities;
};

} // namespace

class StartingTest : public QObject {
    Q_OBJECT

private slots:
    void argumentsLeadToTheirPlaceAndResultsWait() {
#ifndef Q_OS_LINUX
        QSKIP("Elsewhere the program's data folder cannot be redirected.");
#endif
        const Scratch home;
        QDir(home.path()).mkdir("coin-game");
        std::ignore = home.file("coin-game/autosave.json", fixture("autosave-1.json"));
        std::ignore = home.file("a.coinset", R"({"positions": [[2, 7]]})");
        std::ignore = home.file("pupils.coinset", fixture("version-2.coinset"));
        std::ignore = home.file("a.coingame", R"({"piles": [2, 7]})");
        const std::vector<std::pair<QString, QString>> cases{
            {"5 16", "play"},
            {"--lesson", "lessons"},
            {"--puzzle 3.4", "puzzles"},
            {"--bob human -style fusion --title=x -reverse", "play"},
            {"a.coinset", "lessons"},
            {"a.coinset --puzzles", "puzzles"},
            {"7 30 --demo --first bob", "lessons"},
            {"--puzzles", "puzzles"},
            {"--step 3.6", "lessons"},
            {"--puzzle 1.1", "puzzles"},
            {"--step 2.3", "lessons"},
            {"pupils.coinset", "puzzles"},
            {"a.coingame", "play"}};
        for (const auto& each : cases) {
            Process program(home, each.first, offscreen);
            EVENTUALLY(Saved(home).place() == each.second);
            program.crash();
        }
        Process named(home, "--player mia --puzzles", offscreen);
        EVENTUALLY(Saved(home).activities.players().record().name == "mia");
        named.crash();
        Saved saved(home);
        saved.activities.players().choose(saved.activities.players().findOrAdd("Lin"));
        QCOMPARE(saved.activities.players().record().runs.values(), (QList<Run>{{2, 7}}));
    }

    void twoWindowsKilledInMidGameLeaveBothGamesAndOneResumes() {
#ifndef Q_OS_LINUX
        QSKIP("Elsewhere the program's data folder cannot be redirected.");
#endif
        const Scratch home;
        QDir(home.path()).mkdir("coin-game");
        std::ignore = home.file("coin-game/settings.json",
                                fixture("settings-1.json").replace("fast", "instant"));
        Process one(home, "9000 9000 --alice computer --first bob", offscreen);
        Process two(home, "9000 9000 --alice easy --first bob --player Mia", offscreen);
        // The current game is that of whichever window saved last, so each is found by its player.
        const auto bothAreKept = [&] {
            const Saved saved(home);
            return saved.turnsWith(Level::Perfect) > 20 && saved.turnsWith(Level::Easy) > 20;
        };
        EVENTUALLY(bothAreKept());
        one.crash();
        two.crash();
        QVERIFY(bothAreKept());
        const Match left = Saved(home).game().match;
        QCOMPARE(left.first(), Player::Bob);
        QVERIFY(QDir(home.filePath("coin-game")).entryList({"*.damaged*"}).isEmpty());

        Process resumed(home, "--alice human --bob human", offscreen);
        EVENTUALLY(Saved(home).game().hasHuman());
        resumed.crash();
        QCOMPARE(Saved(home).game().match, left);
    }
};

TEST_AREA(StartingTest)
#include "starting_test.moc"
