#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace coin {

/// What a restart brings back of one activity, apart from what belongs to a player. Each part says
/// how two windows are merged.
struct Memory {
    QJsonObject place{}; ///< Where it stands. Key by key, the later change counts.
    QJsonArray recent{}; ///< Games or files, oldest first. Those of both windows are kept.

    friend bool operator==(const Memory&, const Memory&) = default;
};

} // namespace coin
