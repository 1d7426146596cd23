#pragma once

#include "ui/model/sets/heading.h"
#include "ui/model/sets/set_draft.h"

namespace coin {

/// Its rows are read once the rules are known.
struct RowsFile {
    QString path;
    QString text;
};

/// The one reader of rows: two piles, then perhaps a question and an answer. It accounts for every
/// line: each is a row, is marked with its cause, or is skipped and named.
class Rows {
    Q_DECLARE_TR_FUNCTIONS(Rows)

public:
    struct Row {
        DraftRow cells;
        Coins piles; ///< Unless the row is marked.
        Count line = 0;
    };
    struct Limits {
        Count pile;
        Count rows;
        bool usesText =
            true; ///< Without it, a question or an answer that cannot be read does no harm.
    };

    /// `values` are those of the rules' coins. Throws BadInput if there are no rows, or too many.
    Rows(QString text, Coins values, Limits limits);

    [[nodiscard]] static QString decode(const QByteArray& bytes);

    [[nodiscard]] const std::vector<Row>& all() const { return rows_; }
    /// A sentence or two on each title and heading.
    [[nodiscard]] const QStringList& skipped() const { return skipped_; }
    /// Throws BadInput at the first row that is marked, or that lacks a winner it needs.
    [[nodiscard]] std::vector<Position> positions(bool needWinners) const;

private:
    void takeHeading(const Record& record, const Record& below);
    void takeRow(const Record& record);
    [[nodiscard]] QString faultIn(const Record& record, const DraftRow& cells) const;
    /// What is ambiguous only beside the other rows.
    void markByColumns(bool headed);
    void mark(Row& row, const QString& cause);

    Coins values_;
    Limits limits_;
    Columns columns_;
    std::vector<Row> rows_;
    QStringList skipped_;
    Count marked_ = 0;
    bool garbled_; ///< Some byte was not valid, so other text that is not ASCII may be wrong too.
    bool decimalCommas_ = false;
};

} // namespace coin
