#include "engine/luck.h"

#include <numeric>
#include <span>

namespace coin {
namespace {

constexpr Count luckBudget = 300'000;
constexpr Count costOfPosition = 30; ///< Finding its legal ways, beside 1 for trying each.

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

/// For each position one turn on from `piles`, in the order of the ways, the luck of the
/// player who moves there. It is worked out from the end of the game, a turn at a time.
std::vector<double> luckAfterEachWay(const Rules& rules, Coins piles) {
    const Ways& ways = rules.ways();
    const bool stuckWins = rules.ending() == Ending::LastMoveLoses;
    std::vector<double> later;
    for (Count now = searchDepth(rules, piles).value_or(-1); now >= 1; --now) {
        const bool atRandom = now % 2 == 1;
        const Ways next = ways.sums(now + 1).within(piles);
        std::vector<double> chances;
        for (const Coins taken : ways.sums(now).within(piles)) {
            const Ways legal = ways.within(piles - taken);
            if (legal.empty()) {
                chances.push_back(atRandom == stuckWins ? 1 : 0);
                continue;
            }
            const std::span after(later.begin() + next.indexOf(taken + legal.front()),
                                  static_cast<std::size_t>(legal.size()));
            chances.push_back(atRandom ? std::accumulate(after.begin(), after.end(), 0.0) /
                                             static_cast<double>(legal.size())
                                       : std::ranges::min(after));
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
    for (auto chance = chances.begin(); const Coins way : rules.ways().within(piles)) {
        if (*chance++ <= least * rounding) {
            best.push_back(way);
        }
    }
    return best;
}

} // namespace coin
