#pragma once

#include <QJsonObject>

namespace coin {

/// What one window last saved, what it has now, and what is on disk, where another window may
/// have saved in between.
template <typename Value>
struct Versions {
    Value base;
    Value mine;
    Value theirs;
};

/// Theirs, with each key that this window has changed.
[[nodiscard]] QJsonObject mergeSettings(const Versions<QJsonObject>& file);
/// Each activity's parts, as `Memory` describes them. Once the player has cleared everything,
/// nothing of another window's is kept.
[[nodiscard]] QJsonObject mergeAutosave(const Versions<QJsonObject>& file);

} // namespace coin
