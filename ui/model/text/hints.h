#pragma once

#include "ui/model/game.h"

#include <QCoreApplication>

namespace coin {

/// The two hints for the player to move. The game is not over.
class Hints {
    Q_DECLARE_TR_FUNCTIONS(Hints)

public:
    /// What to think about. It names no way.
    [[nodiscard]] static QString nudge(const Game& game);
    [[nodiscard]] static QString answer(const Game& game);
    /// For a player who has to work out the winner before any move.
    [[nodiscard]] static QString howToPredict(const Rules& rules);

private:
    static QString whenLost(const Game& game);
};

} // namespace coin
