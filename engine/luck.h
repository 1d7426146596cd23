#pragma once

#include "engine/rules.h"

#include <vector>

namespace coin {

/// The legal ways that leave the opponent the least luck: the chance of winning by ways taken at
/// random. Empty where the search would take more than about a millisecond.
[[nodiscard]] std::vector<Coins> waysLeavingLeastLuck(const Rules& rules, Coins piles);

} // namespace coin
