#pragma once

#include "ui/model/players/climb_state.h"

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

/// Flawless wins in a row, in Play against the computer.
struct Run {
    static constexpr Count forMedal = 3;

    [[nodiscard]] bool hasMedal() const { return best >= forMedal; }

    Count count = 0;
    Count best = 0;
    friend bool operator==(Run, Run) = default;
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
    void keep(const ClimbState& newer);

    QString name;
    QMap<QString, PuzzleProgress> puzzles{}; ///< By the puzzles' keys.
    QList<Attempt> attempts{};               ///< Oldest first.
    /// The chapter whose result screen is still to be dismissed, or 0.
    int finishedChapter = 0;
    std::optional<ClimbState> climb{};
    Count bestClimb = 0;       ///< The highest stage ever won.
    QMap<QString, Run> runs{}; ///< By the rules' key.
    /// Their games in Play, as `KeptTable` spells them. They are read only when the player sits
    /// down, so a start does not pay for a whole class. Empty until they have played.
    QString table{};

    friend bool operator==(const PlayerRecord&, const PlayerRecord&) = default;
};

} // namespace coin
