#pragma once

#include "engine/random.h"
#include "ui/model/players/duel_state.h"

namespace coin {

/// The duel's next game, with its decider to move. Exactly one decision wins it, and it is none of
/// the recent ones. The second game of a pair is of the first one's sort, and about as long.
[[nodiscard]] Match dealNext(const DuelState& duel, Random& random);

/// How many turns the piles last when both players take the ways that the hint would.
[[nodiscard]] Count usualTurns(const Rules& rules, Coins piles);

/// Whether the piles last so long that nobody could count the turns one by one.
[[nodiscard]] bool hasHugePiles(const Match& match);

} // namespace coin
