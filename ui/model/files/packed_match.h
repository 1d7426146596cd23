#pragma once

#include "engine/match.h"

#include <QJsonArray>

#include <optional>

namespace coin::json {

/// A match as the players' records keep it: a few numbers, and its moves in as few bits as tell the
/// ways apart. The longest game takes under 3.5 kB, so a full roster always fits in the autosave.
[[nodiscard]] QJsonArray packed(const Match& match);
/// Replays every move through the rules. Empty if the value is not a valid match.
[[nodiscard]] std::optional<Match> unpacked(const QJsonValue& value);

} // namespace coin::json
