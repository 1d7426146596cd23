#pragma once

#include "engine/rules.h"

namespace coin {

/// The steps that an algorithm takes to find the winner, for piles from 0 to `maxPile`.
/// They are counted without running it, in a few milliseconds at most.
struct Effort {
    Count steps = 0;
    bool capped = false; ///< It takes more than `steps`.
    friend bool operator==(Effort, Effort) = default;
};

/// Plain recursion over every game, with no memory and no early exit.
/// A step is one call, that is one visit to a position, the first included.
[[nodiscard]] Effort effortOfEveryGame(const Rules& rules, Coins piles);

/// A step is one cell of the table from empty piles up to `piles`.
[[nodiscard]] Effort effortOfTable(const Rules& rules, Coins piles);

/// A step is one whole-number division in `solve`: to remove the rounds, to find the ways that fit
/// what is left, and to count the forced turns. The last test for odd or even is not one.
[[nodiscard]] Effort effortOfDividing(const Rules& rules, Coins piles);

} // namespace coin
