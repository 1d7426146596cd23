#pragma once

#include "ui/model/session/settings.h"

#include <QJsonObject>

namespace coin::json {

[[nodiscard]] QJsonObject of(const Preferences& preferences);
/// A value that is missing or bad stays as it is in `usual`.
[[nodiscard]] Preferences preferences(const QJsonObject& file, Preferences usual);

} // namespace coin::json
