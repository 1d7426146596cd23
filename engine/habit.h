#pragma once

#include "engine/rules.h"

namespace coin {

/// Play without thought: one way throughout, or one way to open and then a copy of each of the
/// opponent's. Where that way does not fit, the nearest that does.
struct Habit {
    Coins way;
    bool copies = false;
};

// These searches are for a puzzle or a deal: their cost grows with the piles and with the ways.

/// Whether some habit wins for the mover against every defence.
[[nodiscard]] bool habitWins(const Rules& rules, Coins piles);

/// The chance that the player who should win, mover or not, beats the perfect computer by `habit`.
[[nodiscard]] double chanceOfHabit(const Rules& rules, Coins piles, Habit habit);

} // namespace coin
