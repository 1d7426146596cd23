#include "engine/deal.h"

#include "engine/computer.h"
#include "engine/decision.h"
#include "engine/solver.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <map>
#include <tuple>

namespace coin {
namespace {

constexpr int attempts = 200;

struct Wish {
    bool moverWins;
    Pile scarce; ///< The pile that runs out first.
};

/// What is wanted of a deal, the most important first.
struct Merits {
    bool isNew = false;
    bool choiceMatters = false;
    bool rightWinner = false;
    bool decidedEarly = false;

    [[nodiscard]] auto rank() const {
        return std::tuple(isNew, choiceMatters, rightWinner, decidedEarly);
    }
};

/// Random piles that last from `turns` to twice as many turns.
Coins draw(const Rules& rules, Count turns, Pile scarce, Random& random) {
    const Coins round = rules.round();
    const Coins perTurn{std::max<Count>(1, (round.first + 1) / 2),
                        std::max<Count>(1, (round.second + 1) / 2)};
    // The richer pile below holds at most 3 × size + 3 turns.
    const Count largest = (timesFits(perTurn, {maxTablePile, maxTablePile}) - 3) / 3;
    const Count size = std::clamp<Count>(turns, 1, largest);
    const Count length = size + random.below(size + 1);

    Coins piles;
    for (const Pile pile : bothPiles) {
        const Count spareTurns = pile == scarce ? 0 : 1 + random.below(size + 2);
        const Count unit = perTurn[pile];
        // With one way, the pile is one coin short of a whole turn, exact, or one coin over.
        const Count spareCoins =
            rules.forced() ? (unit - 1 + random.below(3)) % unit : random.below(unit);
        piles[pile] = (length + spareTurns) * unit + spareCoins;
    }
    return piles;
}

bool winnerCanErrAtOnce(const Rules& rules, Coins piles) {
    if (worthDecides(rules)) {
        return false;
    }
    if (!moverWins(rules, piles)) {
        return advise(rules, piles).wrongAnswers > 0;
    }
    return !std::ranges::all_of(rules.ways().within(piles),
                                [&](Coins way) { return wayWins(rules, piles, way); });
}

/// Some rules cannot meet every wish, so the closest of a bounded number of draws is taken.
Coins dealFor(const Rules& rules, Count turns, Wish wish, std::span<const Coins> dealt,
              Random& random) {
    constexpr Merits flawless{
        .isNew = true, .choiceMatters = true, .rightWinner = true, .decidedEarly = true};
    constexpr int attemptsPerLength = 40;
    Coins best;
    std::optional<Merits> bestMerits;
    const auto isBest = [&](const Merits& merits) {
        return !bestMerits || merits.rank() > bestMerits->rank();
    };
    for (int attempt = 0; attempt < attempts && isBest(flawless); ++attempt) {
        const Coins piles = draw(rules, turns + attempt / attemptsPerLength, wish.scarce, random);
        Merits merits{.isNew = std::ranges::count(dealt, piles) == 0,
                      .choiceMatters = true,
                      .rightWinner = moverWins(rules, piles) == wish.moverWins,
                      .decidedEarly = rules.forced() || winnerCanErrAtOnce(rules, piles)};
        // The slow test is made only for piles that would be the best so far if they passed it.
        if (!merits.decidedEarly && isBest(merits)) {
            merits.choiceMatters = choiceMatters(rules, piles);
        }
        if (isBest(merits)) {
            best = piles;
            bestMerits = merits;
        }
    }
    return best;
}

/// Any way, but the first and the last are twice as likely as the others.
Coins drawWay(const Ways& ways, Random& random) {
    return ways[std::clamp<Count>(random.below(ways.size() + 2) - 1, 0, ways.size() - 1)];
}

/// A pile that holds `rounds` rounds, and some coins more.
Count drawPile(const Rules& rules, Count rounds, Pile pile, Random& random) {
    const Count perRound = rules.round()[pile];
    return rounds * perRound + random.below(2 * std::max<Count>(perRound, 2));
}

Coins drawAnywhere(const Rules& rules, Count rounds, Random& random) {
    Coins piles;
    for (const Pile pile : bothPiles) {
        piles[pile] = drawPile(rules, rounds, pile, random);
    }
    return piles;
}

/// Under rules with many ways, sharp piles are too rare to be met by chance. They lie just above a
/// sum of ways, so this looks there.
Coins drawNearSum(const Rules& rules, Count rounds, Random& random) {
    Coins piles = rounds * rules.round();
    const Count extraWays = 1 + random.below(2);
    for (Count added = 0; added < extraWays; ++added) {
        piles = piles + drawWay(rules.ways(), random);
    }
    for (const Pile pile : bothPiles) {
        const bool staysNear = random.below(4) > 0;
        if (staysNear) {
            piles[pile] += random.below(3);
        } else {
            piles[pile] = drawPile(rules, rounds, pile, random);
        }
    }
    return piles;
}

/// Piles, by whether whoever starts wins them.
struct Pool {
    std::vector<Coins> won;
    std::vector<Coins> lost;
};

/// Playable piles that are none of `recent`. Most hold about `rounds` rounds, and those come first.
Pool drawPool(const Rules& rules, Count rounds, std::span<const Coins> recent, Random& random) {
    const Coins fullTable{maxTablePile, maxTablePile};
    const Count least = std::min<Count>(rounds, 1);
    const Count most = timesFits(rules.round(), fullTable) - 1;
    // Judging a draw takes a verdict for each way.
    const Count draws = std::clamp<Count>(12'000 / rules.ways().size(), 24, 1'200);
    Pool pool;
    for (Count drawn = 0; drawn < draws || pool.won.empty() || pool.lost.empty(); ++drawn) {
        // The last quarter ranges wider, in case the recent piles have used up the near ones.
        const Count quarter = 4 * drawn / draws;
        const Count reach = 8 * std::max<Count>(0, quarter - 2);
        const Count shift = random.below(2 * reach + 1) - reach;
        const Count size = std::max(std::min(rounds, most) + shift, least);
        const bool nearSum = quarter >= 2 && drawn % 2 == 0;
        const Coins piles =
            nearSum ? drawNearSum(rules, size, random) : drawAnywhere(rules, size, random);

        const bool playable = fits(piles, fullTable) && !rules.ways().within(piles).empty();
        if (!playable || std::ranges::count(recent, piles) > 0) {
            continue;
        }
        if (moverWins(rules, piles)) {
            pool.won.push_back(piles);
        } else {
            pool.lost.push_back(piles);
        }
    }
    return pool;
}

bool lacksChoice(const Rules& rules, Coins piles) {
    return rules.ways().within(piles).size() < 2;
}

Count roundsOff(const Rules& rules, Coins piles, Count rounds) {
    return std::abs(timesFits(rules.round(), piles) - rounds);
}

/// One of the sharpest of `won`. The winning way is drawn first, so that a way that wins few such
/// piles comes up as often as one that wins many.
Coins pickWon(const Rules& rules, const std::vector<Coins>& won, Count rounds, Random& random) {
    std::map<Count, Coins> byWay;
    std::optional<std::tuple<bool, std::size_t, Count>> leastFlaws;
    for (const Coins piles : won) {
        const std::vector<Decision> winning = winningDecisions(rules, piles);
        const Count off = roundsOff(rules, piles, rounds);
        // Some ways win sharply from only one rest, so one round more or less is no flaw.
        const std::tuple flaws{lacksChoice(rules, piles), winning.size(), std::max<Count>(off, 1)};
        if (!leastFlaws || flaws < *leastFlaws) {
            leastFlaws = flaws;
            byWay.clear();
        }
        if (flaws == *leastFlaws) {
            assert(winning.front() && "won piles are won by a way");
            const Count wayKey = winning.front()->first;
            if (!byWay.contains(wayKey) || off < roundsOff(rules, byWay[wayKey], rounds)) {
                byWay[wayKey] = piles;
            }
        }
    }
    return std::next(byWay.begin(), random.below(std::ssize(byWay)))->second;
}

/// Lost piles are chosen to look like won ones, so that neither size nor parity tells them apart.
Coins dealWithRounds(const Rules& rules, Count rounds, bool moverShouldWin,
                     std::span<const Coins> recent, Random& random) {
    const Pool pool = drawPool(rules, rounds, recent, random);
    const Coins won = pickWon(rules, pool.won, rounds, random);
    const auto unlikeness = [&](Coins lost) {
        const Coins gap = lost - won;
        // Piles where the winner cannot go wrong count as a third of a turn further away.
        const Count dullness = winnerCanErrAtOnce(rules, lost) ? 0 : rules.target() / 3;
        return std::tuple{lacksChoice(rules, lost),
                          roundsOff(rules, lost, timesFits(rules.round(), won)),
                          std::abs(gap.first % 2) + std::abs(gap.second % 2),
                          std::abs(rules.worth(gap)) + dullness};
    };
    return moverShouldWin ? won : *std::ranges::min_element(pool.lost, {}, unlikeness);
}

Count turnsOfProblem(Count index, Difficulty difficulty) {
    if (difficulty == Difficulty::Easier) {
        return 1 + index / 3;
    }
    return difficulty == Difficulty::Usual ? 2 + index : 8 + 6 * index;
}

std::vector<Wish> everyWish() {
    return {{true, Pile::First}, {false, Pile::Second}, {true, Pile::Second}, {false, Pile::First}};
}

Wish takeAny(std::vector<Wish>& wishes, Random& random) {
    const auto chosen = wishes.begin() + random.below(std::ssize(wishes));
    const Wish wish = *chosen;
    wishes.erase(chosen);
    return wish;
}

} // namespace

Coins dealGame(const Rules& rules, const DealWish& wish, Random& random) {
    const bool moverShouldWin = wish.moverWins.value_or(random.below(2) == 0);
    if (rules.forced()) {
        const Pile scarce = random.below(2) == 0 ? Pile::First : Pile::Second;
        return dealFor(rules, wish.turns, {moverShouldWin, scarce}, wish.recent, random);
    }
    // Among piles with as many rounds, the won ones are the larger. So where the winner is a
    // secret, the rounds vary.
    Count rounds = std::max<Count>(1, (wish.turns - 1) / 2);
    if (!wish.moverWins.has_value()) {
        rounds += random.below(3);
    }
    return dealWithRounds(rules, rounds, moverShouldWin, wish.recent, random);
}

Coins dealLike(const Rules& rules, Coins piles, std::span<const Coins> recent, Random& random) {
    std::vector<Coins> used(recent.begin(), recent.end());
    used.push_back(piles);
    // Without a round, a forced game is one turn long and always has the same winner.
    const Count rounds = std::max<Count>(timesFits(rules.round(), piles), rules.forced() ? 1 : 0);
    // Going second is right as often as any one way, so that no habit pays.
    constexpr Count mostWays = 4;
    const Count decisions = std::min(rules.ways().size(), mostWays) + 1;
    const bool moverShouldWin = random.below(decisions) > 0;
    return dealWithRounds(rules, rounds, moverShouldWin, used, random);
}

std::vector<Coins> dealProblems(const Rules& rules, Count count, std::uint64_t seed,
                                Difficulty difficulty) {
    Random random(seed);
    std::vector<Coins> problems;
    std::vector<Wish> wishes;
    for (Count index = 0; index < count; ++index) {
        if (wishes.empty()) {
            wishes = everyWish();
            // A last, short run takes the front of the list, which alternates winners and piles.
            wishes.resize(static_cast<std::size_t>(std::min<Count>(count - index, 4)));
        }
        const Wish wish = takeAny(wishes, random);
        problems.push_back(
            dealFor(rules, turnsOfProblem(index, difficulty), wish, problems, random));
    }
    return problems;
}

} // namespace coin
