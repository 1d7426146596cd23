#pragma once

#include "engine/coins.h"

namespace coin {

/// Which answers are on show.
struct Reveals {
    bool ways = true;   ///< The ways to make the target: as buttons, and in how the coins lie.
    bool blocks = true; ///< With one way: the piles lie in blocks of one turn.
    bool winner = false;
    bool working = false; ///< Why can be opened.
    bool map = false;
    bool winningWay = false; ///< Marks on the ways, and arrows on the map.
    bool choices = false;    ///< Every choice, played out, in place of the row.
    bool rounds = false;     ///< Whether rounds and partners may be shown and spoken of.
    bool grouped = false;    ///< With one way: the turns to come hold their coins already.
    bool newIdea = false;    ///< This game brings its idea in, so the primer has its paragraph.
    bool hinted = false;     ///< So has it after the first hint. The next one shows the answer.
    Count aside = 0;         ///< Rounds that the activity itself has set aside.
};

/// Whether a map of readable cells holds these piles, and so the whole of a game from them.
[[nodiscard]] constexpr bool fitsOnMap(Coins piles) {
    return fits(piles, {18, 46});
}

} // namespace coin
