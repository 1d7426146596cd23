#pragma once

#include <QJsonObject>

namespace coin {

inline constexpr int autosaveVersion = 6;

/// An autosave of any released version, in the layout of a later one. If a game could not be read,
/// the result has the key "lostAGame".
[[nodiscard]] QJsonObject upgradeAutosave(QJsonObject file, int toVersion = autosaveVersion);

} // namespace coin
