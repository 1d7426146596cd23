#pragma once

#include "ui/model/players/contest.h"

#include <QMap>

namespace coin {

/// How far a player has come with a puzzle. A mark never falls.
enum class Mark { New, Tried, Solved, Star };

struct PuzzleProgress {
    Mark mark = Mark::New;
    bool hadFirstTry = false; ///< The first try is used up, by an answer or a hint.
    Count streak = 0;         ///< Right answers on new piles, since the last miss or hint.
    Count step = 0; ///< Goes up with each change. Of two windows' copies, the higher one is kept.
    friend bool operator==(const PuzzleProgress&, const PuzzleProgress&) = default;
};

/// A puzzle as it lies on the table.
struct Attempt {
    enum class Phase { Asking, Playing, Solved, Missed };

    [[nodiscard]] bool settled() const { return phase == Phase::Solved || phase == Phase::Missed; }

    QString key; ///< Of the puzzle.
    Coins piles; ///< As they were dealt, before any coins were added.
    Match match;
    Phase phase = Phase::Asking;
    bool helped = false; ///< By a hint or a second try, on these piles.
    friend bool operator==(const Attempt&, const Attempt&) = default;
};

/// Right decisions in a row, in Play against the computer.
struct Streak {
    Count count = 0;
    Count best = 0;
    friend bool operator==(Streak, Streak) = default;
};

/// The latest decision in Play that counts for a streak.
struct Call {
    Count deal = 0; ///< Which deal it was made on.
    QString rules{};
    bool right = false;
    /// It is counted only once its game ends or is left, or the count would give the winner away.
    bool counted = true;
    friend bool operator==(const Call&, const Call&) = default;
};

/// A name on this computer, and all that belongs to that player alone.
struct PlayerRecord {
    static constexpr qsizetype mostAttempts = 24;

    /// Null if no attempt at that puzzle is kept.
    [[nodiscard]] const Attempt* attemptAt(const QString& key) const;
    /// Stores both, unless another window has come further with that puzzle.
    void keep(PuzzleProgress progress, const Attempt& attempt);
    /// Moves a puzzle's progress and attempt to another key. The better mark stands.
    void movePuzzle(const QString& from, const QString& to);
    /// Stores the climb, unless another window has come further with it.
    void keep(const Contest& newer);

    /// A deal counts once, however many windows show it.
    void noteCall(Count deal, const QString& rules, bool right);
    void countCall();

    QString name;
    QMap<QString, PuzzleProgress> puzzles{}; ///< By the puzzles' keys.
    QList<Attempt> attempts{};               ///< Oldest first.
    /// The chapter whose result screen is still to be dismissed, or 0.
    int finishedChapter = 0;
    std::optional<Contest> climb{};
    Count bestClimb = 0;             ///< The highest stage ever won.
    QMap<QString, Streak> streaks{}; ///< By the rules' key.
    Call lastCall{};

    friend bool operator==(const PlayerRecord&, const PlayerRecord&) = default;
};

} // namespace coin
