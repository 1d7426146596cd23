#pragma once

#include "ui/model/players/ledger.h"
#include "ui/model/players/losses.h"

#include <QJsonObject>

namespace coin::json {

[[nodiscard]] QJsonObject of(const Ledger& ledger);

/// A bad value gets its default. What is missing, and a game that cannot be read, are added to
/// `losses`.
[[nodiscard]] Ledger ledger(const QJsonObject& object, Losses& losses);

} // namespace coin::json
