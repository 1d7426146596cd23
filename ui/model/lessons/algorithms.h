#pragma once

#include "ui/model/lessons/lesson.h"

#include <QCoreApplication>

namespace coin {

struct Effort;

/// Three ways for a program to find the winner, and the steps that each takes.
class Algorithms {
    Q_DECLARE_TR_FUNCTIONS(Algorithms)

public:
    /// Each algorithm and then its count, and at last the three counts together.
    [[nodiscard]] static Moments script(const Game& game);

private:
    struct Algorithm;
    [[nodiscard]] static QList<Algorithm> all(const Rules& rules, Coins piles);
    [[nodiscard]] static QString steps(Effort effort);
};

} // namespace coin
