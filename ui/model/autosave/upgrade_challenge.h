#pragma once

#include <QJsonObject>

namespace coin {

/// The challenges of an older autosave, as they are kept today.
[[nodiscard]] QJsonObject upgradeChallenge(QJsonObject memory);

} // namespace coin
