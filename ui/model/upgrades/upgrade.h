#pragma once

#include <QJsonObject>

namespace coin {

inline constexpr int autosaveVersion = 6;
/// From this version on, a file ends in its checksum.
inline constexpr int firstSealedVersion = 6;

/// Whether the file has what its version must have, so that it can be upgraded.
[[nodiscard]] bool hasLayoutOfItsVersion(const QJsonObject& file);

/// An autosave of any released version, in the layout of a later one. If a game could not be read,
/// the result has the key "lostAGame".
[[nodiscard]] QJsonObject upgradeAutosave(QJsonObject file, int toVersion = autosaveVersion);

} // namespace coin
