#pragma once

#include "engine/coins.h"

#include <QCoreApplication>

#include <span>
#include <vector>

namespace coin {

/// AnyComma and AnySpace are separators of their own, apart from the plain comma and space. So a
/// Chinese comma in a question, or a no-break space in `1 000`, splits nothing in an ordinary
/// table.
enum class Separator { Tab, Semicolon, Bar, Comma, AnyComma, Space, AnySpace };

struct Cell {
    /// Digits and punctuation alone. An apostrophe in front is a spreadsheet's sign for text.
    [[nodiscard]] bool isFigure() const;

    QString text;
    bool quoted = false;
};

/// A line of cells, as a spreadsheet saves it or a person types it.
struct Line {
    Count number = 0;
    QString text{};         ///< As it was written, without a bullet.
    QList<Cell> cells{};    ///< The last one is never empty.
    bool paired = false;    ///< Its first two cells were a `WrittenPair`.
    bool openQuote = false; ///< A quotation mark is not closed where it should be.

    /// Empty past the last cell.
    [[nodiscard]] Cell at(qsizetype column) const { return cells.value(column); }
    [[nodiscard]] QStringList texts() const;
    [[nodiscard]] QStringList filledTexts() const;
    /// How many of its cells are numbers.
    [[nodiscard]] qsizetype numbers() const;
    /// Whether that cell and the next are both numbers.
    [[nodiscard]] bool hasPairAt(qsizetype column) const;
};

using LineSpan = std::span<const Line>;

[[nodiscard]] bool hasDigit(QStringView text);

/// The first step of reading rows: text becomes lines of cells, as RFC 4180 says.
struct Cells {
    Q_DECLARE_TR_FUNCTIONS(Cells)

public:
    static constexpr qsizetype mostColumns = 1'000;

    /// Splits by the one separator that gives the most lines two numbers. It stops after
    /// `mostLines`. Throws BadInput if the text is too large, too wide, or no plain text.
    [[nodiscard]] static Cells split(QString text, Count mostLines);

    [[nodiscard]] bool spaced() const { return separator >= Separator::Space; }
    [[nodiscard]] bool commas() const {
        return separator == Separator::Comma || separator == Separator::AnyComma;
    }
    [[nodiscard]] bool hasTwoNumbers(const Line& line) const;

    Separator separator = Separator::Comma;
    std::vector<Line> lines{}; ///< Without the empty ones.
};

} // namespace coin
