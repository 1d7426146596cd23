#pragma once

#include "ui/model/game.h"
#include "ui/model/position_set.h"

#include <QJsonArray>
#include <QJsonObject>

/// Values as versions 1 to 5 spelt them. Today's writers may spell them alike, but are free to
/// change.
namespace coin::old {

// The marks of puzzles.
inline constexpr int triedMark = 1;
inline constexpr int solvedMark = 2;
inline constexpr int starMark = 3;

// Games and sets are in the formats of a user's files, which every later release reads.
[[nodiscard]] std::optional<Game> gameIn(const QJsonValue& value);
[[nodiscard]] std::optional<PositionSet> setIn(const QJsonValue& value);
/// A missing or bad count is 0.
[[nodiscard]] qint64 countIn(const QJsonValue& value);

[[nodiscard]] QJsonObject objectOf(const Game& game);
[[nodiscard]] QJsonArray arrayOf(Coins coins);
[[nodiscard]] QString wordFor(Player player);
[[nodiscard]] QString wordFor(std::optional<Level> computer);
[[nodiscard]] QString wordFor(Task task);
[[nodiscard]] QString keyOf(const Rules& rules);
/// What stands for a set's rules, task and title in the keys of its puzzles.
[[nodiscard]] QString digestOf(const QString& identity);
/// One for each position.
[[nodiscard]] QStringList keysOf(const PositionSet& set);

} // namespace coin::old
