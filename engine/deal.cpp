#include "engine/deal.h"

#include "engine/computer.h"
#include "engine/solver.h"

#include <algorithm>
#include <span>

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
        const int marks = (std::ranges::count(dealt, piles) == 0 ? 8 : 0) +
                          (rules.forced() || choiceMatters(rules, piles) ? 4 : 0) +
                          (moverWins(rules, piles) == wish.moverWins ? 2 : 0) +
                          (rules.forced() || winnerCanErrAtOnce(rules, piles) ? 1 : 0);
        if (marks > bestMarks) {
            best = piles;
            bestMarks = marks;
        }
    }
    return best;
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

std::vector<Coins> dealProblems(const Rules& rules, Count count, std::uint64_t seed) {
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
        problems.push_back(dealFor(rules, 2 + index, wish, problems, random));
    }
    return problems;
}

} // namespace coin
