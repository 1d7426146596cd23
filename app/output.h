#pragma once

#include "ui/model/game.h"
#include "ui/model/sets/set_file.h"

#include <QCoreApplication>

namespace coin {

enum class ExitStatus { Done = 0, Failed = 1, Refused = 2 };

/// The commands that print. Each throws Failure if standard output cannot be written.
class Output {
    Q_DECLARE_TR_FUNCTIONS(Output)

public:
    /// One line, on standard error.
    static void remark(const QString& message);
    static void text(const QString& text);
    static void solution(const Game& game, bool explain);
    static void solutions(const PositionSet& set, bool explain);
    /// Streams the rows, so that memory does not grow with the piles.
    static void table(const Match& largest);
    /// What `--explain` adds.
    [[nodiscard]] static QString working(const Game& game);

private:
    static void write(std::string_view bytes);
};

} // namespace coin
