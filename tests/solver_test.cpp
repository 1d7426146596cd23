#include "engine/random.h"
#include "engine/solver.h"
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

QByteArray place(const Rules& rules, Count x, Count y) {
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
                return place(rules, x, y);
            }
        }
    }
    return {};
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
                QVERIFY2(moverWins(rules, piles) == wins, place(rules, piles.first, piles.second));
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
                    QVERIFY2(choiceMatters(rules, {x, y}) == matters[x][y], place(rules, x, y));
                }
            }
        }
    }
};

QTEST_APPLESS_MAIN(SolverTest)
#include "solver_test.moc"
