#pragma once

#include "engine/rules.h"

#include <QCoreApplication>

namespace coin {

/// What the task's page tells a pupil about the output that they have pasted.
struct TaskReport {
    Q_DECLARE_TR_FUNCTIONS(TaskReport)

public:
    enum class Outcome {
        Passed,
        Failed,
        NotMarked, ///< The fault is in what was pasted, and the program may well be right.
    };

    [[nodiscard]] static TaskReport on(const Rules& rules, const QString& output);

    Outcome outcome;
    QString verdict;
    QString advice;
    std::optional<Coins> wrongPiles{}; ///< The smallest.
};

} // namespace coin
