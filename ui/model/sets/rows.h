#pragma once

#include "ui/model/sets/set_draft.h"

namespace coin {

struct Record;

/// Its rows are read once the rules are known.
struct RowsFile {
    QString path;
    QString text;
};

/// The one reader of rows: two piles, then perhaps a question and an answer. A row is read as its
/// writer meant it, or it is marked with its line and the cause. Nothing is guessed.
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
    };

    /// A heading may put the piles in the other order by naming the coins' `values`.
    /// Throws BadInput if there are no rows, or too many.
    Rows(const QString& text, Coins values, Limits limits);
    [[nodiscard]] static QString decode(const QByteArray& bytes);

    [[nodiscard]] const std::vector<Row>& all() const { return rows_; }
    /// Titles and headings.
    [[nodiscard]] const QStringList& skipped() const { return skipped_; }
    /// Throws BadInput at the first row that is marked, or that lacks a winner it needs.
    [[nodiscard]] std::vector<Position> positions(bool needWinners) const;

private:
    [[nodiscard]] static QString atLine(Count line, const QString& cause);
    [[nodiscard]] bool takeHeading(const Record& record, QStringView line);
    void takeRow(const Record& record, Count line);
    [[nodiscard]] static QString faultIn(const Record& record, const DraftRow& cells);
    /// What is ambiguous only beside the other rows.
    void markByColumns();
    void mark(Row& row, const QString& cause);

    Coins values_;
    Limits limits_;
    std::vector<Row> rows_;
    QStringList skipped_;
    Count marked_ = 0;
    bool pilesNamed_ = false;
    bool secondPileFirst_ = false;
    bool answerFirst_ = false;
    bool decimalCommas_ = false;
};

} // namespace coin
