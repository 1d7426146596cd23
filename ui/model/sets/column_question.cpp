#include "ui/model/sets/column_question.h"

namespace coin {
namespace {

/// A line with one number may be a mistyped row, except where each word of a title is a cell.
std::size_t linesAboveRows(const Cells& table, Coins values) {
    const LineSpan lines = table.lines;
    const qsizetype least = table.spaced() ? 2 : 1;
    const auto row =
        std::ranges::find_if(lines, [least](const Line& each) { return each.numbers() >= least; });
    if (row == lines.end()) {
        return 0;
    }
    const auto above = static_cast<std::size_t>(row - lines.begin());
    return Headings::mayBeCoinValues(lines.subspan(above), values) ? above + 1 : above;
}

} // namespace

ColumnQuestion ColumnQuestion::about(const UncertainRows& rows, Coins values) {
    constexpr std::size_t rowsShown = 5;
    const LineSpan lines = rows.unheaded.lines;
    const std::size_t above = linesAboveRows(rows.unheaded, values);
    const LineSpan first = lines.first(std::min(above + rowsShown, lines.size()));
    ColumnQuestion question{.line = rows.line.number,
                            .lines = {first.begin(), first.end()},
                            .inOrder = {Columns::inOrder(lines.subspan(above)), above},
                            .spaced = rows.unheaded.spaced(),
                            .garbled = rows.line.text.contains(QChar::ReplacementCharacter)};
    if (rows.line.number > first.back().number) {
        question.lines << rows.line;
    }
    return question;
}

} // namespace coin
