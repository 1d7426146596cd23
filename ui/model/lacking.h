#pragma once

#include "engine/rules.h"

#include <algorithm>

namespace coin {

/// The way that these piles lack the fewest coins for.
[[nodiscard]] Coins nearestWay(const Rules& rules, Coins piles);
/// What `piles` lack for `way`.
[[nodiscard]] constexpr Coins lacking(Coins way, Coins piles) {
    return {std::max<Count>(way.first - piles.first, 0),
            std::max<Count>(way.second - piles.second, 0)};
}

} // namespace coin
