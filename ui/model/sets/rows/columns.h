#pragma once

#include "ui/model/sets/rows/cells.h"
#include "ui/model/sets/rows/pile_names.h"

#include <span>

namespace coin {

/// Which column holds each pile. Columns count from 0.
struct PileColumns {
    qsizetype first = 0;
    qsizetype second = 1;
    friend bool operator==(PileColumns, PileColumns) = default;
};

/// Where a table keeps what.
struct Columns {
    PileColumns piles{};
    std::optional<qsizetype> question{};
    std::optional<qsizetype> answer{};
    /// The first column with no heading. If no column is headed Question or Answer, the cells from
    /// here on are taken for those.
    qsizetype unheaded = 2;
};

/// The second step of reading rows: what each line is for, and what the columns hold.
class ColumnFinder {
public:
    enum class Role { Title, Heading, UnknownHeading, Row };

    /// A heading or a first row must come within so many lines.
    static constexpr Count mostTitles = 100;

    /// `values` are those of the rules' coins.
    ColumnFinder(const Cells& table, Coins values)
        : table_(table), values_(values), names_(values) {}

    /// One for each line. At most one is an unknown heading.
    [[nodiscard]] std::vector<Role> roles() const;

    /// Empty unless the line names both piles.
    [[nodiscard]] std::optional<Columns> namedBy(const Line& line) const;
    /// For an unknown heading, once the teacher has said where the piles are.
    [[nodiscard]] Columns under(const Line& heading, PileColumns piles) const;
    /// The piles stand first, after any columns that are empty in every row.
    [[nodiscard]] Columns withoutHeading() const;

private:
    using Lines = std::span<const Line>;

    [[nodiscard]] std::vector<Role> rolesAboveRows(Lines lines, std::size_t firstRow) const;
    [[nodiscard]] std::vector<Role> rolesAboveHeading(Lines lines) const;
    [[nodiscard]] Role roleAboveRows(const Line& line, qsizetype width) const;
    [[nodiscard]] bool holdsCoinValues(const Line& line) const;
    [[nodiscard]] QStringList namesAmongWords(const QStringList& words) const;

    const Cells& table_;
    Coins values_;
    PileNames names_;
};

} // namespace coin
