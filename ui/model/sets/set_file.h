#pragma once

#include "engine/rules.h"

#include <QCoreApplication>

#include <vector>

namespace coin {

class JsonField;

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

/// The .coinset format.
class SetFile {
    Q_DECLARE_TR_FUNCTIONS(SetFile)

public:
    static constexpr int longestTitle = 40;
    static constexpr int longestQuestion = 200; ///< And the longest answer.
    static constexpr Count mostPositions = 200;
    /// In the order of the enum.
    static inline const QStringList taskWords{"call", "tip", "win"};

    /// Tells a set from a game by its content, even where it would then be refused.
    [[nodiscard]] static bool isSet(const JsonField& file);

    /// Both throw BadInput with the cause and the place.
    [[nodiscard]] static PositionSet read(const JsonField& file);
    [[nodiscard]] static PositionSet load(const QString& path);

    /// One position to a line, so that a teacher can edit it. It is of version 1, which the older
    /// game opens too, unless the set has an answer or opens as puzzles.
    [[nodiscard]] static QByteArray text(const PositionSet& set);
};

} // namespace coin
