#pragma once

#include "engine/rules.h"

namespace coin {

/// The fewest coins to add so that the mover wins: none if the mover wins already, and empty if
/// nothing does it within `maxTablePile`. Another handful of as many coins may do it too.
[[nodiscard]] std::optional<Coins> fewestToTip(const Rules& rules, Coins piles);

} // namespace coin
