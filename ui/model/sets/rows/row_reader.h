#pragma once

#include "ui/model/sets/rows/row_maker.h"
#include "ui/model/text/failure.h"

namespace coin {

/// The text does not say for certain where the piles are. The editor asks, and reads it again with
/// the answer. Elsewhere it is plain bad input.
struct UncertainRows : BadInput {
    UncertainRows(const QString& message, Line first, Cells top)
        : BadInput(message), line(std::move(first)), unheaded(std::move(top)) {}

    Line line;      ///< The first that is not certain.
    Cells unheaded; ///< The lines from the top that stand under no heading.
};

/// The one reader of rows. It takes three steps: `Cells`, `Headings` and `RowMaker`.
///
/// A line is certain if it stands under a heading, or if it starts with its only two numbers. The
/// reader never guesses at any other. Every line ends up as a row, is flagged with its cause, or is
/// skipped and named.
class RowReader {
    Q_DECLARE_TR_FUNCTIONS(RowReader)

public:
    struct Limits {
        Count pile;
        Count rows;
        /// The rows are only to be solved. A flagged row is then bad input. Unreadable text does no
        /// harm, since no text is used.
        bool onlySolved = false;
    };

    /// `values` are those of the rules' coins. Throws UncertainRows, unless `chosen` answers it.
    /// Throws BadInput if there are no rows, or too many.
    RowReader(const QString& text, Coins values, Limits limits,
              const std::optional<Layout>& chosen = {});

    [[nodiscard]] const std::vector<ReadRow>& all() const { return rows_; }
    /// For each heading, which columns were taken and which were left out.
    [[nodiscard]] const QStringList& headings() const { return headings_; }
    /// A sentence for each line that was skipped.
    [[nodiscard]] const QStringList& skipped() const { return skipped_; }
    /// For rows that are only solved. With `needWinners`, it throws BadInput at the first row that
    /// names no winner.
    [[nodiscard]] std::vector<Position> positions(bool needWinners) const;

private:
    void noteHeading(const Line& heading, const Columns& columns, bool spaced);
    void skip(const Line& line);

    std::vector<ReadRow> rows_;
    QStringList headings_;
    QStringList skipped_;
};

} // namespace coin
