#include "engine/computer.h"
#include "engine/deal.h"
#include "engine/match.h"
#include "engine/solver.h"
#include "tests/support/area.h"

#include <QTest>

#include <map>

using namespace coin;

namespace {

std::vector<Rules> rulesWithChoices() {
    return {Rules::twoWays(), Rules::fourWays(), Rules::twoWays(Ending::LastMoveLoses),
            Rules::fourWays(Ending::LastMoveLoses)};
}

/// Alice's share of 400 games in per cent. Each deal is played twice, once with each starting.
int percentWon(const Rules& rules, Level alice, Level bob) {
    Random random(7);
    int wins = 0;
    for (int game = 0; game < 200; ++game) {
        const Coins piles = dealGame(rules, {}, random);
        for (const Player first : bothPlayers) {
            Match match(rules, piles, first);
            for (Count turn = 0; turn < maxTablePile && !match.over(); ++turn) {
                const Level level = match.mover() == Player::Alice ? alice : bob;
                const auto last = turn < 2 ? std::nullopt : std::optional(match.moveAt(turn - 2));
                match.play(chooseWay(rules, match.piles(), level, random, last));
            }
            wins += match.winner() == Player::Alice ? 1 : 0;
        }
    }
    return wins / 4;
}

Count losingWays(const Rules& rules, Coins piles) {
    Count losing = 0;
    for (const Coins way : rules.ways().within(piles)) {
        losing += wayWins(rules, piles, way) ? 0 : 1;
    }
    return losing;
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void illegalWaysChangeNothing() {
        Match match(Rules::twoWays(), {2, 20});
        const Match before = match;
        for (const Coins way :
             {Coins{3, 4}, Coins{1, 4}, Coins{-1, 14}, Coins{}, Coins{maxPile, 0}}) {
            QVERIFY(!match.play(way));
        }
        QCOMPARE(match, before);
    }

    void aMoveAfterUndoDropsTheRedoMoves() {
        Match match(Rules::twoWays(), {10, 40}, Player::Bob);
        QVERIFY(match.play({1, 9}) && match.play({1, 9}) && match.play({3, 4}));
        match.goTo(1);
        QCOMPARE(match.piles(), (Coins{9, 31}));
        QCOMPARE(match.mover(), Player::Alice);
        QCOMPARE(match.recorded(), 3);
        QVERIFY(match.play({3, 4}));
        QCOMPARE(match.recorded(), 2);
        match.goTo(99);
        QCOMPARE(match.piles(), (Coins{6, 27}));
    }

    void theLosingTurnIsTheOneThatGaveAwayTheWin() {
        Match match(Rules::twoWays(), {10, 40});
        QVERIFY(!match.losingTurn());
        match.play({3, 4});
        for (Count turn = 0; turn < maxTablePile && !match.over(); ++turn) {
            match.play(advise(match.rules(), match.piles()).way);
        }
        QCOMPARE(match.winner(), Player::Bob);
        QCOMPARE(match.losingTurn(), 0);
        QVERIFY(match.mistakeAt(0) && !match.mistakeAt(1));
    }

    void perfectKeepsEveryWinAndAdviceSetsTheMostTraps() {
        Random random(3);
        for (const Rules& rules : rulesWithChoices()) {
            for (Count cell = 0; cell < 31 * Count{61}; ++cell) {
                const Coins piles{cell / 61, cell % 61};
                const Ways legal = rules.ways().within(piles);
                if (legal.empty()) {
                    continue;
                }
                const Coins chosen = chooseWay(rules, piles, Level::Perfect, random);
                QVERIFY(legal.contains(chosen));
                QCOMPARE(wayWins(rules, piles, chosen), moverWins(rules, piles));
                if (!moverWins(rules, piles)) {
                    const Count traps = losingWays(rules, piles - advise(rules, piles).way);
                    QCOMPARE(advise(rules, piles).wrongAnswers, traps);
                    for (const Coins way : legal) {
                        QVERIFY(losingWays(rules, piles - way) <= traps);
                    }
                }
            }
        }
    }

    void tournamentRanksTheLevels() {
        for (const Rules& rules : rulesWithChoices()) {
            const int mediumOverEasy = percentWon(rules, Level::Medium, Level::Easy);
            const int perfectOverMedium = percentWon(rules, Level::Perfect, Level::Medium);
            const int perfectOverEasy = percentWon(rules, Level::Perfect, Level::Easy);
            qInfo("%d ways, ending %d: Medium-Easy %d%%, Perfect-Medium %d%%, Perfect-Easy %d%%",
                  int(rules.ways().size()), int(rules.ending()), mediumOverEasy, perfectOverMedium,
                  perfectOverEasy);
            QVERIFY(mediumOverEasy > 55);
            QVERIFY(perfectOverMedium > 55);
            QVERIFY(perfectOverEasy > mediumOverEasy);
        }
    }

    void classicProblemsAreBalanced() {
        const Rules rules = Rules::classic();
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            const std::vector<Coins> problems = dealProblems(rules, 20, seed, Difficulty::Usual);
            std::map<std::pair<bool, bool>, int> kinds;
            for (const Coins piles : problems) {
                ++kinds[{moverWins(rules, piles), piles.first < piles.second / 4}];
                QVERIFY(piles.first != piles.second / 4);
                QVERIFY(piles.second % 4 != 2);
                QCOMPARE(std::ranges::count(problems, piles), 1);
            }
            QCOMPARE(kinds.size(), 4U);
            QVERIFY(std::ranges::all_of(kinds, [](auto kind) { return kind.second == 5; }));
        }
    }

    void releasedSheetNumbersKeepTheirProblems() {
        const std::vector<std::tuple<Rules, std::uint64_t, std::vector<Coins>>> sheets{
            {Rules::classic(), 2026, {{4, 9}, {3, 17}, {4, 36}, {8, 28}}},
            {Rules::classic(),
             1,
             {{3, 29}, {6, 40}, {12, 27}, {10, 28}, {17, 43}, {7, 37}, {14, 71}, {18, 44}}},
            {Rules::classic(Ending::LastMoveLoses),
             9999,
             {{4, 8}, {5, 41}, {11, 20}, {6, 55}, {8, 41}}},
            {Rules::twoWays(), 2026, {{10, 27}, {10, 43}, {8, 40}, {23, 35}, {14, 56}, {26, 68}}},
            {Rules::twoWays(Ending::LastMoveLoses), 77, {{4, 33}, {15, 32}, {21, 89}, {21, 55}}},
            {Rules::fourWays(), 314, {{26, 25}, {15, 26}, {20, 55}, {33, 44}, {29, 58}, {82, 82}}},
            {Rules::make({1, 2}, 20).value(), 5, {{63, 19}, {77, 28}, {40, 32}, {52, 35}}}};
        for (const auto& [rules, number, printed] : sheets) {
            QCOMPARE(dealProblems(rules, std::ssize(printed), number, Difficulty::Usual), printed);
        }
    }

    void problemsHaveAChoiceThatMattersAndBothWinners() {
        for (const Rules& rules : rulesWithChoices()) {
            int mattersAtOnce = 0;
            int wins = 0;
            for (Count game = 0; game < 200; ++game) {
                const Coins piles =
                    dealProblems(rules, 8, std::uint64_t(game / 8), Difficulty::Usual)
                        .at(std::size_t(game % 8));
                const Advice advice = advise(rules, piles);
                QVERIFY(choiceMatters(rules, piles));
                mattersAtOnce +=
                    (advice.wins ? losingWays(rules, piles) : advice.wrongAnswers) > 0 ? 1 : 0;
                wins += moverWins(rules, piles) ? 1 : 0;
            }
            QVERIFY(wins > 75 && wins < 125);
            QVERIFY(mattersAtOnce > 150);
        }
    }

    void dealsFitTheTableAndAllowAMoveUnderAnyRules() {
        Random random(5);
        for (const auto& made :
             {Rules::make({1, 1}, 1000), Rules::make({1, 2}, 999), Rules::make({1000, 1}, 999),
              Rules::make({75, 10}, 150), Rules::make({1, 1000}, 1), Rules::make({75, 10}, 115)}) {
            for (const Count turns : {0, 3, 100'000}) {
                const Rules& rules = made.value();
                for (const Coins piles :
                     {dealProblems(rules, 20, 1, Difficulty::Harder).back(),
                      dealGame(rules, {turns}, random),
                      dealLike(rules, {turns % 9999, turns / 10}, {}, random)}) {
                    QVERIFY(fits(piles, {maxTablePile, maxTablePile}));
                    QVERIFY(!rules.ways().within(piles).empty());
                }
            }
        }
    }

    void gamesAreFreshAndGoToTheWishedWinner() {
        Random random(6);
        for (const Rules& rules :
             {Rules::classic(), Rules::twoWays(), Rules::make({1000, 1}, 999).value(),
              Rules::make({1, 2}, 20, Ending::LastMoveLoses).value()}) {
            for (const bool wished : {true, false}) {
                std::vector<Coins> dealt;
                for (int game = 0; game < 21; ++game) {
                    const Coins piles = dealGame(rules, {1, wished, dealt}, random);
                    QCOMPARE(moverWins(rules, piles), wished);
                    QCOMPARE(std::ranges::count(dealt, piles), 0);
                    dealt.push_back(piles);
                }
            }
        }
    }

    void harderProblemsAreLarger() {
        Count before = 0;
        for (const Difficulty difficulty :
             {Difficulty::Easier, Difficulty::Usual, Difficulty::Harder}) {
            Count coins = 0;
            for (const Coins piles : dealProblems(Rules::classic(), 8, 1, difficulty)) {
                coins += piles.first + piles.second;
            }
            QVERIFY(coins > before * 3 / 2);
            before = coins;
        }
    }
};

TEST_AREA(PlayTest)
#include "play_test.moc"
