#pragma once

#include "app/output.h"
#include "ui/model/lessons/class_folder.h"
#include "ui/model/lessons/marking.h"

namespace coin {

/// The command `check`. Scripts read its marks, so those are the same in every language.
struct Check {
    Q_DECLARE_TR_FUNCTIONS(Check)

public:
    /// With one file, prints its mark in full. With more, or a folder, prints a line for each file.
    /// Throws BadInput.
    [[nodiscard]] ExitStatus run() const;

    QStringList paths{}; ///< Of files or folders. `-` is standard input.
    Rules rules = Rules::classic();
    bool onlyGiven = false; ///< The files hold rows, and no piles count as missing.

private:
    /// Throws BadInput.
    [[nodiscard]] Marking markingOf(const QString& text) const;
    [[nodiscard]] ExitStatus printInFull(const QString& file) const;
    [[nodiscard]] ExitStatus printLine(const ClassFolder::File& file) const;
    [[nodiscard]] QString smallestFault(const Marking& marking) const;
};

} // namespace coin
