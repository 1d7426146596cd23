#include "engine/random.h"
#include "tests/support/area.h"
#include "tests/support/launch.h"
#include "tests/support/scratch.h"
#include "tests/support/solving.h"
#include "tests/support/stopped_disk.h"
#include "ui/model/autosave/autosave.h"
#include "ui/model/contests/climb.h"

#include <QDir>
#include <QLockFile>

using namespace coin;

namespace {

/// Ends the window as a kill would, with no last save.
void kill(std::unique_ptr<Desk>& desk, const Scratch& home) {
    Writer().finish(); // The one writing thread has then done what it was given.
    const QString path = home.filePath("autosave.json");
    const bool stored = QFile::exists(path);
    const QByteArray bytes = stored ? Files::read(path) : QByteArray();
    desk.reset();
    for (const QString& each : {path, QString(path + ".good")}) {
        if (stored) {
            Files::write(each, bytes);
        } else {
            QFile::remove(each);
        }
    }
}

/// Lets the window save as it would by itself, a moment later.
void letSave() {
    QCoreApplication::processEvents();
    Writer().finish();
}

std::unique_ptr<Desk> openAs(const QString& name, const Scratch& home, Random& random) {
    auto desk = std::make_unique<Desk>(home.path(), std::uint64_t(random.below(1000)));
    desk->playAs(name);
    desk->activities.enter<Climb>();
    return desk;
}

/// Two windows on the first stage of one climb. Neither has a save still to come.
struct TwoClimbers {
    TwoClimbers() {
        one.click("Climb");
        two.click("Climb");
        one.store->finish();
        two.store->finish();
    }
    void winTwoStagesInOne() {
        for (int stage = 1; stage <= 2; ++stage) {
            one.call(Player::Alice);
            one.press(Qt::Key_Return);
        }
        letSave();
    }

    const Scratch home;
    Desk one{home.path()};
    Desk two{home.path(), 2};
};

/// What a player has been shown to have earned.
struct Earned {
    Count stagesWon = 0; ///< On the climb in progress.
    Count best = 0;
    Count misses = 0;
};

void playStage(Desk& desk, Earned& earned, Random& random) {
    const StoppedDisk stopped;
    const auto& climb = desk.activities.get<Climb>();
    for (int press = 0; press < 3 && !climb.deciding(); ++press) {
        desk.press(Qt::Key_Return);
    }
    const ClimbState seen = climb.state();
    const bool wins = random.below(4) > 0;
    const Match match = climb.match();
    const bool letsOtherStart = moverWins(match.rules(), match.piles()) != wins;
    if (letsOtherStart) {
        desk.press(Qt::Key(Qt::Key_1 + match.rules().ways().size()));
    } else if (match.rules().forced()) {
        desk.press(Qt::Key_1);
    } else {
        desk.takeWay(wins);
    }
    if (climb.notice().warns) {
        return; // The press only brought the window up to date.
    }
    QCOMPARE(climb.match().start(), seen.match.start());
    desk.playOut();
    if (earned.misses == 3) {
        earned = {.best = earned.best};
    }
    ++(wins ? earned.stagesWon : earned.misses);
    earned.best = std::max(earned.best, wins ? seen.firstStage + earned.stagesWon : 0);
    QCOMPARE(climb.state().pointsOf(Player::Alice), earned.stagesWon);
    QCOMPARE(climb.state().pointsOf(Player::Bob), earned.misses);
}

} // namespace

/// Two real windows on one folder.
class TwoWindowsTest : public QObject {
    Q_OBJECT

private slots:
    void randomTurnsAndKillsCostNobodyAnything_data() {
        QTest::addColumn<QStringList>("names");
        QTest::newRow("two players") << QStringList{"Mia", "Omar"};
        QTest::newRow("one player") << QStringList{"Mia", "Mia"};
    }

    void randomTurnsAndKillsCostNobodyAnything() {
        QFETCH(const QStringList, names);
        const Scratch home;
        Random random(27 + std::uint64_t(qEnvironmentVariableIntValue("COIN_SEED")));
        std::array desks{openAs(names[0], home, random), openAs(names[1], home, random)};
        QMap<QString, Earned> earned;
        for (int turn = 0; turn < 60 && !QTest::currentTestFailed(); ++turn) {
            const Count which = random.below(2);
            std::unique_ptr<Desk>& desk = desks.at(std::size_t(which));
            if (random.below(6) == 0) {
                kill(desk, home);
                desk = openAs(names[which], home, random);
            } else {
                playStage(*desk, earned[names[which]], random);
            }
            letSave();
        }
        kill(desks[0], home);
        kill(desks[1], home);
        for (const QString& name : names) {
            const std::unique_ptr<Desk> desk = openAs(name, home, random);
            QVERIFY(earned[name].best > 0);
            QCOMPARE(desk->activities.players().record().bestClimb, earned[name].best);
        }
    }

    void aPressOnAnOutdatedStageOnlyBringsTheWindowUpToDate() {
        TwoClimbers climbers;
        climbers.winTwoStagesInOne();
        Desk& two = climbers.two;
        const StoppedDisk stopped;
        QVERIFY(!two.mentions("Stage 3"));
        two.press(Qt::Key_2);
        SHOWS(two, "Stage 3: Upside down");
        SHOWS(two, "This climb has gone on in another window. Here is where it stands.");
        QVERIFY(two.activity().deciding());
    }

    void aPressJustAfterASaveHasBroughtNewsDoesNotCount() {
        TwoClimbers climbers;
        climbers.winTwoStagesInOne();
        Desk& two = climbers.two;
        two.settings.pressDelay = std::chrono::minutes(10);
        two.store->finish();
        SHOWS(two, "Stage 3: Upside down");
        two.press(Qt::Key_2);
        SHOWS(two, "This climb has gone on in another window. Here is where it stands.");
        QVERIFY(two.activity().deciding());
    }

    void aWindowThatHeardPartOfTheNewsGetsTheRestWhenItComesForward() {
        TwoClimbers climbers;
        Desk& two = climbers.two;
        climbers.one.call(Player::Alice);
        letSave();
        two.store->finish();
        SHOWS(two, "Stage won");
        climbers.one.press(Qt::Key_Return);
        letSave();
        two.press(Qt::Key_9); // No button has this key, so the press asks for no news.
        EVENTUALLY(two.activity().deciding());
        SHOWS(two, "Stage 2: Classic");
    }

    void newsArrivesInAWindowThatStaysInFront() {
        const Scratch home;
        Desk desk(home.path());
        desk.click("Climb");
        Players& players = desk.activities.players();
        const PlayerId omar = players.add("Omar");
        desk.store->finish();
        Launch(home.path()).activities.players().remove(omar);
        const auto knowsOmar = [&] {
            players.takeUpNews();
            return players.roster().find("Omar").has_value();
        };
        EVENTUALLY(!knowsOmar());
    }

    void noPressWaitsForTheDisk() {
        const Scratch home;
        Desk desk(home.path());
        const StoppedDisk stopped;
        desk.playOut();
        emit desk.activities.lookedAt();
        desk.click("Climb");
        desk.call(Player::Alice);
        SHOWS(desk, "Stage won");
    }

    void rightAnswersInARowAreShared() {
        const Scratch home;
        Desk one(home.path());
        Desk two(home.path(), 2);
        openPuzzle(one, "1.1");
        one.call(Player::Bob);
        for (int right = 0; right < 2; ++right) {
            one.click(right == 0 ? "Try new piles" : "Another like it");
            one.call(Player::Alice);
        }
        letSave();
        openPuzzle(two, "1.1");
        two.call(Player::Alice);
        QCOMPARE(markOf(two, "1.1"), "Solved with a star");
    }

    void aFirstTryInOneWindowIsTheOnlyFirstTry() {
        const Scratch home;
        Desk one(home.path());
        Desk two(home.path(), 2);
        openPuzzle(one, "1.1");
        openPuzzle(two, "1.1");
        two.store->finish(); // A save that came later would bring the news before the press.
        one.type("hh");
        letSave();
        const StoppedDisk stopped;
        two.press(Qt::Key_2);
        SHOWS(two, "This puzzle has gone on in another window. Here is where it stands.");
        two.call(Player::Alice);
        QCOMPARE(markOf(two, "1.1"), "Solved");
    }

    void startingAfreshClearsAWindowThatIsOnlyLookedAt() {
        const Scratch home;
        Desk one(home.path());
        one.playAs("Mia");
        openPuzzle(one, "1.1");
        one.call(Player::Alice);
        one.store->finish();
        Desk two(home.path(), 2);
        two.activities.startAfresh();
        two.store->finish();
        emit one.activities.lookedAt();
        EVENTUALLY(
            one.shows("Start afresh was chosen in another window, so this one is cleared too."));
        QCOMPARE(one.activities.players().roster(), Roster());
    }

    void aGameThatIsFinishedInTwoWindowsEarnsOnePoint() {
        const Scratch home;
        Desk one(home.path());
        one.play(friends({3, 12}));
        one.store->finish();
        Desk two(home.path(), 2);
        two.store->finish();
        {
            const StoppedDisk stopped;
            one.playOut();
            two.playOut();
        }
        for (const Desk* desk : {&one, &two, &one}) {
            desk->store->finish();
            QCOMPARE(desk->activity().prompt().score, (PerPlayer<Count>{1, 0}));
        }
    }

    void aTableThatHasGoneOnInAnotherWindowCatchesUp() {
        const Scratch home;
        Desk one(home.path());
        Desk two(home.path(), 2);
        two.store->finish();
        one.play(friends({7, 30}));
        one.press(Qt::Key_Space);
        one.store->finish();
        two.store->finish();
        SHOWS(two, "You have played on in another window. Here is where your game stands.");
        QCOMPARE(two.piles(), (Coins{6, 26}));
    }

    void aRecentGameThatHasBeenClearedIsNotOpened() {
        Desk desk;
        desk.play(Game{Match(Rules::classic(), {3, 12})});
        desk.play(Game{Match(Rules::classic(), {4, 11})});
        desk.activities.startAfresh(); // As when another window does so while the menu is open.
        desk.activities.get<Play>().resume(1);
        QCOMPARE(desk.piles(), (Coins{5, 22}));
    }

    void quittingWhileTheFileIsLockedSaysWhatIsNotSavedAndAsks() {
        const Scratch home;
        QLockFile otherWindow(home.filePath("autosave.json.lock"));
        QVERIFY(otherWindow.lock());
        Desk desk(home.path());
        desk.press(Qt::Key_Space);
        const QStringList asked = Desk::withFiles([&] { desk.window.close(); }, {});
        QCOMPARE(asked,
                 QStringList{"Your latest moves and results are not saved. Another window keeps “" +
                             QDir::toNativeSeparators(home.filePath("autosave.json")) +
                             "” locked. Quit anyway?"});
        QVERIFY(desk.window.isVisible());
    }
};

TEST_AREA(TwoWindowsTest)
#include "two_windows_test.moc"
