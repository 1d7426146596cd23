#pragma once

#include <QJsonArray>
#include <QJsonObject>

/// Each step turns one version's JSON into a later one's. A step is frozen once it is released: it
/// uses no activity and none of today's writers, so no change of rules can change what it gives.
namespace coin::old {

[[nodiscard]] QJsonObject firstToFourth(const QJsonObject& file);
/// From version 2 or 3.
[[nodiscard]] QJsonObject toFourth(const QJsonObject& file);
/// In version 4, names and results lay in each activity.
[[nodiscard]] QJsonObject toFifth(QJsonObject file);
/// In version 5, the climb and the duel were one activity, and Play had one table for everybody.
[[nodiscard]] QJsonObject toSixth(QJsonObject file);

// Their parts.
/// The memory of the contests, from versions 1 to 3 to version 4.
[[nodiscard]] QJsonObject upgradeChallenge(QJsonObject memory);
/// To version 4. `files` are the lessons' recent sets.
[[nodiscard]] QJsonObject upgradeLessons(const QJsonObject& place, const QJsonArray& files = {});
/// To version 5, in which the lessons have fewer pages.
[[nodiscard]] QJsonObject withoutCutPages(QJsonObject place);
/// To version 6, in which the first lesson has no page of 19-digit piles.
[[nodiscard]] QJsonObject withoutAnySize(QJsonObject place);

} // namespace coin::old
