#include "engine/deal.h"

#include "engine/computer.h"
#include "engine/habit.h"
#include "engine/solver.h"

#include <algorithm>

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

/// Piles for a game of light ways. Under some rules a choice matters only with a pile this low.
Coins drawLopsided(const Rules& rules, Count turns, Pile scarce, Random& random) {
    const Coins light = rules.ways().lightest(scarce);
    const Count size =
        std::clamp<Count>(turns, 1, timesFits(light, {maxTablePile, maxTablePile}) / 3);
    Coins piles = (size + random.below(size + 1)) * light;
    for (const Pile pile : bothPiles) {
        piles[pile] += random.below(light[pile] + 1);
    }
    return piles;
}

/// The best chance of beating the perfect computer by taking one way throughout.
double chanceOfOneWay(const Rules& rules, Coins piles) {
    const Ways& ways = rules.ways();
    // Beyond a few ways and twenty rounds the search is slow, and one early test has to do.
    if (ways.size() > 8 || !ways.sums(40).within(piles).empty()) {
        return winnerCanErrAtOnce(rules, piles) ? 0.5 : 1;
    }
    double best = 0;
    for (const Coins way : ways) {
        best = std::max(best, chanceOfHabit(rules, piles, {way}));
    }
    return best;
}

constexpr double wrongWinner = 3;
constexpr double noChoice = 2;
constexpr double slightChance = 1.0 / 16;

/// How far piles fall short of a good game: one of the two flaws above, or else a chance.
double flawOf(const Rules& rules, Coins piles, bool moverShouldWin) {
    if (moverWins(rules, piles) != moverShouldWin) {
        return wrongWinner;
    }
    if (rules.forced()) {
        return 0;
    }
    return choiceMatters(rules, piles) ? chanceOfOneWay(rules, piles) : noChoice;
}

/// Adds to one pile until the piles are none of `recent`.
Coins madeFresh(Coins piles, Pile pile, std::span<const Coins> recent) {
    for (std::size_t tries = 0; tries < recent.size() && std::ranges::count(recent, piles) > 0;
         ++tries) {
        piles[pile] = (piles[pile] + 1) % (maxTablePile + 1);
    }
    return piles;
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

Coins deal(const Rules& rules, Count turns, Random& random) {
    std::vector<Wish> wishes = everyWish();
    const Wish wish = takeAny(wishes, random);
    return dealFor(rules, turns, wish, {}, random);
}

Coins dealGame(const Rules& rules, const DealWish& wish, Random& random) {
    const bool moverShouldWin = wish.moverWins.value_or(random.below(2) == 0);
    // Going second takes thought only in a longer game. Where the winner is a secret, both get that
    // length, or the size of the piles would tell.
    const Count fewestTurns = rules.forced() || wish.moverWins == true ? 1 : 7;
    const Count turns = std::clamp<Count>(wish.turns, fewestTurns, maxTablePile);
    // Judging a draw costs more with many ways or a long game, so fewer are made.
    const Count draws = std::clamp<Count>(16'000 / (rules.ways().size() * turns), 40, 400);
    Coins best;
    double leastFlaw = wrongWinner + 1;
    for (Count drawn = 0; drawn < draws; ++drawn) {
        const Count quarter = 4 * drawn / draws;
        // Where the computer's ties may all fall the same way, no piles shut out one way for good.
        if (leastFlaw <= (moverShouldWin && quarter < 2 ? 0 : slightChance)) {
            break;
        }
        const Pile scarce = random.below(2) == 0 ? Pile::First : Pile::Second;
        const auto drawPiles = quarter == 3 && leastFlaw == noChoice ? drawLopsided : draw;
        const Coins piles = madeFresh(drawPiles(rules, turns + 2 * quarter, scarce, random),
                                      other(scarce), wish.recent);
        if (const double flaw = flawOf(rules, piles, moverShouldWin); flaw < leastFlaw) {
            best = piles;
            leastFlaw = flaw;
        }
    }
    return best;
}

std::vector<Coins> dealProblems(const Rules& rules, Count count, std::uint64_t seed) {
    return dealProblems(rules, count, seed, Difficulty::Usual);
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
