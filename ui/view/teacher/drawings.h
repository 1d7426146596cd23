#pragma once

#include "engine/match.h"
#include "ui/view/teacher/pdf_composer.h"

#include <QCoreApplication>

namespace coin {

/// The pictures on a worksheet.
class Drawings {
    Q_DECLARE_TR_FUNCTIONS(Drawings)

public:
    /// A short game: the coins of each turn, and those left.
    static void game(PdfComposer& paper, const Match& match);
    /// The row to label where there are several ways, else the map to shade. Under rules whose
    /// pattern is too large to show in either, nothing.
    static void pattern(PdfComposer& paper, const Rules& rules, bool answers);

private:
    static void strip(PdfComposer& paper, const Rules& rules, Pile pile, bool answers);
    static void map(PdfComposer& paper, const Rules& rules, bool answers);
};

} // namespace coin
