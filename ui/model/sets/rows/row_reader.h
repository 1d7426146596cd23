#pragma once

#include "ui/model/sets/rows/row_maker.h"
#include "ui/model/text/failure.h"

namespace coin {

/// A file of rows. They can be read only once the rules are known.
struct RowsFile {
    QString path;
    QString text;
};

/// A line above the rows may be a heading, and does not say which column holds which pile. The
/// editor asks, and reads the rows again with the answer. Elsewhere it is plain bad input.
class UnknownHeading : public BadInput {
public:
    struct Details {
        Count line = 0;
        QList<Line> firstLines{}; ///< That line, and a few above and below it.
        bool garbled = false;     ///< The line has bytes that are not UTF-8.
    };

    UnknownHeading(const QString& message, Details details)
        : BadInput(message), details_(std::move(details)) {}

    [[nodiscard]] const Details& details() const { return details_; }

private:
    Details details_;
};

/// The one reader of rows. It takes three steps: `Cells`, `ColumnFinder` and `RowMaker`. Every line
/// ends up as a row, is flagged with its cause, or is skipped and named.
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

    /// `values` are those of the rules' coins. Throws UnknownHeading, unless `chosen` says where
    /// the piles are. Throws BadInput if there are no rows, or too many.
    RowReader(QString text, Coins values, Limits limits, std::optional<PileColumns> chosen = {});

    [[nodiscard]] static QString decode(const QByteArray& bytes);

    [[nodiscard]] const std::vector<ReadRow>& all() const { return rows_; }
    /// For each heading, which columns were taken and which were left out.
    [[nodiscard]] const QStringList& headings() const { return headings_; }
    /// A sentence for each line that was skipped.
    [[nodiscard]] const QStringList& skipped() const { return skipped_; }
    /// For rows that are only solved. With `needWinners`, it throws BadInput at the first row that
    /// names no winner.
    [[nodiscard]] std::vector<Position> positions(bool needWinners) const;

private:
    [[nodiscard]] static UnknownHeading unknownHeading(const Cells& table, std::size_t index,
                                                       bool garbled);
    void noteHeading(const Cells& table, std::size_t index, const Columns& columns);
    void skip(const Line& line);

    std::vector<ReadRow> rows_;
    QStringList headings_;
    QStringList skipped_;
};

} // namespace coin
