#include "engine/plan.h"
#include "engine/random.h"
#include "engine/solver.h"
#include "engine/tip.h"
#include "tests/support/area.h"
#include "tests/support/brute_force.h"

#include <QTest>

using namespace coin;

namespace {

constexpr std::array bothEndings{Ending::LastMoveWins, Ending::LastMoveLoses};

BruteForce tableFor(const Rules& rules, int size) {
    return {int(rules.values().first),
            int(rules.values().second),
            int(rules.target()),
            rules.ending() == Ending::LastMoveLoses,
            size,
            size};
}

std::vector<Rules> allRules(Count largestCoin, Count largestTarget) {
    std::vector<Rules> all;
    for (Count a = 1; a <= largestCoin; ++a) {
        for (Count b = 1; b <= largestCoin; ++b) {
            for (Count target = 1; target <= largestTarget; ++target) {
                for (const Ending ending : bothEndings) {
                    if (const auto rules = Rules::make({a, b}, target, ending)) {
                        all.push_back(*rules);
                    }
                }
            }
        }
    }
    return all;
}

QByteArray caseName(const Rules& rules, Count x, Count y) {
    return QString("coins %1,%2 target %3 ending %4 piles %5,%6")
        .arg(rules.values().first)
        .arg(rules.values().second)
        .arg(rules.target())
        .arg(int(rules.ending()))
        .arg(x)
        .arg(y)
        .toUtf8();
}

/// Empty where the engine agrees on every cell of the grid.
QByteArray disagreement(const Rules& rules, int size) {
    const BruteForce table = tableFor(rules, size);
    for (int x = 0; x <= size; ++x) {
        for (int y = 0; y <= size; ++y) {
            if (moverWins(rules, {x, y}) != table.wins(x, y)) {
                return caseName(rules, x, y);
            }
        }
    }
    return {};
}

/// The fewest coins that make the mover win, by trying all up to `most` of each pile.
std::optional<Count> fewestByTrying(const Rules& rules, Coins piles, Count most) {
    std::optional<Count> fewest;
    for (Count cell = 0; cell < (most + 1) * (most + 1); ++cell) {
        const Coins added{cell / (most + 1), cell % (most + 1)};
        if (fits(piles + added, {maxTablePile, maxTablePile}) && moverWins(rules, piles + added)) {
            fewest = std::min(fewest.value_or(2 * most), added.first + added.second);
        }
    }
    return fewest;
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void classicMatchesGamesPlayedOut() {
        const Rules rules = Rules::classic();
        for (Count x = 0; x <= 100; ++x) {
            for (Count y = 0; y <= 100; ++y) {
                Coins left{x, y};
                Count turns = 0;
                for (; left.first >= 1 && left.second >= 4; ++turns) {
                    left = {left.first - 1, left.second - 4};
                }
                QCOMPARE(moverWins(rules, {x, y}), turns % 2 == 1);
                const TurnCount counted = countTurns(rules, {x, y}).value();
                QCOMPARE(counted.turns, turns);
                QCOMPARE(counted.left, left);
            }
        }
    }

    void waysAreExactlyThoseThatMakeTheTarget() {
        for (const Rules& rules : allRules(12, 40)) {
            std::vector<std::pair<int, int>> listed;
            for (const Coins way : rules.ways()) {
                listed.emplace_back(way.first, way.second);
                QVERIFY(rules.ways().contains(rules.mirror(way)));
            }
            QCOMPARE(listed, tableFor(rules, 0).ways);
        }
    }

    void unplayableRulesAreRefused() {
        QVERIFY(!Rules::make({20, 10}, 115));
        QVERIFY(!Rules::make({0, 5}, 115));
        QVERIFY(!Rules::make({1001, 5}, 115));
        QVERIFY(!Rules::make({1, 1}, 1001));
        QVERIFY(!Rules::make({1, 1}, 0));
    }

    void everySmallRuleSetMatchesBruteForce() {
        const std::vector<Rules> all = allRules(12, 40);
        QCOMPARE(all.size(), 2 * 3293U);
        for (const Rules& rules : all) {
            QCOMPARE(disagreement(rules, 60), QByteArray());
        }
    }

    void seededLargeRuleSetsMatchBruteForce() {
        Random random(1);
        for (int tried = 0; tried < 120;) {
            const Count limit = tried % 3 == 0 ? maxValue : 60;
            const Count a = 1 + random.below(limit);
            const Count b = tried % 10 == 0 ? a : 1 + random.below(limit);
            const auto rules =
                Rules::make({a, b}, 1 + random.below(maxValue), bothEndings.at(tried % 4 / 2));
            if (rules) {
                ++tried;
                QCOMPARE(disagreement(*rules, 300), QByteArray());
            }
        }
    }

    void wideRulesMatchBruteForce() {
        for (const Ending ending : bothEndings) {
            QCOMPARE(disagreement(Rules::make({1, 1}, 100, ending).value(), 300), QByteArray());
            QCOMPARE(disagreement(Rules::make({1, 2}, 199, ending).value(), 400), QByteArray());
            QCOMPARE(disagreement(Rules::make({1, 2}, 999, ending).value(), 400), QByteArray());
        }
    }

    void hugePilesObeyTheDefinitionOfWinning() {
        Random random(2);
        std::vector<Rules> all = allRules(6, 24);
        for (const Ending ending : bothEndings) {
            all.push_back(Rules::make({1, 1}, 1000, ending).value());
            all.push_back(Rules::make({1, 2}, 999, ending).value());
        }
        for (const Rules& rules : all) {
            const Count huge = maxPile - random.below(50);
            for (const Coins piles :
                 {Coins{maxPile, maxPile}, Coins{huge, random.below(50)},
                  Coins{random.below(50), huge}, Coins{huge, random.below(huge)}}) {
                const Ways legal = rules.ways().within(piles);
                bool wins = legal.empty() && rules.ending() == Ending::LastMoveLoses;
                for (const Coins way : legal) {
                    wins = wins || wayWins(rules, piles, way);
                }
                QVERIFY2(moverWins(rules, piles) == wins,
                         caseName(rules, piles.first, piles.second));
            }
        }
    }

    void knownAnswers() {
        QVERIFY(!moverWins(Rules::classic(), {maxPile, maxPile}));
        QVERIFY(moverWins(Rules::classic(), {maxPile, maxPile - 1}));
        QVERIFY(wayWins(Rules::twoWays(), {10, 40}, {1, 9}));
        QVERIFY(!wayWins(Rules::twoWays(), {10, 40}, {3, 4}));
        QVERIFY(!countTurns(Rules::twoWays(), {10, 40}));
    }

    void choiceMattersWhereSomeReachableChoiceDoes() {
        constexpr int size = 30;
        for (const Rules& rules : allRules(5, 16)) {
            const BruteForce table = tableFor(rules, size);
            std::array<std::array<bool, size + 1>, size + 1> matters{};
            for (int x = 0; x <= size; ++x) {
                for (int y = 0; y <= size; ++y) {
                    for (const auto& [i, j] : table.ways) {
                        if (i <= x && j <= y) {
                            matters[x][y] = matters[x][y] || matters[x - i][y - j] ||
                                            (table.wins(x, y) && table.wins(x - i, y - j));
                        }
                    }
                    QVERIFY2(choiceMatters(rules, {x, y}) == matters[x][y], caseName(rules, x, y));
                }
            }
        }
    }

    void thePlanLeavesTheLoserALostRest() {
        Random random(3);
        for (const Rules& rules : allRules(6, 20)) {
            for (int round = 0; round < 100; ++round) {
                const Coins piles = Coins{random.below(30), random.below(30)} +
                                    (round % 2) * (maxPile / 100) * rules.round();
                const Plan plan = planFor(rules, piles);
                const Ways legal = rules.ways().within(piles);
                QCOMPARE(plan.moverWins, moverWins(rules, piles));
                QCOMPARE(plan.opening.has_value(), plan.moverWins && !legal.empty());
                QVERIFY(!plan.opening || legal.contains(*plan.opening));
                QCOMPARE(plan.opening.value_or(Coins{}) + plan.rounds * rules.round() + plan.rest,
                         piles);
                QVERIFY(fits({}, plan.rest) && !fits(rules.round(), plan.rest));
                QVERIFY2(legal.empty() || !moverWins(rules, plan.rest),
                         caseName(rules, piles.first, piles.second));
            }
        }
    }

    void theTipIsTheFewestCoinsThatWin() {
        QCOMPARE(fewestToTip(Rules::classic(), {4, 18}), (Coins{1, 2}));
        QCOMPARE(fewestToTip(Rules::classic(), {6, 17}), (Coins{0, 3}));
        QCOMPARE(fewestToTip(Rules::make({1, 1}, 1000).value(), {}), (Coins{0, 1000}));
        QCOMPARE(fewestToTip(Rules::make({1, 1}, 1000).value(), {9001, 9001}), (Coins{0, 998}));
        QVERIFY(!fewestToTip(Rules::make({1, 1000}, 600).value(), {9600, 0}));
        Random random(4);
        for (const Rules& rules : allRules(5, 12)) {
            for (int round = 0; round < 16; ++round) {
                const auto pile = [&](bool full) {
                    return full ? maxTablePile - random.below(4) : random.below(30);
                };
                const Coins piles{pile(round % 2 == 0), pile(round % 4 < 2)};
                const std::optional<Coins> tip = fewestToTip(rules, piles);
                QVERIFY(!tip || moverWins(rules, piles + *tip));
                QVERIFY2((tip ? std::optional(tip->first + tip->second) : std::nullopt) ==
                             fewestByTrying(rules, piles, 24),
                         caseName(rules, piles.first, piles.second));
            }
        }
    }
};

TEST_AREA(SolverTest)
#include "solver_test.moc"
