#pragma once

#include "engine/random.h"
#include "ui/model/game.h"
#include "ui/model/position_set.h"
#include "ui/model/session/note.h"

#include <span>

#include <QCoreApplication>

namespace coin {

/// One position and its task: what the task is called and asks, on the screen and on paper, and
/// whether an answer solves it. Its buttons are in puzzles_prompt.cpp. The solver is in Alice's
/// seat.
class Puzzle {
    Q_DECLARE_TR_FUNCTIONS(Puzzle)

public:
    // Both are in the order of the enum.
    static inline const QStringList taskWords{"call", "tip", "win"}; ///< For files.
    [[nodiscard]] static QStringList requests();
    /// Why these piles would make a poor puzzle. Empty if they would not.
    [[nodiscard]] static QString caution(const Rules& rules, Task task, Coins piles);

    /// A task as a worksheet sets it.
    struct OnPaper {
        QString question;
        QStringList blanks; ///< The labels of the lines to write on.
        bool asksWhoWins;
    };
    [[nodiscard]] static OnPaper onPaper(const Rules& rules, Task task);

    /// The solution to a tip, for a worksheet's key.
    [[nodiscard]] static QString solution(const Rules& rules, Coins piles,
                                          QString (*working)(const Rules&, Coins));

    Puzzle(const Rules& its, Task asked, Coins from);

    /// Whether the answer is coins that are added, and no game is played.
    [[nodiscard]] bool addsCoins() const { return task == Task::Tip; }
    /// Whether the game is on from the start, so that a way can be the answer.
    [[nodiscard]] bool opensInPlay() const { return task == Task::Win; }

    /// Other piles for the same task. Knowing the answer for these does not help with them.
    [[nodiscard]] Puzzle another(std::span<const Coins> recent, Random& random) const;
    /// Whether a stored match can be an attempt at this puzzle.
    [[nodiscard]] bool owns(const Match& match) const;

    /// The hint before any move, for a task other than Win.
    [[nodiscard]] QString hint(bool inFull, const QString& opponent) const;
    /// `answer` is the game played out or, for a tip, the piles with the coins added.
    [[nodiscard]] bool solvedBy(const Game& answer) const;
    /// Why the answer is right, or what went wrong.
    [[nodiscard]] Note review(const Game& answer, bool inRounds) const;

    Rules rules;
    Task task; ///< The task that was asked for. Where these piles do not allow it, it is Call.
    Coins piles;
    Coins fewest; ///< For a tip, the coins to add.
};

} // namespace coin
