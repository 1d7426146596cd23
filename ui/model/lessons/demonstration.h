#pragma once

#include "ui/model/lessons/lesson.h"

#include <QCoreApplication>

namespace coin {

struct Position;
struct PositionSet;

/// The page that shows why any piles are won or lost: by itself, for a What if, or in a set.
class Demonstration {
    Q_DECLARE_TR_FUNCTIONS(Demonstration)

public:
    /// The moments of such a page that come before it asks who wins.
    static constexpr Count momentsOnWays = 2;

    /// Of the lesson that shows a set.
    static constexpr const char* setId = "set";

    [[nodiscard]] static Page pageOf(const Game& game);
    /// A step for each position.
    [[nodiscard]] static Lesson lessonOf(const PositionSet& set);

    [[nodiscard]] static Moment question(const Game& game);
    /// The last moment: the whole game in the row, and why it was won.
    [[nodiscard]] static Moment insight(const Game& game);

private:
    [[nodiscard]] static Moments findWays(const Game& game);
    [[nodiscard]] static Moments script(const Game& game);
    [[nodiscard]] static Moments inOwnWords(const Game& game, const Position& position);
    [[nodiscard]] static Moments countTurns(const Game& game);
    [[nodiscard]] static Moments followPlan(const Game& game);
    [[nodiscard]] static Moment turn(const Game& game, Count number);
    [[nodiscard]] static Sum listOfWays(const Rules& rules);
    [[nodiscard]] static Sum division(const Match& match);
};

} // namespace coin
