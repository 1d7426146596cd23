#include "engine/luck.h"

#include <numeric>
#include <span>

namespace coin {
namespace {

constexpr Count luckBudget = 300'000;
constexpr Count costOfPosition = 30; ///< Of finding its legal ways. Trying each of them costs 1.

/// The length of the longest game, if every position on the way can be searched within the budget.
std::optional<Count> searchDepth(const Rules& rules, Coins piles) {
    Count work = 0;
    for (Count turns = 0; work <= luckBudget; ++turns) {
        const Count positions = rules.ways().sums(turns).within(piles).size();
        if (positions == 0) {
            return turns - 1;
        }
        work += positions * (costOfPosition + rules.ways().size());
    }
    return std::nullopt;
}

/// The opponent's luck after each legal way, in the order of the ways. It is worked out backwards
/// from the end of the game, a turn at a time. Empty if the game is too long to search.
std::vector<double> luckAfterEachWay(const Rules& rules, Coins piles) {
    const Ways& ways = rules.ways();
    const bool stuckWins = rules.ending() == Ending::LastMoveLoses;
    const std::optional<Count> depth = searchDepth(rules, piles);
    if (!depth) {
        return {};
    }

    std::vector<double> later; // For the positions one turn after `now`.
    for (Count now = *depth; now >= 1; --now) {
        const bool opponentMoves = now % 2 == 1;
        const Ways next = ways.sums(now + 1).within(piles);
        std::vector<double> chances;
        for (const Coins taken : ways.sums(now).within(piles)) {
            const Ways legal = ways.within(piles - taken);
            if (legal.empty()) {
                const bool opponentWins = opponentMoves == stuckWins;
                chances.push_back(opponentWins ? 1 : 0);
                continue;
            }
            const std::span after(later.begin() + next.indexOf(taken + legal.front()),
                                  static_cast<std::size_t>(legal.size()));
            // The opponent takes any way, and the computer takes its best.
            if (opponentMoves) {
                const double sum = std::accumulate(after.begin(), after.end(), 0.0);
                chances.push_back(sum / static_cast<double>(legal.size()));
            } else {
                chances.push_back(std::ranges::min(after));
            }
        }
        later = std::move(chances);
    }
    return later;
}

} // namespace

std::vector<Coins> waysLeavingLeastLuck(const Rules& rules, Coins piles) {
    // Equal chances that were summed in another order may differ in their last digits.
    constexpr double rounding = 1 + 1e-12;
    const std::vector<double> chances = luckAfterEachWay(rules, piles);
    if (chances.empty()) {
        return {};
    }
    const double least = std::ranges::min(chances);
    std::vector<Coins> best;
    const Ways legal = rules.ways().within(piles);
    for (Count index = 0; index < legal.size(); ++index) {
        if (chances[static_cast<std::size_t>(index)] <= least * rounding) {
            best.push_back(legal[index]);
        }
    }
    return best;
}

} // namespace coin
