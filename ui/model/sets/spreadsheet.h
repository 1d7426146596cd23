#pragma once

#include <QStringList>

namespace coin {

/// What a spreadsheet would take for a formula, a number or a date gets an apostrophe in front.
/// The cell is for a tab-separated row, and is quoted where it must be.
[[nodiscard]] QString spreadsheetCell(const QString& text);
/// The same, but always quoted.
[[nodiscard]] QString quotedCell(const QString& text);
/// The text of a cell that was read, without the apostrophe that spreadsheetCell() added.
[[nodiscard]] QString cellText(const QString& cell);
/// The texts of cells that a spreadsheet has copied, row by row, with each empty one in its place.
/// It stops after `mostCells`.
[[nodiscard]] QList<QStringList> copiedCells(QString text, qsizetype mostCells);

} // namespace coin
