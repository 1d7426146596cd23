#pragma once

#include "ui/model/game.h"

#include <QJsonValue>

/// Values as activities keep them in the autosave. Reading never fails.
namespace coin::json {

[[nodiscard]] QJsonObject of(const Game& game);
/// Empty if the value is not a valid game.
[[nodiscard]] std::optional<Game> game(const QJsonValue& value);

/// A missing or bad count is read as 0.
[[nodiscard]] Count count(const QJsonValue& value);

/// `words` are in the order of the enum.
template <typename Enum>
[[nodiscard]] QString of(Enum value, const QStringList& words) {
    return words[static_cast<int>(value)];
}
template <typename Enum>
[[nodiscard]] Enum word(const QJsonValue& value, const QStringList& words, Enum otherwise) {
    const qsizetype index = words.indexOf(value.toString());
    return index < 0 ? otherwise : static_cast<Enum>(index);
}

/// What scores and results under these rules are stored by: "75,10,115,wins".
[[nodiscard]] QString keyOf(const Rules& rules);

} // namespace coin::json
