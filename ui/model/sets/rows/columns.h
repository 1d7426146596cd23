#pragma once

#include "ui/model/sets/rows/cells.h"
#include "ui/model/sets/rows/pile_names.h"

namespace coin {

/// Where a table keeps what. Columns count from 0.
struct Columns {
    /// The piles, the question and the answer, after any columns that are empty in every row.
    [[nodiscard]] static Columns inOrder(LineSpan rows);

    qsizetype first = 0;
    qsizetype second = 1;
    std::optional<qsizetype> question{};
    std::optional<qsizetype> answer{};
    /// If no column is named for the question or the answer, the cells from here on are taken for
    /// those.
    qsizetype unheaded = Cells::mostColumns;
};

/// How to read the lines that stand under no heading.
struct Layout {
    Columns columns{};
    std::size_t linesSkipped = 0; ///< At the top.
};

/// The second step of reading rows: which lines are headings. A heading names both piles.
class Headings {
public:
    /// `values` are those of the rules' coins.
    Headings(const Cells& table, Coins values) : table_(table), names_(values) {}

    /// Empty unless the line with that index is a heading.
    [[nodiscard]] std::optional<Columns> columnsAt(std::size_t index) const;
    /// An underline, or units such as `(coins)`.
    [[nodiscard]] static bool mayFollowOne(const Line& line);
    /// `Column1, Column2` in order: what a spreadsheet calls columns that have no names.
    [[nodiscard]] static bool namesNothing(const Line& line);
    /// `75, 10` over other lines may head them. With a winner after it, it is a position.
    [[nodiscard]] static bool mayBeCoinValues(LineSpan lines, Coins values);

private:
    [[nodiscard]] std::optional<Columns> pilesAmong(const QStringList& names) const;
    [[nodiscard]] std::optional<Columns> pilesAmongWords(const Line& line, const Line& below) const;
    [[nodiscard]] QStringList leadingNames(const QStringList& words) const;

    const Cells& table_;
    PileNames names_;
};

} // namespace coin
