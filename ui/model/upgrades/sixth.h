#pragma once

#include "ui/model/upgrades/spelling.h"

/// The parts of the step to version 6.
namespace coin::old {

/// A match as version 6 spells it.
[[nodiscard]] QJsonArray sixthMatch(const Match& match);
/// Moves the table of Play to the player who was chosen last, and turns every streak into a run.
/// If a game could not be read, the result has the key "lostAGame".
[[nodiscard]] QJsonObject withOwnTable(QJsonObject file);

} // namespace coin::old
