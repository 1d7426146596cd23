#pragma once

#include "engine/random.h"
#include "engine/rules.h"

#include <vector>

namespace coin {

/// Starting piles that fit the table and last about `turns` to twice `turns` turns.
/// Each winner and each pile running out is equally likely, and a choice matters (by
/// preference the winner's first), as far as the rules allow.
/// Where moves are forced, piles lie within one coin of a whole number of turns.
[[nodiscard]] Coins deal(const Rules& rules, Count turns, Random& random);

/// `count` different deals that grow in size. Each run of four has both winners with either pile
/// running out. Worksheets print their seed, so a change here changes sheets already handed out.
[[nodiscard]] std::vector<Coins> dealProblems(const Rules& rules, Count count, std::uint64_t seed);

} // namespace coin
