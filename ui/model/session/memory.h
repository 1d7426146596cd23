#pragma once

#include <QJsonObject>

namespace coin {

/// What a restart brings back of one activity, apart from what belongs to a player. If two windows
/// change one key, the later change counts.
using Memory = QJsonObject;

} // namespace coin
