#pragma once

#include "ui/model/lessons/program_output.h"

#include <optional>

namespace coin {

/// How a pupil's program has done on the task.
struct Marking {
    Q_DECLARE_TR_FUNCTIONS(Marking)

public:
    /// Marks the whole task. Piles outside it count too, and each pair counts once. Throws BadInput
    /// if no line is an answer.
    [[nodiscard]] static Marking ofOutput(const Rules& rules, const QString& text);

    void add(const Rules& rules, Coins piles, std::optional<Player> answer);
    [[nodiscard]] bool passes() const { return obstacle.isEmpty() && right == total; }

    Count right = 0;
    Count total = 0;
    std::optional<Coins> wrong;   ///< The smallest.
    std::optional<Coins> missing; ///< The smallest.
    /// Nothing is wrong, and only the first answers are missing. That happens when an editor's
    /// console keeps only the last lines.
    bool cutOff = false;
    /// The fault of the file that forbids a mark, since the program may well be right. Empty if
    /// there is none.
    QString obstacle;
    QStringList remarks; ///< About the lines that are not answers.
};

} // namespace coin
