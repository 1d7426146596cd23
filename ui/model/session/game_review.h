#pragma once

#include "ui/model/game.h"

#include <QCoreApplication>

namespace coin {

/// Looks back on a game, from the piles that were dealt and along the line that was played.
class GameReview {
    Q_DECLARE_TR_FUNCTIONS(GameReview)

public:
    /// Why `loser` has lost, by the choice of who starts or by a way. Their game can no longer be
    /// won.
    [[nodiscard]] static QString miss(const Game& game, Player loser, bool inRounds = true);
    /// What decided the game at its start, whoever then went wrong.
    [[nodiscard]] static QString key(const Game& game, bool inRounds);
};

} // namespace coin
