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

/// The third step of reading rows: a line becomes two piles, a question and an answer. A bad row is
/// flagged, and the others stand.
class RowMaker {
    Q_DECLARE_TR_FUNCTIONS(RowMaker)

public:
    struct Context {
        Count largestPile;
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
    // These two throw BadInput.
    void checkPiles(const Line& line, const Columns& columns, const Parts& parts) const;
    void checkText(const Line& line, const Columns& columns, const Parts& parts) const;

    const Cells& table_;
    Context context_;
    bool decimalCommas_ = false; ///< The table has decimal commas, so `1,000` may mean 1.
};

} // namespace coin
