#pragma once

#include "engine/match.h"

#include <QCoreApplication>

#include <optional>

namespace coin {

/// How a pupil's program has done on the task: the winner of every pair of piles from 1 to 100.
struct Marking {
    Q_DECLARE_TR_FUNCTIONS(Marking)

public:
    static constexpr Count largestPile = 100;

    /// Marks the whole task. Piles outside it count too, and each pair counts once. Throws BadInput
    /// if no line is an answer.
    [[nodiscard]] static Marking ofOutput(const Rules& rules, const QString& output);

    void add(const Rules& rules, Coins piles, std::optional<Player> answer);
    /// About the lines that were not answers. Empty if there were none.
    [[nodiscard]] QString remark() const;

    Count right = 0;
    Count total = 0;
    std::optional<Coins> wrong;   ///< The smallest.
    std::optional<Coins> missing; ///< The smallest.
    Count otherLines = 0;
    QString firstOther;
};

} // namespace coin
