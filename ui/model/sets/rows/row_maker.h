#pragma once

#include "ui/model/sets/rows/columns.h"
#include "ui/model/sets/set_draft.h"

namespace coin {

/// A line that was read as a position, or flagged with its cause.
struct ReadRow {
    DraftRow cells;
    Coins piles; ///< Meaningless if the row is flagged.
    Count line = 0;
};

/// The third step of reading rows: a line becomes two piles, a question and an answer. If it could
/// mean anything else, it is flagged.
class RowMaker {
    Q_DECLARE_TR_FUNCTIONS(RowMaker)

public:
    struct Context {
        Count largestPile;
        bool headed;  ///< Some line names the columns.
        bool garbled; ///< Some byte was not UTF-8, so any text that is not ASCII may be wrong.
    };

    RowMaker(const Cells& table, Context context);

    [[nodiscard]] ReadRow rowOf(const Line& line, const Columns& columns) const;
    /// The cause with the line's number in front.
    [[nodiscard]] static QString faultAt(Count line, const QString& cause);

private:
    /// A line's cells, by what they are for.
    struct Parts {
        Cell first;
        Cell second;
        Cell question{};
        Cell answer{};
        QList<Cell> leftOver{};
    };

    [[nodiscard]] Parts partsOf(const Line& line, const Columns& columns) const;
    // Each of these gives a cause, or nothing.
    [[nodiscard]] static QString mistypedPile(const Line& line, const Parts& parts,
                                              const QString& refusal);
    [[nodiscard]] QString doubtOnPiles(const Line& line, const Columns& columns,
                                       const Parts& parts) const;
    [[nodiscard]] QString doubtOnQuestion(const Line& line, const Columns& columns,
                                          const Parts& parts) const;
    [[nodiscard]] QString doubtOnText(const Line& line, const Columns& columns,
                                      const Parts& parts) const;

    const Cells& table_;
    Context context_;
    bool decimalCommas_ = false; ///< The table has decimal commas, so `1,000` may mean 1.
    bool lettered_ = false;      ///< Rows are labelled A, B, C, so an A may not mean Alice.
};

} // namespace coin
