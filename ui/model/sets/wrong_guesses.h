#pragma once

#include "engine/rules.h"

#include <span>

namespace coin {

/// How many of the usual wrong guesses, from the teacher's guide, these problems would leave
/// standing. A pupil who holds such a guess gets every problem right, and learns nothing.
[[nodiscard]] Count guessesLeftStanding(const Rules& rules, std::span<const Coins> problems);

} // namespace coin
