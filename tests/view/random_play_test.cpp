#include "tests/support/area.h"
#include "tests/support/brute_force.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "ui/model/activities.h"
#include "ui/model/autosave/autosave.h"
#include "ui/model/files/json_values.h"
#include "ui/model/play/play.h"
#include "ui/view/table/pile_view.h"

#include <QAbstractButton>

using namespace coin;

namespace {

/// Any button of the page in view, or an activity, undo or redo.
void clickAnything(Desk& desk, Random& random) {
    QList<QAbstractButton*> buttons = desk.window.findChildren<QAbstractButton*>();
    buttons.removeIf([&](const QAbstractButton* button) {
        const bool opensAMenu = button->inherits("coin::PlayerCard");
        return !button->isVisible() || !button->isEnabled() || opensAMenu ||
               QStringList{"Present", "New set", "New climb", "New duel", "Remove"}.contains(
                   button->text()) ||
               (button->text().endsWith(u'…') && button->text() != "What if…");
    });
    hands::click(buttons.at(random.below(buttons.size())));
}

void actAtRandom(Desk& desk, Random& random) {
    static constexpr std::array keys{
        Qt::Key_Space,  Qt::Key_Space,    Qt::Key_Up,       Qt::Key_Up,    Qt::Key_Down,
        Qt::Key_Left,   Qt::Key_Right,    Qt::Key_Escape,   Qt::Key_1,     Qt::Key_1,
        Qt::Key_2,      Qt::Key_2,        Qt::Key_P,        Qt::Key_G,     Qt::Key_H,
        Qt::Key_Return, Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp};
    const std::array rules{Rules::classic(), Rules::fourWays(Ending::LastMoveLoses),
                           Rules::make({10, 3}, 60).value()};
    const auto player = Player(random.below(2));
    const Count dice = random.below(100);
    if (dice < 55) {
        desk.press(keys.at(std::size_t(random.below(std::ssize(keys)))));
    } else if (dice < 65 && desk.shown<PileView>() != nullptr) {
        desk.clickCoin(Pile(player), random.below(12));
    } else if (dice < 95) {
        clickAnything(desk, random);
    } else if (dice < 97) {
        desk.activity().send(intent::SetSeat{
            player, random.below(2) == 0 ? std::optional(Level::Easy) : std::nullopt});
    } else if (dice < 99) {
        const Coins piles{random.below(16), random.below(110)};
        desk.play(Game{Match(rules.at(std::size_t(random.below(3))), piles, player),
                       desk.activities.get<Play>().game().seats});
    } else {
        desk.window.grab();
    }
    // A duel's reveal waits for the disk, and the seed must not.
    if (desk.activity().prompt().claim) {
        desk.store->finish();
    }
    // A turn that is due is played or not, by the seed and not by the clock.
    desk.activities.setHeld(random.below(3) > 0);
    desk.wait();
}

void checkTable(Desk& desk) {
    const Activity& activity = desk.activity();
    const Match& match = activity.match();
    const Rules& rules = match.rules();
    Coins taken;
    for (Count turn = 0; turn < match.played(); ++turn) {
        QCOMPARE(rules.worth(match.moveAt(turn)), rules.target());
        taken = taken + match.moveAt(turn);
    }
    const Coins piles = match.piles();
    QCOMPARE(piles + taken, match.start());
    QVERIFY(fits({}, activity.session().hand()) && fits(activity.session().hand(), piles));
    const QWidget* banner = desk.shown("coin::Banner");
    if (banner == nullptr) {
        return;
    }
    if (activity.prompt().showsCoins) {
        QVERIFY(desk.shown<PileView>()->accessibleDescription().startsWith(
            QString::number(activity.pilesInView().first) + " coin"));
    }
    if (const QString headline = banner->accessibleName().replace(" can win", " will win");
        headline.endsWith(" will win")) {
        const BruteForce table(int(rules.values().first), int(rules.values().second),
                               int(rules.target()), rules.ending() == Ending::LastMoveLoses,
                               int(piles.first), int(piles.second));
        const Player winner =
            table.wins(int(piles.first), int(piles.second)) ? match.mover() : other(match.mover());
        QVERIFY(activity.reveals().winner);
        QCOMPARE(headline, activity.game().name(winner) + " will win");
    }
}

/// Keys that go to a hidden control are lost, and a menu cannot give the focus back to one.
void checkFocus(const Desk& desk) {
    const QWidget* focus = desk.window.focusWidget();
    QVERIFY(focus != nullptr);
    QVERIFY2(focus->isVisible() && focus->isEnabled(), focus->metaObject()->className());
}

std::vector<Memory> memoriesOf(const Activities& activities) {
    std::vector<Memory> memories;
    for (Activity* activity : activities.all()) {
        memories.push_back(activity->memory());
    }
    // Play's game is in its player's record, and follows the player out of view too.
    if (&activities.current() == &activities.get<Play>()) {
        memories.push_back(json::of(activities.current().game()));
    }
    return memories;
}

void sitDown(const Scratch& home, Random& random, QSet<QString>& visited,
             std::vector<Memory>& left) {
    Desk desk(home.path(), std::uint64_t(random.below(1000)));
    left = memoriesOf(desk.activities);
    for (int action = 0; action < 150 && !QTest::currentTestFailed(); ++action) {
        const Activity* acting = &desk.activity();
        actAtRandom(desk, random);
        checkTable(desk);
        checkFocus(desk);
        visited << desk.activity().id();
        const std::vector<Memory> before = std::exchange(left, memoriesOf(desk.activities));
        for (std::size_t index = 0; Activity * each : desk.activities.all()) {
            QVERIFY2(each == acting || each == &desk.activity() || left[index] == before[index],
                     "an activity out of view changed");
            ++index;
        }
    }
}

void checkRestart(const Scratch& home, const std::vector<Memory>& left) {
    Settings settings;
    Activities activities(settings, 0);
    const Autosave store(activities, home.path());
    for (std::size_t index = 0; const Memory& restored : memoriesOf(activities)) {
        QCOMPARE(restored, left[index++]);
    }
}

/// Gives what every activity remembers at the end.
std::vector<Memory> playAtRandom(std::uint64_t seed, int restarts, QSet<QString>& visited) {
    const Scratch scratch;
    Random random(seed);
    std::vector<Memory> left;
    for (int start = 0; start <= restarts && !QTest::currentTestFailed(); ++start) {
        sitDown(scratch, random, visited, left);
        checkRestart(scratch, left);
    }
    return left;
}

} // namespace

class RandomPlayTest : public QObject {
    Q_OBJECT

private slots:
    void randomActionsAndRestartsLoseNothingAndMisleadNobody() {
        QSet<QString> visited;
        const auto seed = std::uint64_t(qEnvironmentVariableIntValue("COIN_SEED"));
        playAtRandom(2026 + seed, 12, visited);
        QCOMPARE(visited, (QSet<QString>{"play", "puzzles", "climb", "duel", "lessons"}));
    }

    void aSeedReplaysTheSameRun() {
        QSet<QString> visited;
        QVERIFY(playAtRandom(7, 1, visited) == playAtRandom(7, 1, visited));
    }
};

TEST_AREA(RandomPlayTest)
#include "random_play_test.moc"
