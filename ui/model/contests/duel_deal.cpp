#include "ui/model/contests/duel_deal.h"

#include "ui/model/contests/new_coins.h"

#include <functional>

namespace coin {
namespace {

/// What one pair of games is dealt.
struct Sort {
    Rules (*rules)(Ending) = nullptr; ///< Null for new coins.
    Ending ending = Ending::LastMoveWins;
    /// From `least` to `most` turns or, where there are choices, rounds.
    Count least = 1;
    Count most = 2;
    bool huge = false; ///< With many rounds more, and either ending.
};

constexpr Count leastHugeRounds = 50;

/// The last sort of each kind also serves every later pair.
Sort sortOf(DuelState::Kind kind, Count game) {
    constexpr Ending lastLoses = Ending::LastMoveLoses;
    constexpr Sort smallPiles{.rules = Rules::classic, .least = 2, .most = 5};
    constexpr Sort largerPiles{.rules = Rules::classic, .least = 6, .most = 9};
    constexpr Sort upsideDown{.rules = Rules::classic, .ending = lastLoses, .least = 4, .most = 7};
    constexpr Sort hugePiles{.rules = Rules::classic, .least = 2, .most = 3, .huge = true};
    constexpr Sort usualPiles{.rules = Rules::classic, .least = 4, .most = 7};
    constexpr Sort twoWays{.rules = Rules::twoWays, .least = 0, .most = 0};
    constexpr Sort rounds{.rules = Rules::twoWays};
    constexpr Sort roundsUpsideDown{.rules = Rules::twoWays, .ending = lastLoses};
    constexpr Sort fourWays{.rules = Rules::fourWays};
    constexpr Sort newCoins{};
    // In the order of the kinds.
    constexpr std::array<std::array<Sort, 5>, 3> sorts{{
        {smallPiles, largerPiles, upsideDown, hugePiles, hugePiles},
        {usualPiles, twoWays, rounds, fourWays, newCoins},
        {rounds, roundsUpsideDown, fourWays, newCoins, newCoins},
    }};
    const auto& ofKind = sorts.at(static_cast<std::size_t>(kind));
    return ofKind.at(std::min(static_cast<std::size_t>(game / 2), ofKind.size() - 1));
}

/// `pairsFirst` is the game before, if this one completes a pair.
Rules rulesOf(const Sort& sort, const Match* pairsFirst, Random& random) {
    if (sort.rules == nullptr) {
        // Each game has its own, or the second friend could use the round that the first has found.
        Rules rules = anyNewCoins(random);
        while (pairsFirst != nullptr && rules == pairsFirst->rules()) {
            rules = anyNewCoins(random);
        }
        return rules;
    }
    if (!sort.huge) {
        return sort.rules(sort.ending);
    }
    constexpr std::array endings{Ending::LastMoveWins, Ending::LastMoveLoses};
    return sort.rules(pairsFirst != nullptr ? pairsFirst->rules().ending() : random.oneOf(endings));
}

/// The rounds that make small piles huge. They differ a little within a pair, so that the first
/// game's working is of no use in the second.
Count hugeRounds(std::optional<Count> likeTurns, Random& random) {
    constexpr Count spread = 3;
    if (likeTurns) {
        return *likeTurns / 2 - 1 + random.below(2 * spread + 1) - spread;
    }
    return leastHugeRounds + spread + random.below(leastHugeRounds);
}

/// The winning decision is drawn first, so that one which wins few piles comes up as often as one
/// which wins many. Empty if no piles suit.
template <typename Test>
std::optional<Coins> drawSuiting(std::vector<std::vector<Coins>> byDecision, const Test& suits,
                                 Random& random) {
    while (!byDecision.empty()) {
        const auto piles = byDecision.begin() + random.below(std::ssize(byDecision));
        std::erase_if(*piles, std::not_fn(suits));
        if (!piles->empty()) {
            return random.oneOf(*piles);
        }
        byDecision.erase(piles);
    }
    return std::nullopt;
}

} // namespace

Count usualTurns(const Rules& rules, Coins piles) {
    const Verdict verdict = solve(rules, piles);
    Count turns = 2 * verdict.rounds;
    for (Coins left = verdict.rest; !rules.ways().within(left).empty(); ++turns) {
        left = left - advise(rules, left).way;
    }
    return turns;
}

bool hasHugePiles(const Match& match) {
    return timesFits(match.rules().round(), match.start()) >= leastHugeRounds;
}

Match dealNext(const DuelState& duel, Random& random) {
    const Count game = duel.results.size();
    const Sort sort = sortOf(duel.kind, game);
    const Match* pairsFirst = game % 2 == 1 ? &duel.match : nullptr;
    const Rules rules = rulesOf(sort, pairsFirst, random);
    std::optional<Count> likeTurns;
    if (pairsFirst != nullptr) {
        likeTurns = usualTurns(pairsFirst->rules(), pairsFirst->start());
    }
    Coins added;
    if (sort.huge) {
        added = hugeRounds(std::exchange(likeTurns, std::nullopt), random) * rules.round();
    }
    // The wishes give way one by one: like length first, and then piles that are new.
    const auto isNew = [&](Coins piles) { return !duel.recent.contains(piles + added); };
    const auto isNewAndAlike = [&](Coins piles) {
        return isNew(piles) && (!likeTurns || std::abs(usualTurns(rules, piles) - *likeTurns) <= 1);
    };
    const auto byDecision = sharpPiles(rules, sort.least, sort.most);
    std::optional<Coins> piles = drawSuiting(byDecision, isNewAndAlike, random);
    if (!piles) {
        piles = drawSuiting(byDecision, isNew, random);
    }
    return {rules, piles.value_or(byDecision.front().front()) + added, duel.deciderOf(game)};
}

} // namespace coin
