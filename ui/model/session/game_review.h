#pragma once

#include "ui/model/game.h"
#include "ui/model/session/note.h"

#include <QCoreApplication>

namespace coin {

/// Looks back on a game, from the piles that were dealt and along the line that was played.
class GameReview {
    Q_DECLARE_TR_FUNCTIONS(GameReview)

public:
    /// `decider` chose how it opened, if anybody did. Without `inRounds`, the player has not met
    /// rounds and partners yet.
    GameReview(const Game& game, std::optional<Player> decider, bool inRounds)
        : game_(game), decider_(decider), inRounds_(inRounds) {}

    /// Where the loser, or a human who played the computer, last let the win go. If they never did,
    /// the opening.
    [[nodiscard]] Note turningPoint() const;
    /// What decided the game at its start, whoever then went wrong.
    [[nodiscard]] Note opening() const;

private:
    [[nodiscard]] Note wrongStarter() const;

    const Game& game_;
    std::optional<Player> decider_;
    bool inRounds_;
};

} // namespace coin
