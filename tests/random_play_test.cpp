#include "tests/support/brute_force.h"
#include "tests/support/desk.h"
#include "ui/table/banner.h"

#include <QLineEdit>

using namespace coin;

namespace {

constexpr int largest = 400;

void act(Desk& desk, Random& random) {
    static constexpr std::array keys{Qt::Key_Space,  Qt::Key_Space, Qt::Key_Space, Qt::Key_Up,
                                     Qt::Key_Up,     Qt::Key_Down,  Qt::Key_Left,  Qt::Key_Right,
                                     Qt::Key_Escape, Qt::Key_1,     Qt::Key_2,     Qt::Key_P,
                                     Qt::Key_G,      Qt::Key_H,     Qt::Key_Return};
    static constexpr std::array buttons{"Undo",  "Undo",   "Redo",        "More 10s", "Fewer 10s",
                                        "Pause", "Resume", "Outcome map", "Turns"};
    const auto player = Player(random.below(2));
    const Count dice = random.below(100);
    if (dice < 55) {
        desk.press(keys.at(std::size_t(random.below(std::ssize(keys)))));
    } else if (dice < 70) {
        desk.clickCoin(Pile(player), random.below(12));
    } else if (dice < 90) {
        std::ignore = desk.click(buttons.at(std::size_t(random.below(std::ssize(buttons)))));
    } else if (dice < 93) {
        desk.session.setSeat(
            player, {{}, random.below(3) == 0 ? std::optional(Level::Easy) : std::nullopt});
    } else if (dice < 98) {
        const Coins piles{random.below(16), random.below(110)};
        desk.window.play(
            Game{Match(desk.session.rules(), piles, player), desk.session.game().seats});
    } else if (dice < 99) {
        std::ignore = desk.click("Challenge");
    } else {
        desk.window.grab();
    }
    if (random.below(3) == 0) {
        QCoreApplication::processEvents();
    }
}

} // namespace

class RandomPlayTest : public QObject {
    Q_OBJECT

private slots:
    void coinsAreConservedAndThePredictionMatchesThePilesShown() {
        Random random(2026);
        for (const Rules& rules : {Rules::classic(), Rules::fourWays(Ending::LastMoveLoses),
                                   Rules::make({10, 3}, 60).value()}) {
            const BruteForce table(int(rules.values().first), int(rules.values().second),
                                   int(rules.target()), rules.ending() == Ending::LastMoveLoses,
                                   largest, largest);
            Desk desk(versusComputer({9, 40}, rules));
            const Banner* banner = desk.shown<Banner>();
            const QList<QLineEdit*> fields = desk.window.findChildren<QLineEdit*>();
            for (int action = 0; action < 1500; ++action) {
                act(desk, random);
                const Match& match = desk.session.match();
                const Coins shown{fields[0]->text().toInt(), fields[1]->text().toInt()};
                Coins taken;
                for (Count turn = 0; turn < match.played(); ++turn) {
                    QCOMPARE(rules.worth(match.moveAt(turn)), rules.target());
                    taken = taken + match.moveAt(turn);
                }
                QCOMPARE(shown + taken, match.start());
                QVERIFY(fits({}, desk.session.hand()) && fits(desk.session.hand(), shown));
                QVERIFY(fits(shown, {largest, largest}));

                const Player winner = table.wins(int(shown.first), int(shown.second))
                                          ? match.mover()
                                          : other(match.mover());
                const bool told = desk.session.showsAnswers() || desk.session.finished();
                QCOMPARE(banner->accessibleName().contains(" win"), told);
                QVERIFY(!told || banner->accessibleName().startsWith(standardName(winner)));
            }
        }
    }
};

QTEST_MAIN(RandomPlayTest)
#include "random_play_test.moc"
