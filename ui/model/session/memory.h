#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace coin {

/// What a restart brings back of one activity, apart from what belongs to a player.
struct Memory {
    /// Where it stands. If two windows change one key, the later change counts.
    QJsonObject place{};
    QJsonArray recent{}; ///< Games or files, oldest first. Those of both windows are kept.

    friend bool operator==(const Memory&, const Memory&) = default;
};

} // namespace coin
