#pragma once

#include "ui/model/lessons/lesson.h"

#include <QCoreApplication>

namespace coin {

struct Position;
struct PositionSet;

/// Shows a teacher's set in three moments a position: the question, the finished row, the answer.
class SetShow {
    Q_DECLARE_TR_FUNCTIONS(SetShow)

public:
    static constexpr const char* lessonId = "set";

    /// A step for each position.
    [[nodiscard]] static Lesson lessonOf(const PositionSet& set);

private:
    [[nodiscard]] static Moments script(const Game& game, const Position& position);
    [[nodiscard]] static Moment finishedRow(const Game& game);
};

} // namespace coin
