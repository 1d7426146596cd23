#pragma once

#include "engine/match.h"

#include <QCoreApplication>

#include <vector>

namespace coin {

/// The programming task asks for the winner of every x and y from 1 to this.
inline constexpr Count largestTaskPile = 100;

/// The answers in what a pupil's program has printed. A line is an answer in one of two forms:
/// `5 16 Bob`, or `2 BBBAAAAB…` with a letter for each y.
struct ProgramOutput {
    Q_DECLARE_TR_FUNCTIONS(ProgramOutput)

public:
    struct Answer {
        Coins piles;
        Player winner;
        Count line; ///< From 1.
    };

    /// Throws BadInput if no line is an answer.
    [[nodiscard]] static ProgramOutput read(const QString& text);

    std::vector<Answer> answers;
    QStringList remarks; ///< About the lines that are not answers.
};

} // namespace coin
