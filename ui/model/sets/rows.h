#pragma once

#include "ui/model/sets/heading.h"
#include "ui/model/sets/set_draft.h"
#include "ui/model/sets/spreadsheet.h"

namespace coin {

/// Its rows are read once the rules are known.
struct RowsFile {
    QString path;
    QString text;
};

/// The one reader of rows: two piles, then perhaps a question and an answer. It accounts for every
/// line: each is a row, is marked with its cause, or is skipped and named.
class RowReader {
    Q_DECLARE_TR_FUNCTIONS(RowReader)

public:
    struct Row {
        DraftRow cells;
        Coins piles; ///< Unless the row is marked.
        Count line = 0;
    };
    struct Limits {
        Count pile;
        Count rows;
        /// A marked row is then bad input, and text that cannot be read does no harm, since none is
        /// used.
        bool onlySolved = false;
    };

    /// `values` are those of the rules' coins. Throws BadInput if there are no rows, or too many.
    RowReader(QString text, Coins values, Limits limits);

    [[nodiscard]] static QString decode(const QByteArray& bytes);

    [[nodiscard]] const std::vector<Row>& all() const { return rows_; }
    /// A sentence or two on each title and heading.
    [[nodiscard]] const QStringList& skipped() const { return skipped_; }
    /// Of rows that are only solved. Throws BadInput at the first that lacks a winner it needs.
    [[nodiscard]] std::vector<Position> positions(bool needWinners) const;

private:
    [[nodiscard]] std::optional<Columns> headingIn(const Record& record) const;
    void takeHeading(const Record& record);
    void takeRow(const Record& record);
    [[nodiscard]] QString faultIn(const Record& record, const Row& row) const;
    void mark(Row& row, const QString& cause) const;

    Coins values_;
    Limits limits_;
    Spreadsheet table_;
    Columns columns_;
    std::vector<Row> rows_;
    QStringList skipped_;
    // What the whole text tells about each row.
    bool headed_ = false;
    bool garbled_ =
        false; ///< Some byte was not valid, so other text that is not ASCII may be wrong too.
    bool decimalCommas_ = false;
    bool lettered_ = false; ///< Rows are labelled A, B, C.
};

} // namespace coin
