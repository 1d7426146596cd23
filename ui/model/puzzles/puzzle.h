#pragma once

#include "ui/model/game.h"
#include "ui/model/sets/set_file.h"

namespace coin {

/// One position and its task, and the judging of an answer. The solver sits in Alice's seat.
class Puzzle {
    Q_DECLARE_TR_FUNCTIONS(Puzzle)

public:
    /// `index` counts from 0.
    Puzzle(const PositionSet& set, int index);

    /// The same for the same puzzle in any set, so that progress follows it.
    [[nodiscard]] QString key() const;
    /// Where whoever starts would lose a game that has to be won, the computer starts.
    [[nodiscard]] Match start() const;
    /// Whether a stored match can be an attempt at this puzzle.
    [[nodiscard]] bool owns(const Match& match) const;
    [[nodiscard]] QString request() const;
    /// Before any move, where the task is not to play.
    [[nodiscard]] QString hint(bool inFull) const;

    /// `answer` is the game played out or, for a tip, the piles with the coins added.
    [[nodiscard]] bool solvedBy(const Game& answer) const;
    /// Why the answer is right, or what went wrong.
    [[nodiscard]] QString review(const Game& answer) const;

    Rules rules;
    Coins piles;
    QString question;
    Task task;

private:
    Coins fewest_;
};

} // namespace coin
