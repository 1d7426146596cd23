#pragma once

#include <QJsonObject>

namespace coin {

struct Chapter;

/// An autosave of any released version, in the layout of the current one.
[[nodiscard]] QJsonObject upgradeAutosave(const QJsonObject& file);

/// Version 2 marked a puzzle by its piles, whatever its set. The first set that is opened with
/// those piles takes the mark over.
void claimOldMarks(const Chapter& own, QJsonObject& marks);

} // namespace coin
