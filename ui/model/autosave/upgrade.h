#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace coin {

inline constexpr int autosaveVersion = 4;

/// An autosave of any released version, in the layout of the current one.
[[nodiscard]] QJsonObject upgradeAutosave(const QJsonObject& file);

// Two of its parts. `files` are the lessons' recent sets.
[[nodiscard]] QJsonObject upgradeChallenge(QJsonObject memory);
[[nodiscard]] QJsonObject upgradeLessons(const QJsonObject& place, const QJsonArray& files = {});

} // namespace coin
