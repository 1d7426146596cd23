#pragma once

#include "engine/deal.h"
#include "ui/model/sets/set_file.h"

#include <QPageSize>

namespace coin {

struct Worksheet;

/// A worked example, problems and open questions, and a worked key.
/// The rules, the number, the count and the difficulty decide the problems, on every machine.
struct Handout {
    Q_DECLARE_TR_FUNCTIONS(Handout)

public:
    static constexpr int mostProblems = 20;
    static constexpr int highestNumber = 999'999;

    Rules rules = Rules::classic();
    int number = 1;
    int problems = 8;
    QPageSize::PageSizeId paper = QPageSize::A4;
    Difficulty difficulty = Difficulty::Usual;
    int versions = 1; ///< Each is the sheet with the next number.
    bool separateKey = false;
    std::optional<PositionSet> set{}; ///< In place of the rules and the dealt problems.
    bool showsExample = true;
    bool investigates = true; ///< It has a pattern to find, and the open questions.

    /// `number` or a later one, of which every version breaks the usual wrong guesses. Where a
    /// sheet has no room for them all, the best that a short search finds.
    [[nodiscard]] int suggestedNumber() const;
    [[nodiscard]] QString fileName() const;
    /// Each character of the set that would not be printed, with its code.
    [[nodiscard]] QStringList unprintable() const;
    /// Each version starts on a fresh sheet of paper. The keys follow, unless they are separate.
    [[nodiscard]] QByteArray pdf() const;
    [[nodiscard]] QByteArray keyPdf() const;

private:
    [[nodiscard]] std::vector<Worksheet> sheets() const;
    [[nodiscard]] QString stamp(int sheetNumber) const;
};

} // namespace coin
