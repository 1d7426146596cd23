#pragma once

#include "ui/model/lessons/lesson.h"

#include <QCoreApplication>

namespace coin {

struct Position;
struct PositionSet;

/// Shows a teacher's set: each question, and then the finished row with its verdict. A question
/// other than who wins gets the teacher's answer after that.
class SetShow {
    Q_DECLARE_TR_FUNCTIONS(SetShow)

public:
    static constexpr const char* lessonId = "set";

    /// A step for each position.
    [[nodiscard]] static Lesson lessonOf(const PositionSet& set);

private:
    [[nodiscard]] static Moments script(const Game& game, const Position& position);
    [[nodiscard]] static Moment forEitherStarter(const Game& game);
};

} // namespace coin
