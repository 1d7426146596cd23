#include "engine/deal.h"
#include "engine/decision.h"
#include "engine/solver.h"
#include "tests/support/area.h"
#include "tests/support/brute_force.h"
#include "ui/model/sets/document.h"
#include "ui/model/sets/set_file.h"

#include <QDir>
#include <QTest>

#include <functional>
#include <map>

using namespace coin;

namespace {

std::vector<Rules> presetsWithChoices() {
    return {Rules::twoWays(), Rules::twoWays(Ending::LastMoveLoses), Rules::fourWays(),
            Rules::fourWays(Ending::LastMoveLoses)};
}

/// The number of the way that wins sharp piles, or 0 for going second.
Count answerTo(const Rules& rules, Coins piles) {
    const Decision decision = winningDecisions(rules, piles).at(0);
    return decision ? rules.ways().indexOf(*decision) + 1 : 0;
}

bool isARealQuestion(const Rules& rules, Coins piles) {
    return isSharp(rules, piles) && rules.ways().within(piles).size() >= 2;
}

/// As the game deals them: none is among the twenty before it.
std::vector<Coins> dealsOf(const Rules& rules, DealWish wish, Random& random) {
    std::vector<Coins> deals;
    while (deals.size() < 400) {
        wish.recent = std::span(deals).last(std::min<std::size_t>(deals.size(), 20));
        deals.push_back(dealGame(rules, wish, random));
    }
    return deals;
}

using Clue = std::function<Count(Coins)>;

Count noClue(Coins /*piles*/) {
    return 0;
}

/// How often, in per cent, a player is right who knows the commonest answer for each value of
/// `clue`. No habit that goes by that clue does better, however well the rest is played.
Count percentRightBy(const Clue& clue, const Rules& rules, const std::vector<Coins>& deals) {
    std::map<Count, std::map<Count, Count>> seen;
    for (const Coins piles : deals) {
        ++seen[clue(piles)][answerTo(rules, piles)];
    }
    Count right = 0;
    for (const auto& each : seen) {
        right += std::ranges::max_element(each.second, {}, [](auto count) {
                     return count.second;
                 })->second;
    }
    return 100 * right / std::ssize(deals);
}

/// Whether `measure` is above that of half the deals.
Clue isLarge(const Clue& measure, const std::vector<Coins>& deals) {
    std::vector<Coins> sorted = deals;
    std::ranges::sort(sorted, {}, measure);
    return [measure, middle = measure(sorted[sorted.size() / 2])](Coins piles) {
        return measure(piles) > middle ? 1 : 0;
    };
}

PositionSet puzzleChapter(int number) {
    const QDir folder(":/puzzles");
    return std::get<PositionSet>(
        loadDocument(folder.filePath(folder.entryList(QDir::Files, QDir::Name).value(number - 1))));
}

} // namespace

class DecisionTest : public QObject {
    Q_OBJECT

private slots:
    void winningDecisionsAgreeWithTheTable() {
        for (const Rules& rules : presetsWithChoices()) {
            const BruteForce table(int(rules.values().first), 10, 115,
                                   rules.ending() == Ending::LastMoveLoses, 30, 80);
            for (int cell = 0; cell < 31 * 81; ++cell) {
                const int x = cell / 81;
                const int y = cell % 81;
                std::vector<Decision> expected(table.wins(x, y) ? 0 : 1);
                for (const auto& [i, j] : table.ways) {
                    if (i <= x && j <= y && !table.wins(x - i, y - j)) {
                        expected.emplace_back(Coins{i, j});
                    }
                }
                QCOMPARE(winningDecisions(rules, {x, y}), expected);
                QCOMPARE(isSharp(rules, {x, y}), expected.size() == 1);
            }
        }
    }

    void noHabitOrLookAtThePilesDecidesADeal() {
        Random random(9);
        for (const Rules& rules : presetsWithChoices()) {

            const std::vector<Coins> deals = dealsOf(rules, {}, random);
            for (const Coins piles : deals) {
                QVERIFY(isARealQuestion(rules, piles));
            }
            const std::map<QString, Clue> clues{
                {"none", noClue},
                {"first parity", [](Coins piles) { return piles.first % 2; }},
                {"second parity", [](Coins piles) { return piles.second % 2; }},
                {"first size", isLarge([](Coins piles) { return piles.first; }, deals)},
                {"second size", isLarge([](Coins piles) { return piles.second; }, deals)},
                {"coins", isLarge([](Coins piles) { return piles.first + piles.second; }, deals)},
                {"worth", isLarge([&](Coins piles) { return rules.worth(piles); }, deals)}};
            for (const auto& [name, clue] : clues) {
                const Count percent = percentRightBy(clue, rules, deals);
                QVERIFY2(percent <= 60, qPrintable(name + u' ' + QString::number(percent)));
            }
        }
    }

    void dealsForTheMoverAreSharpAndShareOutTheWays() {
        Random random(8);
        for (const Rules& rules : presetsWithChoices()) {
            const std::vector<Coins> deals = dealsOf(rules, {.moverWins = true}, random);
            for (const Coins piles : deals) {
                QVERIFY(moverWins(rules, piles));
                QVERIFY(isARealQuestion(rules, piles));
            }
            QVERIFY(percentRightBy(noClue, rules, deals) <= 60);
        }
    }

    void longerDealsHoldMoreRounds() {
        Random random(2);
        const Rules rules = Rules::twoWays();
        for (const Count rounds : {1, 2, 5, 40}) {
            QCOMPARE(timesFits(rules.round(), dealGame(rules, {2 * rounds + 2, false}, random)),
                     rounds);
        }
    }

    void aMissTellsNothingOfThePilesLikeIt() {
        Random random(3);
        for (const int number : {3, 4, 5, 6}) {
            const PositionSet set = puzzleChapter(number);
            for (const std::size_t index : {0U, 1U}) {
                const Coins missed = set.positions[index].piles;
                const Count rounds = timesFits(set.rules.round(), missed);
                std::vector<Coins> deals;
                std::map<Count, int> answers;
                while (deals.size() < 300) {
                    const Coins piles = deals.emplace_back(dealLike(set.rules, missed, {}, random));
                    QVERIFY(piles != missed);
                    QVERIFY(isARealQuestion(set.rules, piles));
                    QVERIFY(std::abs(timesFits(set.rules.round(), piles) - rounds) <= 1);
                    ++answers[answerTo(set.rules, piles)];
                }
                QVERIFY(percentRightBy(noClue, set.rules, deals) <= 60);
                QVERIFY(answers[answerTo(set.rules, missed)] >= 20);
            }
        }
    }

    void forcedPilesAreFollowedByFreshOnesAsLongWithEitherWinner() {
        Random random(5);
        const Rules rules = Rules::classic();
        int won = 0;
        for (int game = 0; game < 200; ++game) {
            const Coins piles = dealLike(rules, {7, 46}, {}, random);
            QVERIFY(std::abs(countTurns(rules, piles).value().turns - 7) <= 1);
            won += moverWins(rules, piles) ? 1 : 0;
        }
        QVERIFY(std::abs(won - 100) <= 20);
        std::vector<Coins> recent;
        while (recent.size() < 100) {
            const Coins piles = dealLike(rules, {2, 8}, recent, random);
            QCOMPARE(std::ranges::count(recent, piles), 0);
            recent.push_back(piles);
        }
    }

    void theChaptersAreSixOfSix() {
        QCOMPARE(QDir(":/puzzles").entryList(QDir::Files).size(), 6);
        const std::vector<std::pair<Rules, Task>> kinds{
            {Rules::classic(), Task::Call},
            {Rules::classic(), Task::Tip},
            {Rules::twoWays(), Task::Win},
            {Rules::twoWays(), Task::Win},
            {Rules::twoWays(Ending::LastMoveLoses), Task::Win},
            {Rules::fourWays(), Task::Win}};
        for (int number = 0; const auto& kind : kinds) {
            const PositionSet set = puzzleChapter(++number);
            QVERIFY(set.rules == kind.first && set.task == kind.second);
            QCOMPARE(set.positions.size(), 6U);
            const auto won = std::ranges::count_if(set.positions, [&](const Position& position) {
                return moverWins(set.rules, position.piles);
            });
            QCOMPARE(won, (std::array{3, 0, 4}.at(std::size_t(set.task))));
        }
    }

    void theChaptersWithChoicesAreSharpBalancedAndGrowByRounds() {
        const std::map<int, QList<Count>> roundsOf{{3, {0, 0, 0, 1, 0, 1}},
                                                   {4, {1, 1, 2, 2, 3, 4}},
                                                   {5, {1, 1, 2, 2, 3, 4}},
                                                   {6, {1, 1, 2, 2, 3, 4}}};
        for (const auto& [number, expected] : roundsOf) {
            const PositionSet set = puzzleChapter(number);
            QList<Count> rounds;
            QList<Count> answers;
            for (const Position& position : set.positions) {
                QVERIFY(isARealQuestion(set.rules, position.piles));
                rounds << timesFits(set.rules.round(), position.piles);
                answers << answerTo(set.rules, position.piles);
            }
            QCOMPARE(rounds, expected);
            for (Count answer = 0; answer <= set.rules.ways().size(); ++answer) {
                QVERIFY(answers.contains(answer));
                QVERIFY(answers.count(answer) <= 2);
            }
        }
    }

    void partnersOpensOnOneBareRoundAndGoesOnWithAWay() {
        const PositionSet set = puzzleChapter(4);
        QCOMPARE(set.positions[0].piles, set.rules.round());
        QVERIFY(moverWins(set.rules, set.positions[1].piles));
    }
};

TEST_AREA(DecisionTest)
#include "decision_test.moc"
