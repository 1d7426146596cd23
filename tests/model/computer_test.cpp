#include "engine/computer.h"
#include "engine/habit.h"
#include "engine/luck.h"
#include "engine/solver.h"
#include "tests/support/area.h"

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
    void luckIsAsDefinedAndPerfectLeavesTheLeast() {
        for (const Ending ending : {Ending::LastMoveWins, Ending::LastMoveLoses}) {
            for (const Rules& rules :
                 {Rules::classic(ending), Rules::twoWays(ending), Rules::fourWays(ending)}) {
                for (Count cell = 0; cell < 21 * Count{31}; ++cell) {
                    const Coins piles{cell / 31, cell % 31};
                    QCOMPARE(luck(rules, piles).value(), luckByDefinition(rules, piles, true));
                    if (!moverWins(rules, piles) && !rules.ways().within(piles).empty()) {
                        for (const Coins way : perfectWays(rules, piles)) {
                            QCOMPARE(luck(rules, piles - way).value(),
                                     luckByDefinition(rules, piles, false));
                        }
                    }
                }
            }
        }
    }

    void gradesAgreeWithAnIndependentSearch() {
        // For luck up to 1/4, 1/16 and 1/32: won positions, and those of them that beat habits.
        const std::vector<std::pair<Rules, QList<int>>> census{
            {Rules::twoWays(), {543, 316, 218, 151, 108, 78}},
            {Rules::twoWays(Ending::LastMoveLoses), {489, 292, 185, 122, 88, 61}},
            {Rules::fourWays(), {246, 27, 107, 17, 39, 7}}};
        for (const auto& [rules, expected] : census) {
            QList<int> counted(6);
            for (Count cell = 0; cell < 31 * Count{81}; ++cell) {
                const Coins piles{cell / 81, cell % 81};
                const double chance = luck(rules, piles).value();
                for (qsizetype column = 0; const double limit : {1 / 4., 1 / 16., 1 / 32.}) {
                    const bool counts = chance > 0 && chance <= limit;
                    counted[column++] += counts ? 1 : 0;
                    counted[column++] += counts && !habitWins(rules, piles) ? 1 : 0;
                }
            }
            QCOMPARE(counted, expected);
        }
    }

    void largePilesAreNotSearchedAndPerfectStillPlays() {
        for (const Rules& rules : {Rules::twoWays(), Rules::make({1, 1}, 1000).value()}) {
            QVERIFY(!luck(rules, {maxTablePile, maxTablePile}) && !luck(rules, {maxPile, maxPile}));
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

    void aHabitsChanceCountsTheComputersTies() {
        const Rules rules = Rules::twoWays();
        QCOMPARE(chanceOfHabit(rules, {6, 9}, {{1, 9}}), 1.0);
        QCOMPARE(chanceOfHabit(rules, {6, 9}, {{3, 4}}), 0.0);
        const double chance = chanceOfHabit(rules, {17, 40}, {{1, 9}});
        QVERIFY(chance > 0 && chance < 1);
    }
};

TEST_AREA(ComputerTest)
#include "computer_test.moc"
