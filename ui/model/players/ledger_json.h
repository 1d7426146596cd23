#pragma once

#include "ui/model/players/ledger.h"

#include <QJsonObject>

namespace coin::json {

[[nodiscard]] QJsonObject of(const Ledger& ledger);

/// A bad value gets its default. A game that cannot be read is left out, and `whole` is then set to
/// false.
[[nodiscard]] Ledger ledger(const QJsonObject& object, bool& whole);
/// Reads only the receipts. That is quick, and tells whether the rest has changed.
[[nodiscard]] QList<Ledger::Receipt> receipts(const QJsonObject& ledger);

// Parts, which older autosaves have too.
[[nodiscard]] std::optional<Attempt> attempt(const QString& key, const QJsonObject& object);
/// Mends a phase that does not suit the game.
[[nodiscard]] std::optional<Contest> contest(const QJsonObject& object);

} // namespace coin::json
