#pragma once

#include "engine/coins.h"

namespace coin {

/// Whether the coins are sorted into bundles, and how much of them is labelled.
enum class Bundles { None, Bare, Turns, Rounds };

/// Which answers are on show.
struct Reveals {
    bool ways = true; ///< The ways to make the target: as buttons, and in how the coins lie.
    bool winner = false;
    bool working = false; ///< The count of turns or, where there are choices, the plan.
    bool map = false;
    bool winningWay = false; ///< Marks on the ways, and arrows on the map.
    Bundles bundles = Bundles::None;
    bool rounds = true; ///< Whether rounds and partners may be spoken of.
};

/// Whether a map of readable cells holds these piles, and so the whole of a game from them.
[[nodiscard]] constexpr bool fitsOnMap(Coins piles) {
    return fits(piles, {18, 46});
}

} // namespace coin
