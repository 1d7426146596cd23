#pragma once

#include "engine/rules.h"

#include <optional>
#include <vector>

namespace coin {

/// How a game is opened: a way, or empty for letting the other player start.
using Decision = std::optional<Coins>;

/// The decisions that win, in the order of the ways. The list is empty only where no way fits and
/// the last move loses.
[[nodiscard]] std::vector<Decision> winningDecisions(const Rules& rules, Coins piles);

/// Whether exactly one decision wins.
[[nodiscard]] bool isSharp(const Rules& rules, Coins piles);

/// Small sharp piles, sorted into one list for each decision that wins some. With one way, they
/// last `least` to `most` turns. With choices, they hold that many rounds, and at least two ways
/// fit. The cost grows with the square of the round's size.
[[nodiscard]] std::vector<std::vector<Coins>> sharpPiles(const Rules& rules, Count least,
                                                         Count most);

} // namespace coin
