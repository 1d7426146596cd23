#pragma once

#include "engine/coins.h"

#include <QStringList>

#include <vector>

namespace coin {

/// One cell of text for a tab-separated row, quoted where it must be. What a spreadsheet would take
/// for a formula, a number or a date gets an apostrophe in front.
[[nodiscard]] QString spreadsheetCell(const QString& text);
/// The text of a cell that was read, without the apostrophe that spreadsheetCell() added.
[[nodiscard]] QString cellText(const QString& cell);
/// Generous, since a fraction or a negative number is still meant as a pile.
[[nodiscard]] bool looksLikeNumber(const QString& cell);

/// A line of cells, as a spreadsheet saves it or a person types it.
struct Record {
    Count line = 0;
    QStringList cells{}; ///< Without the empty ones at the end.
    bool paired = false; ///< It began like `(5, 17)` or `x = 2, y = 7`.
    bool quoted = false;
    bool openQuote = false;
    bool typed = false; ///< A separator looks like a sentence's own, as in `If so, why?`.
};

struct Spreadsheet {
    QChar separator;
    std::vector<Record> records; ///< Without the empty ones.

    /// Splits as RFC 4180 says, by the one separator that gives the most rows of numbers. Lines end
    /// in a line feed alone. It stops after `most` records.
    [[nodiscard]] static Spreadsheet split(const QString& text, Count most);
};

} // namespace coin
