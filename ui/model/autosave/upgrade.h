#pragma once

#include <QJsonObject>

namespace coin {

inline constexpr int autosaveVersion = 4;

/// An autosave of any released version, in the layout of the current one.
[[nodiscard]] QJsonObject upgradeAutosave(const QJsonObject& file);

} // namespace coin
