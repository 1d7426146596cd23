#include "engine/deal.h"

#include "engine/computer.h"
#include "engine/decision.h"
#include "engine/solver.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <tuple>

namespace coin {
namespace {

constexpr int attempts = 200;

struct Wish {
    bool moverWins;
    Pile scarce;
};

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
    constexpr int flawless = 15;
    Coins best;
    int bestMarks = -1;
    for (int attempt = 0; attempt < attempts && bestMarks < flawless; ++attempt) {
        const Coins piles = draw(rules, turns + attempt / 40, wish.scarce, random);
        const bool decidedEarly = rules.forced() || winnerCanErrAtOnce(rules, piles);
        int marks = (std::ranges::count(dealt, piles) == 0 ? 8 : 0) +
                    (moverWins(rules, piles) == wish.moverWins ? 2 : 0) + (decidedEarly ? 1 : 0);
        // The slow test is made only where it could change the choice.
        if (decidedEarly || (marks + 4 > bestMarks && choiceMatters(rules, piles))) {
            marks += 4;
        }
        if (marks > bestMarks) {
            best = piles;
            bestMarks = marks;
        }
    }
    return best;
}

/// Piles that hold `rounds` rounds or one more. Under rules with many ways, sharp piles are too
/// rare to be met by chance, and lie just above a sum of ways: `nearSum` looks there.
Coins drawWithRounds(const Rules& rules, Count rounds, bool nearSum, Random& random) {
    const Ways& ways = rules.ways();
    Coins piles = rounds * rules.round();
    for (Count added = nearSum ? 1 + random.below(2) : 0; added > 0; --added) {
        piles =
            piles + ways[std::clamp<Count>(random.below(ways.size() + 2) - 1, 0, ways.size() - 1)];
    }
    for (const Pile pile : bothPiles) {
        const Count least = rounds * rules.round()[pile];
        piles[pile] = nearSum && random.below(4) > 0
                          ? piles[pile] + random.below(3)
                          : least + random.below(2 * std::max<Count>(rules.round()[pile], 2));
    }
    return piles;
}

struct Pool {
    std::vector<Coins> won;
    std::vector<Coins> lost;
};

/// Playable piles that are none of `recent`. Most hold about `rounds` rounds, and those come first.
Pool drawPool(const Rules& rules, Count rounds, std::span<const Coins> recent, Random& random) {
    const Coins fullTable{maxTablePile, maxTablePile};
    const Count most = timesFits(rules.round(), fullTable) - 1;
    // Judging a draw takes a verdict for each way.
    const Count draws = std::clamp<Count>(12'000 / rules.ways().size(), 24, 1'200);
    Pool pool;
    for (Count drawn = 0; drawn < draws || pool.won.empty() || pool.lost.empty(); ++drawn) {
        // The last draws range wider, in case the recent piles have used up the near ones.
        const Count reach = 8 * std::max<Count>(0, 4 * drawn / draws - 2);
        const Count size = std::min(rounds, most) + random.below(2 * reach + 1) - reach;
        const Coins piles = drawWithRounds(rules, std::max(size, std::min<Count>(rounds, 1)),
                                           2 * drawn >= draws && drawn % 2 == 0, random);
        if (fits(piles, fullTable) && !rules.ways().within(piles).empty() &&
            std::ranges::count(recent, piles) == 0) {
            (moverWins(rules, piles) ? pool.won : pool.lost).push_back(piles);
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

/// The sharpest of `won`. Each way that wins such piles is as likely, however few they are.
Coins pickWon(const Rules& rules, const std::vector<Coins>& won, Count rounds, Random& random) {
    std::map<Count, Coins> byWay;
    std::optional<std::tuple<bool, std::size_t, Count>> leastFlaws;
    for (const Coins piles : won) {
        const std::vector<Decision> winning = winningDecisions(rules, piles);
        const Count off = roundsOff(rules, piles, rounds);
        // A way may have only one sharp rest, so it is allowed one round more or less.
        const std::tuple flaws{lacksChoice(rules, piles), winning.size(), std::max<Count>(off, 1)};
        if (!leastFlaws || flaws < *leastFlaws) {
            leastFlaws = flaws;
            byWay.clear();
        }
        if (flaws == *leastFlaws) {
            Coins& kept = byWay.try_emplace(winning.front()->first, piles).first->second;
            kept = off < roundsOff(rules, kept, rounds) ? piles : kept;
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
        // A game in which the winner can go wrong is worth a gap of a third of a turn.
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
    const Count rounds =
        std::max<Count>(1, (wish.turns - 1) / 2) + (wish.moverWins ? 0 : random.below(3));
    return dealWithRounds(rules, rounds, moverShouldWin, wish.recent, random);
}

Coins dealLike(const Rules& rules, Coins piles, std::span<const Coins> recent, Random& random) {
    std::vector<Coins> used(recent.begin(), recent.end());
    used.push_back(piles);
    // Without a round, a forced game is one turn long and always has the same winner.
    const Count rounds = std::max<Count>(timesFits(rules.round(), piles), rules.forced() ? 1 : 0);
    // Going second is right as often as any one way, so that no habit pays.
    constexpr Count mostWays = 4;
    return dealWithRounds(
        rules, rounds, random.below(std::min(rules.ways().size(), mostWays) + 1) > 0, used, random);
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
