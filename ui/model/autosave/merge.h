#pragma once

#include <QJsonObject>

namespace coin {

/// What this window last saved, what it has now, and what is on disk, where another window may
/// have saved in between.
struct Versions {
    QJsonObject base;
    QJsonObject mine;
    QJsonObject theirs;
};

/// Their file with this window's changes: key by key, also within each activity's `Memory`.
[[nodiscard]] QJsonObject mergeFile(const Versions& file);

} // namespace coin
