#include "ui/model/sets/wrong_guesses.h"

#include "engine/solver.h"

#include <algorithm>
#include <functional>

namespace coin {

Count guessesLeftStanding(const Rules& rules, std::span<const Coins> problems) {
    // Each says whether whoever starts wins those piles.
    using Guess = std::function<bool(Coins)>;
    const auto byTurns = [&rules](Count turns) {
        return (turns % 2 == 1) == (rules.ending() == Ending::LastMoveWins);
    };
    std::vector<Guess> guesses{
        [](Coins /*piles*/) { return true; },
        [&](Coins piles) { return byTurns(rules.worth(piles) / rules.target()); },
        // One more small coin cannot matter.
        [&](Coins piles) {
            return moverWins(rules, {piles.first, std::max<Count>(piles.second - 1, 0)});
        }};
    // Only one pile counts.
    for (const Pile pile : bothPiles) {
        const Count perTurn = rules.forced() ? rules.ways().front()[pile] : 1;
        if (perTurn > 0) {
            guesses.emplace_back(
                [&, pile, perTurn](Coins piles) { return byTurns(piles[pile] / perTurn); });
        }
    }
    return std::ranges::count_if(guesses, [&](const Guess& guess) {
        return std::ranges::all_of(
            problems, [&](Coins piles) { return guess(piles) == moverWins(rules, piles); });
    });
}

} // namespace coin
