#pragma once

#include "tests/support/desk.h"

namespace coin {

/// Visits each kind of screen of Play, Puzzles, Climb and Duel, in any language, and runs `look` at
/// each. It stops at the first failure.
void tour(Desk& desk, const std::function<void()>& look);

} // namespace coin
