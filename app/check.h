#pragma once

#include "app/output.h"
#include "ui/model/lessons/marking.h"

namespace coin {

/// The command `check`. Scripts read its marks, so those are the same in every language.
struct Check {
    Q_DECLARE_TR_FUNCTIONS(Check)

public:
    /// With one file, prints its mark in full, or throws BadInput. With more, prints a line each.
    [[nodiscard]] ExitStatus run() const;

    QStringList files{}; ///< `-` is standard input.
    Rules rules = Rules::classic();
    bool onlyGiven = false; ///< The files hold rows, and no piles count as missing.

private:
    /// Throws BadInput.
    [[nodiscard]] Marking markingOf(const QString& text) const;
    [[nodiscard]] ExitStatus printInFull(const QString& file) const;
    [[nodiscard]] ExitStatus printLine(const QString& file) const;
    [[nodiscard]] QString smallestFault(const Marking& marking) const;
};

} // namespace coin
