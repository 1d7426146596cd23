#pragma once

#include <QJsonObject>

namespace coin {

/// Version 2 of the autosave knew a page by its index. This gives each its id, and leaves a newer
/// place as it is.
[[nodiscard]] QJsonObject upgradeLessons(const QJsonObject& place);

} // namespace coin
