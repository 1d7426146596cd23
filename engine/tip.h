#pragma once

#include "engine/rules.h"

namespace coin {

/// The fewest coins to add so that the mover wins. That is no coins if the mover wins already.
/// Empty if the piles would have to pass `maxTablePile`. Another handful of as many coins may work
/// too.
[[nodiscard]] std::optional<Coins> fewestToTip(const Rules& rules, Coins piles);

} // namespace coin
