#pragma once

#include "ui/model/game.h"
#include "ui/model/lessons/marking.h"
#include "ui/model/sets/set_file.h"

#include <QCoreApplication>

namespace coin {

/// The commands that print. Each throws Failure if standard output cannot be written.
class Output {
    Q_DECLARE_TR_FUNCTIONS(Output)

public:
    /// One line, on standard error.
    static void remark(const QString& message);
    static void text(const QString& text);
    static void solution(const Game& game, bool explain);
    static void solutions(const PositionSet& set, bool explain);
    static void mark(const Rules& rules, const Marking& marking);
    /// Streams the rows, so that memory does not grow with the piles.
    static void table(const Match& largest);

private:
    [[nodiscard]] static QString working(const Game& game);
    static void write(std::string_view bytes);
};

} // namespace coin
