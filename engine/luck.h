#pragma once

#include "engine/rules.h"

#include <vector>

namespace coin {

/// The chance that a mover who takes legal ways at random wins, against the defence that makes
/// that chance least. Empty where the search would take more than about a millisecond.
[[nodiscard]] std::optional<double> luck(const Rules& rules, Coins piles);

/// The legal ways that leave the opponent the least luck. Empty where `luck` is.
[[nodiscard]] std::vector<Coins> waysLeavingLeastLuck(const Rules& rules, Coins piles);

} // namespace coin
