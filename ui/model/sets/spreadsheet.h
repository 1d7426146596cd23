#pragma once

#include <QStringList>

namespace coin {

/// One cell of a tab-separated row, quoted where it must be. Text that a spreadsheet would take
/// for a formula gets an apostrophe in front.
[[nodiscard]] QString spreadsheetCell(const QString& text);

/// The text of a cell that was read, without the apostrophe that spreadsheetCell() added.
[[nodiscard]] QString cellText(const QString& cell);

/// A line of cells, as a spreadsheet saves it or a person types it.
struct Record {
    QStringList cells; ///< Without the empty ones at either end.
    QChar separator;
    bool indented = false; ///< It began with an empty cell.
    bool openQuote = false;
    /// Commas and spaces both part the first numbers, as in `1,200 400`.
    bool mixedSeparators = false;
    /// The separator after the third cell looks like a sentence's own, as in `If so, why?`.
    bool cutsSentence = false;

    /// Takes the first record off `text`. Each record has a separator of its own: a tab if it has
    /// one, else whatever follows its first cell.
    [[nodiscard]] static Record take(QStringView& text);
};

/// Whether a line has two numbers side by side, and so may be meant as a row.
[[nodiscard]] bool hasTwoNumbers(const QString& line);

} // namespace coin
