#pragma once

#include "engine/rules.h"

#include <QString>

#include <vector>

namespace coin {

/// What a puzzle asks: choose who starts, add the fewest coins to win, or beat the computer.
enum class Task { Call, Tip, Win };

struct Position {
    Coins piles;
    QString question{}; ///< May be empty.
    QString answer{};   ///< The teacher's own, to their own question. May be empty.
    friend bool operator==(const Position&, const Position&) = default;
};

/// A chapter of puzzles, or a teacher's own positions. Alice moves first in each.
struct PositionSet {
    QString title;
    Rules rules = Rules::classic();
    Task task = Task::Call;
    std::vector<Position> positions;
    bool opensAsPuzzles = false; ///< Opening its file starts its puzzles, not the show.

    /// It opens as puzzles, and has no answers.
    [[nodiscard]] PositionSet forPupils() const;
    /// The title as any system allows it in a file's name, or `otherwise`.
    [[nodiscard]] QString fileStem(const QString& otherwise) const;
    friend bool operator==(const PositionSet&, const PositionSet&) = default;
};

} // namespace coin
