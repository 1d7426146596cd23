#pragma once

#include "ui/model/upgrades/spelling.h"

/// The parts of the step to version 6.
namespace coin::old {

/// A match as version 6 spells it.
[[nodiscard]] QJsonArray sixthMatch(const Match& match);

} // namespace coin::old
