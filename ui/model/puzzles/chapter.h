#pragma once

#include "ui/model/sets/set_file.h"

namespace coin {

/// Puzzles that are played in order: a chapter of the game's own, or a teacher's set. The two
/// functions that make one are the only place where these differ.
struct Chapter {
    Q_DECLARE_TR_FUNCTIONS(Chapter)

public:
    /// What the last puzzle leads to.
    enum class Sequel { NextChapter, Climb, Results };

    /// The number that stands for the teacher's set.
    static constexpr int teachers = 0;

    /// How many chapters there are. Each is a set file among the resources, in the order of their
    /// names.
    [[nodiscard]] static int count();
    /// `number` counts from 1.
    [[nodiscard]] static Chapter numbered(int number);
    [[nodiscard]] static Chapter ofTeacher(const PositionSet& set);

    // Puzzles count from 1.
    [[nodiscard]] int size() const { return static_cast<int>(set.positions.size()); }
    [[nodiscard]] const Position& position(int number) const {
        return set.positions.at(static_cast<std::size_t>(number - 1));
    }
    [[nodiscard]] const QString& keyOf(int number) const { return keys.at(number - 1); }

    PositionSet set;
    QStringList keys; ///< What each puzzle's progress is stored under.
    QString title;
    QString subtitle{};
    QString idea{};          ///< Told before its first puzzle.
    QString onNewPiles{};    ///< Told when a puzzle is tried again on other piles.
    bool bringsIdea = false; ///< Turns, ways or rounds are new in it, so each puzzle explains them.
    bool knowsRounds = true;
    bool guidesRounds = false; ///< Its first two puzzles teach rounds step by step.
    /// After a miss or a hint, this many right answers in a row still win the star. Empty where
    /// only the first try counts.
    std::optional<Count> streakForStar{};
    Sequel sequel = Sequel::Results;
};

} // namespace coin
