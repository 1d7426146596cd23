#pragma once

#include "tests/support/desk.h"

namespace coin {

/// Answers the open puzzle rightly, by clicks and keys.
void solveOnTable(Desk& desk);
/// What the list of puzzles says of that one, such as "4.2".
[[nodiscard]] QString markOf(Desk& desk, const QString& puzzle);
void openPuzzle(Desk& desk, const QString& puzzle);

} // namespace coin
