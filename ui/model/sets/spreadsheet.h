#pragma once

#include <QString>

namespace coin {

/// What a spreadsheet would take for a formula, a number or a date gets an apostrophe in front.
/// The cell is for a tab-separated row, and is quoted where it must be.
[[nodiscard]] QString spreadsheetCell(const QString& text);
/// The same, but always quoted.
[[nodiscard]] QString quotedCell(const QString& text);
/// The text of a cell that was read, without the apostrophe that spreadsheetCell() added.
[[nodiscard]] QString cellText(const QString& cell);

} // namespace coin
