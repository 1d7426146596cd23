#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace coin {

/// The place of the lessons in an older autosave, as it is kept today. `files` are its recent sets.
[[nodiscard]] QJsonObject upgradeLessons(const QJsonObject& place, const QJsonArray& files = {});

} // namespace coin
