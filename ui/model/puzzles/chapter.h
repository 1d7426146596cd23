#pragma once

#include "ui/model/sets/set_file.h"

namespace coin {

/// Puzzles that teach one idea. A teacher's own set is a chapter with a title and no other words.
struct Chapter {
    Q_DECLARE_TR_FUNCTIONS(Chapter)

public:
    /// The set files among the resources, in the order of their names.
    [[nodiscard]] static int count();
    /// `number` counts from 1.
    [[nodiscard]] static Chapter numbered(int number);
    [[nodiscard]] static Chapter own(const PositionSet& set);

    [[nodiscard]] int size() const { return static_cast<int>(set.positions.size()); }

    PositionSet set;
    QString title;
    QString subtitle{};
    QString opening{};
    QString idea{};
};

} // namespace coin
