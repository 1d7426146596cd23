#pragma once

#include <QString>

namespace coin {

/// One cell of a tab-separated row, quoted where it must be. Text that a spreadsheet would take
/// for a formula gets an apostrophe in front.
[[nodiscard]] QString spreadsheetCell(const QString& text);

} // namespace coin
