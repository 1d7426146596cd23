#pragma once

#include "engine/rules.h"

namespace coin {

/// A verdict and the numbers behind it. README.md proves each step.
struct Verdict {
    Count rounds = 0;             ///< Whole rounds, which do not change the winner.
    Coins rest;                   ///< What they leave.
    Pile shortPile = Pile::First; ///< Too small in `rest` for another round.
    Coins light;                  ///< The way that takes least from the short pile.
    /// The way that settles `rest`. Of the ways that fit, it takes most from the short pile. Where
    /// the last move loses, it must also leave room for the light way. Empty if there is no such
    /// way.
    std::optional<Coins> opening;
    Count lightTurns = 0; ///< Forced turns after the opening (and its light answer).
    bool moverWins = false;
};

/// Exact under best play, for piles from 0 to `maxPile`, at a cost that does not depend on them.
[[nodiscard]] Verdict solve(const Rules& rules, Coins piles);
[[nodiscard]] bool moverWins(const Rules& rules, Coins piles);
/// `way` is legal in `piles`.
[[nodiscard]] bool wayWins(const Rules& rules, Coins piles, Coins way);

/// The length of a game whose every move is forced.
struct TurnCount {
    Count turns = 0;
    Coins left; ///< The coins never taken.
};

/// Empty where the rules have several ways, since the length then depends on the play.
[[nodiscard]] std::optional<TurnCount> countTurns(const Rules& rules, Coins piles);

/// Whether every handful that is worth at least the target holds a way. Then the piles' worth alone
/// fixes the game's length.
[[nodiscard]] bool worthDecides(const Rules& rules);

/// Whether play from `piles`, up to `maxTablePile`, can reach a choice that changes the winner.
[[nodiscard]] bool choiceMatters(const Rules& rules, Coins piles);

} // namespace coin
