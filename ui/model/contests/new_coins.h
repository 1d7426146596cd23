#pragma once

#include "engine/random.h"
#include "engine/rules.h"

namespace coin {

// Rules that a player has not met. Their round is small, and any decision can be the right one.

/// Each `draw` gives other rules, until all have come up. The first call searches for them all.
[[nodiscard]] Rules newCoinsInTurn(Count ways, Ending ending, Count draw);
/// With two ways. Such rules are so many that chance finds some at once.
[[nodiscard]] Rules anyNewCoins(Random& random);

} // namespace coin
