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
    /// Its piles can be changed until the class has answered.
    [[nodiscard]] static Page pageOf(const Game& game);
    /// A step for each position.
    [[nodiscard]] static Lesson lessonOf(const PositionSet& set);

    /// The first moment and the last.
    [[nodiscard]] static Moment question(const Game& game);
    [[nodiscard]] static Moment verdict(const Game& game);

private:
    [[nodiscard]] static Moments script(const Game& game);
    [[nodiscard]] static Moments inOwnWords(const Game& game, const Position& position);
    [[nodiscard]] static Moments countTurns(const Game& game);
    [[nodiscard]] static Moment turn(const Game& game, Count number);
    [[nodiscard]] static Moments setRoundsAside(const Game& game);
};

} // namespace coin
