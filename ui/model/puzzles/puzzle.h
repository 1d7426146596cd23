#pragma once

#include "engine/random.h"
#include "ui/model/game.h"
#include "ui/model/sets/set_file.h"

#include <span>

namespace coin {

/// One position and its task, and the judging of an answer. The solver sits in Alice's seat.
class Puzzle {
    Q_DECLARE_TR_FUNCTIONS(Puzzle)

public:
    Puzzle(const Rules& its, Task asked, Coins from);

    /// Other piles for the same task, on which what was learnt about these is no help.
    [[nodiscard]] Puzzle another(std::span<const Coins> recent, Random& random) const;
    /// Whether a stored match can be an attempt at this puzzle.
    [[nodiscard]] bool owns(const Match& match) const;

    /// Before any move, where the task is not to play.
    [[nodiscard]] QString hint(bool inFull, const QString& opponent) const;
    /// `answer` is the game played out or, for a tip, the piles with the coins added.
    [[nodiscard]] bool solvedBy(const Game& answer) const;
    /// Why the answer is right, or what went wrong.
    [[nodiscard]] QString review(const Game& answer, bool inRounds) const;

    Rules rules;
    Task task;
    Coins piles;
    Coins fewest; ///< For a tip, the coins to add.
};

} // namespace coin
