#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace coin {

/// What a restart brings back of one activity. Each part says how two windows are merged.
struct Memory {
    QJsonObject place{};  ///< Where it stands. Key by key, the later change counts.
    QJsonArray recent{};  ///< Games or files, oldest first. Those of both windows are kept.
    QJsonObject scores{}; ///< Counts, to which both windows add.
    QJsonObject bests{};  ///< Streaks and marks, of which the higher stands.
    QJsonObject firsts{}; ///< First tries, of which the one that was stored first stands.

    friend bool operator==(const Memory&, const Memory&) = default;
};

/// A score or a best. One that is missing or bad counts as 0.
[[nodiscard]] inline qint64 countIn(const QJsonObject& counts, const QString& key) {
    constexpr qint64 largest = 1'000'000'000;
    const qint64 count = counts[key].toInteger();
    return count > 0 && count <= largest ? count : 0;
}

} // namespace coin
