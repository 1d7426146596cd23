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

/// Piles for a game worth playing, of about `turns` turns or a few more, and none of `recent`.
/// They go to the wished player and, as far as the rules allow, offer a choice of ways and are
/// sharp. Each way is as likely to be the one that wins, and the piles' size tells nothing.
[[nodiscard]] Coins dealGame(const Rules& rules, const DealWish& wish, Random& random);

/// Such a deal with either winner, neither `piles` nor one of `recent`. It holds as many whole
/// rounds as `piles` where it can, and its winning decision does not depend on theirs.
[[nodiscard]] Coins dealLike(const Rules& rules, Coins piles, std::span<const Coins> recent,
                             Random& random);

enum class Difficulty { Easier, Usual, Harder };

/// `count` different deals that grow in size. Each run of four has both winners with either pile
/// running out. Worksheets print their seed, so a change here changes sheets already handed out.
[[nodiscard]] std::vector<Coins> dealProblems(const Rules& rules, Count count, std::uint64_t seed,
                                              Difficulty difficulty);

} // namespace coin
