#pragma once

#include "engine/rules.h"

namespace coin {

/// How the winner wins, in the order it is played.
struct Plan {
    bool moverWins = false;
    std::optional<Coins> opening; ///< Only if the mover wins and has a move.
    Count rounds = 0;             ///< Then the winner answers each way with its partner.
    Coins rest;                   ///< What is left, with the loser to move. No round fits in it.
};

/// For piles from 0 to `maxPile`, at a cost that does not depend on them.
[[nodiscard]] Plan planFor(const Rules& rules, Coins piles);

} // namespace coin
