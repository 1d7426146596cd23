#pragma once

#include "engine/random.h"
#include "engine/rules.h"

namespace coin {

enum class Level {
    Easy,    ///< Takes any way.
    Medium,  ///< Takes any way until the end is near, then plays perfectly.
    Perfect, ///< Takes the advised way.
};

struct Advice {
    Coins way;
    bool wins = false;
    Count wrongAnswers = 0; ///< After a losing way: the opponent's ways that hand the win back.
};

/// A winning way or, failing that, the one that leaves the opponent the most ways to go wrong.
/// `piles` allow a move.
[[nodiscard]] Advice advise(const Rules& rules, Coins piles);

/// `piles` allow a move.
[[nodiscard]] Coins chooseWay(const Rules& rules, Coins piles, Level level, Random& random);

} // namespace coin
