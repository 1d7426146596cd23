#pragma once

#include "engine/rules.h"

#include <vector>

namespace coin {

/// The legal ways that leave the opponent the least luck. Luck is the chance of winning by taking
/// ways at random. Empty where the search would take more than about a millisecond.
[[nodiscard]] std::vector<Coins> waysLeavingLeastLuck(const Rules& rules, Coins piles);

} // namespace coin
