#pragma once

#include "engine/coins.h"

#include <QStringList>

#include <optional>

namespace coin {

/// Where a table keeps what. A column that it lacks is -1.
struct Columns {
    qsizetype first = 0;
    qsizetype second = 1;
    qsizetype question = -1;
    qsizetype answer = -1;
    qsizetype end = 2;    ///< The cells from here on have no heading.
    bool unclear = false; ///< It is for other coins, or names only one pile.

    /// Empty unless whole cells, or with `spaced` the first words, name piles.
    /// `values` are those of the rules' coins.
    [[nodiscard]] static std::optional<Columns> namedBy(QStringList cells, bool spaced,
                                                        Coins values);
};

} // namespace coin
