#pragma once

#include "engine/random.h"
#include "engine/rules.h"

#include <span>
#include <vector>

namespace coin {

/// Starting piles that fit the table and last about `turns` to twice `turns` turns.
/// Each winner and each pile running out is equally likely, and a choice matters (by
/// preference the winner's first), as far as the rules allow.
/// Where moves are forced, piles lie within one coin of a whole number of turns.
[[nodiscard]] Coins deal(const Rules& rules, Count turns, Random& random);

struct DealWish {
    Count turns = 4;
    std::optional<bool> moverWins{}; ///< Empty for either, equally likely.
    std::span<const Coins> recent{};
};

/// Piles for a game worth playing, of about `turns` to twice `turns` turns and none of `recent`.
/// As far as the rules allow, and in this order: the wished player wins, a choice matters, and
/// taking one way throughout does not beat the perfect computer. The piles grow where small ones
/// cannot do all that, and where their size would hint at a winner that was not wished.
[[nodiscard]] Coins dealGame(const Rules& rules, const DealWish& wish, Random& random);

enum class Difficulty { Easier, Usual, Harder };

/// `count` different deals that grow in size. Each run of four has both winners with either pile
/// running out. Worksheets print their seed, so a change here changes sheets already handed out.
[[nodiscard]] std::vector<Coins> dealProblems(const Rules& rules, Count count, std::uint64_t seed);
[[nodiscard]] std::vector<Coins> dealProblems(const Rules& rules, Count count, std::uint64_t seed,
                                              Difficulty difficulty);

} // namespace coin
