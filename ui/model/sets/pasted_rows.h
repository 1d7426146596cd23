#pragma once

#include "ui/model/sets/set_draft.h"

namespace coin {

/// Rows copied from a spreadsheet or a text file: two columns of piles, and perhaps questions.
/// A cell that is no pile stays as it came, for the editor to mark.
struct PastedRows {
    Q_DECLARE_TR_FUNCTIONS(PastedRows)

public:
    static constexpr qsizetype longestText = 200'000;

    std::vector<DraftRow> rows;
    QStringList headings; ///< The lines above the first pile, which are left out.

    /// `values` are the coins, by which a heading may put the piles in the other order.
    /// Throws BadInput where the columns of piles cannot be told.
    [[nodiscard]] static PastedRows read(const QString& text, Coins values);
};

} // namespace coin
