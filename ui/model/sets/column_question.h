#pragma once

#include "ui/model/sets/rows/row_reader.h"

namespace coin {

/// What the editor shows about rows that are not certain, and the answer that it starts from.
struct ColumnQuestion {
    /// `values` are those of the rules' coins.
    [[nodiscard]] static ColumnQuestion about(const UncertainRows& rows, Coins values);

    Count line = 0;       ///< The first that is not certain.
    QList<Line> lines{};  ///< The first few, and that one.
    Layout inOrder{};     ///< It skips the lines above the first that may be a row.
    bool spaced = false;  ///< Each word is a column.
    bool garbled = false; ///< That line has bytes that are not UTF-8.
};

} // namespace coin
