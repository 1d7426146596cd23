#pragma once

#include "ui/model/lessons/lesson.h"

#include <QCoreApplication>

namespace coin {

/// The pages that show why any piles are won or lost.
class Demonstration {
    Q_DECLARE_TR_FUNCTIONS(Demonstration)

public:
    /// The moments of the first page that come before it asks who wins.
    static constexpr Count momentsOnWays = 2;

    /// The page on these piles and then, with one way, a page on the other case and one on both.
    [[nodiscard]] static QList<Page> pagesOf(const Game& game);
    /// The first of those alone, for a What if.
    [[nodiscard]] static Page pageOf(const Game& game);

    [[nodiscard]] static Moment question(const Game& game);
    /// The whole game in the row, and why it was won.
    [[nodiscard]] static Moment insight(const Game& game);
    /// How many turns each pile lasts, for rules with one way.
    [[nodiscard]] static Sum division(const Match& match);

private:
    [[nodiscard]] static Page bothCases(const Game& shorter, const Game& longer);
    [[nodiscard]] static Moments findWays(const Game& game);
    [[nodiscard]] static Moments countTurns(const Game& game);
    [[nodiscard]] static Moments explainPlan(const Game& game);
    [[nodiscard]] static Moments playPlan(const Game& game);
    [[nodiscard]] static Moment turn(const Game& game, Count number);
    [[nodiscard]] static Sum listOfWays(const Rules& rules);
};

} // namespace coin
