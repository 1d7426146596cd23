#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace coin {

/// What a restart brings back of one activity. The parts differ in how two windows are merged.
struct Memory {
    QJsonObject state{};   ///< Key by key, the later change stands.
    QJsonArray list{};     ///< Oldest first. The items of both windows are kept.
    QJsonObject tallies{}; ///< Counts, to which both windows add.
    QJsonObject records{}; ///< Numbers of which the higher stands.

    friend bool operator==(const Memory&, const Memory&) = default;
};

/// A tally or a record. One that is missing or bad counts as 0.
[[nodiscard]] inline qint64 countIn(const QJsonObject& counts, const QString& key) {
    constexpr qint64 largest = 1'000'000'000;
    const qint64 count = counts[key].toInteger();
    return count > 0 && count <= largest ? count : 0;
}

} // namespace coin
