#pragma once

#include <QJsonObject>

namespace coin {

/// An autosave of any released version, in the layout of the current one.
[[nodiscard]] QJsonObject upgradeAutosave(const QJsonObject& file);

} // namespace coin
