#pragma once

#include "engine/random.h"
#include "engine/rules.h"

#include <span>
#include <vector>

namespace coin {

struct DealWish {
    Count turns = 4;
    std::optional<bool> moverWins{}; ///< Empty for either, equally likely.
    std::span<const Coins> recent{};
};

/// Piles for a game of about `turns` turns, or a few more. They are none of `recent`, and the
/// wished player wins them. As far as the rules allow, they offer a choice of ways and are sharp.
/// Each way is as likely as any other to be the one that wins, and size does not tell the winner.
[[nodiscard]] Coins dealGame(const Rules& rules, const DealWish& wish, Random& random);

/// Such a deal for "another like it", which either player may win. It is neither `piles` nor any of
/// `recent`, and has as many whole rounds as `piles` if possible. Knowing the winning decision for
/// `piles` does not help with it.
[[nodiscard]] Coins dealLike(const Rules& rules, Coins piles, std::span<const Coins> recent,
                             Random& random);

enum class Difficulty { Easier, Usual, Harder };

/// `count` different deals that grow in size. Each run of four has every pairing of a winner with
/// the pile that runs out. Worksheets print their seed, so a change here changes sheets that are
/// already handed out.
[[nodiscard]] std::vector<Coins> dealProblems(const Rules& rules, Count count, std::uint64_t seed,
                                              Difficulty difficulty);

} // namespace coin
