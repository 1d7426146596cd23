#pragma once

#include "engine/match.h"

#include <QCoreApplication>

#include <optional>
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

    /// A line that is no answer, and yet has answers in it.
    struct Unread {
        Count line;
        QString cause;
        bool isEndOfLine; ///< It holds only letters, as if its start had been cut off.
    };

    /// Throws BadInput if no line is an answer.
    [[nodiscard]] static ProgramOutput read(const QString& text);
    /// Without what a terminal takes for commands, such as to clear the screen or change colour.
    [[nodiscard]] static QString withoutEscapeCodes(QString text);
    /// Empty unless the text is that of a document, such as rich text.
    [[nodiscard]] static QString refusalOf(const QString& text);
    /// `extension` is in lower case.
    [[nodiscard]] static QString refusalOfDocument(const QString& extension);

    std::vector<Answer> answers;
    std::optional<Unread> unread; ///< The first.
    QStringList remarks;          ///< About the lines that are not answers.
};

} // namespace coin
