#include "engine/computer.h"
#include "engine/luck.h"
#include "engine/solver.h"
#include "tests/support/area.h"
#include "ui/model/session/session.h"

#include <QTest>

#include <set>

using namespace coin;

namespace {

/// The definition, with no memory.
// NOLINTNEXTLINE(misc-no-recursion)
double luckByDefinition(const Rules& rules, Coins piles, bool atRandom) {
    const Ways legal = rules.ways().within(piles);
    if (legal.empty()) {
        return atRandom == (rules.ending() == Ending::LastMoveLoses) ? 1 : 0;
    }
    double sum = 0;
    double least = 1;
    for (const Coins way : legal) {
        const double after = luckByDefinition(rules, piles - way, !atRandom);
        sum += after;
        least = std::min(least, after);
    }
    return atRandom ? sum / double(legal.size()) : least;
}

} // namespace

class ComputerTest : public QObject {
    Q_OBJECT

private slots:
    void aLostPerfectLeavesTheLeastLuck() {
        for (const Ending ending : {Ending::LastMoveWins, Ending::LastMoveLoses}) {
            for (const Rules& rules :
                 {Rules::classic(ending), Rules::twoWays(ending), Rules::fourWays(ending)}) {
                for (Count cell = 0; cell < 21 * Count{31}; ++cell) {
                    const Coins piles{cell / 31, cell % 31};
                    if (!moverWins(rules, piles) && !rules.ways().within(piles).empty()) {
                        for (const Coins way : perfectWays(rules, piles)) {
                            QCOMPARE(luckByDefinition(rules, piles - way, true),
                                     luckByDefinition(rules, piles, false));
                        }
                    }
                }
            }
        }
    }

    void largePilesAreNotSearchedAndPerfectStillPlays() {
        for (const Rules& rules : {Rules::twoWays(), Rules::make({1, 1}, 1000).value()}) {
            QVERIFY(waysLeavingLeastLuck(rules, {maxTablePile, maxTablePile}).empty());
            QVERIFY(waysLeavingLeastLuck(rules, {maxPile, maxPile}).empty());
            const Coins lost = 10 * rules.ways().back() + 300 * rules.round();
            QVERIFY(!moverWins(rules, lost));
            QCOMPARE(perfectWays(rules, lost), std::vector{advise(rules, lost).way});
        }
    }

    void perfectVariesItsPlay() {
        Random random(1);
        for (const Coins piles : {Coins{12, 36}, Coins{8, 26}}) {
            std::set<Count> taken;
            for (int game = 0; game < 20; ++game) {
                taken.insert(chooseWay(Rules::twoWays(), piles, Level::Perfect, random).first);
            }
            QCOMPARE(taken.size(), 2U);
        }
    }

    void aLostPerfectRepeatsNoWayWhileARoundRemainsAndAWinningOneStillWins() {
        Random random(2);
        for (const Ending ending : {Ending::LastMoveWins, Ending::LastMoveLoses}) {
            for (const Rules& rules : {Rules::twoWays(ending), Rules::fourWays(ending)}) {
                for (Count cell = 0; cell < 20 * Count{30}; ++cell) {
                    const Coins piles = rules.round() + Coins{cell / 30, cell % 30};
                    for (const Coins last : rules.ways()) {
                        const Coins way = chooseWay(rules, piles, Level::Perfect, random, last);
                        QVERIFY(rules.ways().within(piles).contains(way));
                        QVERIFY(moverWins(rules, piles) ? wayWins(rules, piles, way) : way != last);
                    }
                }
            }
        }
    }

    void atTheTableALostPerfectNeverTakesAWayTwiceRunning() {
        for (const Rules& rules : {Rules::twoWays(), Rules::fourWays()}) {
            for (std::uint64_t seed = 1; seed <= 20; ++seed) {
                Session table(seed);
                table.lay({Match(rules, 4 * rules.round(), Player::Bob)});
                std::optional<Coins> last;
                while (!table.match().over()) {
                    table.playByItself();
                    const Coins way = table.match().moveAt(table.match().played() - 1);
                    QVERIFY(way != std::exchange(last, way));
                    QVERIFY(table.take(rules.mirror(way)));
                }
            }
        }
    }
};

TEST_AREA(ComputerTest)
#include "computer_test.moc"
