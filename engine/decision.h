#pragma once

#include "engine/rules.h"

#include <optional>
#include <vector>

namespace coin {

/// How a game is opened: a way, or empty for letting the other player start.
using Decision = std::optional<Coins>;

/// In the order of the ways. There is none only where no way fits and the last move loses.
[[nodiscard]] std::vector<Decision> winningDecisions(const Rules& rules, Coins piles);

/// Whether exactly one decision wins.
[[nodiscard]] bool isSharp(const Rules& rules, Coins piles);

} // namespace coin
