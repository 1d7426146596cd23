#pragma once

#include "engine/random.h"
#include "engine/rules.h"

#include <vector>

namespace coin {

enum class Level {
    Easy,    ///< Takes any way.
    Medium,  ///< Takes any way until the end is near, then plays perfectly.
    Perfect, ///< Takes any of `perfectWays`.
};

struct Advice {
    Coins way;
    bool wins = false;
    Count wrongAnswers = 0; ///< After a losing way: the opponent's ways that hand the win back.
};

/// A winning way or, failing that, the one that leaves the opponent the most ways to go wrong.
/// `piles` allow a move.
[[nodiscard]] Advice advise(const Rules& rules, Coins piles);

/// Every winning way. Failing that, those that leave the opponent the least luck or, where the
/// piles are too large to search, the advised way. `piles` allow a move.
[[nodiscard]] std::vector<Coins> perfectWays(const Rules& rules, Coins piles);

/// `piles` allow a move.
[[nodiscard]] Coins chooseWay(const Rules& rules, Coins piles, Level level, Random& random);

} // namespace coin
