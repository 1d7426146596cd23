#pragma once

#include "ui/model/players/ledger.h"

#include <QJsonObject>

namespace coin::json {

[[nodiscard]] QJsonObject of(const Ledger& ledger);

/// Any bad value gives way to its default. A game that cannot be read is left out, and clears
/// `whole`.
[[nodiscard]] Ledger ledger(const QJsonObject& object, bool& whole);
/// Quick, where the ledger may be known already.
[[nodiscard]] QList<Ledger::Receipt> receipts(const QJsonObject& ledger);

// Parts, which older autosaves have too.
[[nodiscard]] std::optional<Attempt> attempt(const QString& key, const QJsonObject& object);
/// Mends a phase that does not suit the game.
[[nodiscard]] std::optional<Contest> contest(const QJsonObject& object);

} // namespace coin::json
