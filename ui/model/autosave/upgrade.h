#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace coin {

inline constexpr int autosaveVersion = 5;

/// An autosave of any released version, in the layout of the current one.
[[nodiscard]] QJsonObject upgradeAutosave(const QJsonObject& file);

// Its steps.
/// From version 4, where names and results lay in each activity, to 5.
[[nodiscard]] QJsonObject withPlayers(QJsonObject file);
/// Challenge's memory, from versions 1 to 3 to version 4.
[[nodiscard]] QJsonObject upgradeChallenge(QJsonObject memory);
/// `files` are the lessons' recent sets.
[[nodiscard]] QJsonObject upgradeLessons(const QJsonObject& place, const QJsonArray& files = {});
/// From version 4 to version 5, in which the lessons have fewer pages.
[[nodiscard]] QJsonObject withoutCutPages(QJsonObject place);

} // namespace coin
