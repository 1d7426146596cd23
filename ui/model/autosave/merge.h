#pragma once

#include <QJsonObject>

namespace coin {

/// What this window last saved, what it has now, and what is on disk, where another window may
/// have saved in between.
template <typename Value>
struct Versions {
    Value base;
    Value mine;
    Value theirs;
};

/// Their file with this window's changes: key by key, and under "activities" as `Memory` describes.
[[nodiscard]] QJsonObject mergeFile(const Versions<QJsonObject>& file);

/// To keep the file within the size of a user's file, it drops the oldest items of the activities'
/// lists. What players have earned is never dropped, so the text may still be larger.
[[nodiscard]] QByteArray trimmedText(QJsonObject& file);

} // namespace coin
