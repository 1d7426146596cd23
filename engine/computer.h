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

/// A winning way. If there is none, the way that leaves the opponent the most ways to go wrong.
/// Some way must fit in `piles`.
[[nodiscard]] Advice advise(const Rules& rules, Coins piles);

/// Every winning way. If there is none, the ways that leave the opponent the least luck. Where the
/// piles are too large for that search, the advised way. Some way must fit in `piles`.
[[nodiscard]] std::vector<Coins> perfectWays(const Rules& rules, Coins piles);

/// `last` is the way that this player took on their turn before. While perfect play is lost and a
/// round remains, it takes another, so that one answer does not win again and again. Some way must
/// fit in `piles`.
[[nodiscard]] Coins chooseWay(const Rules& rules, Coins piles, Level level, Random& random,
                              std::optional<Coins> last = {});

} // namespace coin
