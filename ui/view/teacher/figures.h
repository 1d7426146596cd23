#pragma once

#include "engine/match.h"
#include "ui/view/teacher/paper.h"

#include <QCoreApplication>

namespace coin {

/// The pictures on a worksheet.
class Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)

public:
    /// A short game: the coins of each turn, and those left.
    static void game(Paper& paper, const Match& match);
    /// The row to label where there are several ways, else the map to shade. Under rules whose
    /// pattern is too large to show in either, nothing.
    static void pattern(Paper& paper, const Rules& rules, bool answers);

private:
    static void row(Paper& paper, const Rules& rules, Pile pile, bool answers);
    static void map(Paper& paper, const Rules& rules, bool answers);
};

} // namespace coin
