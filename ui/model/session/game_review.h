#pragma once

#include "ui/model/game.h"
#include "ui/model/session/note.h"

#include <QCoreApplication>

namespace coin {

/// Looks back on a game, from the piles that were dealt and along the line that was played.
class GameReview {
    Q_DECLARE_TR_FUNCTIONS(GameReview)

public:
    /// Without `inRounds`, the player has not met rounds and partners yet.
    GameReview(const Game& game, bool inRounds) : game_(game), inRounds_(inRounds) {}

    /// The decision that lost the game for `loser`, beside the one that would have won it.
    [[nodiscard]] Note miss(Player loser) const;
    /// What decided the game at its start, whoever then went wrong.
    [[nodiscard]] Note key() const;

private:
    /// A way or, without one, letting the other player start.
    using Decision = std::optional<Coins>;

    [[nodiscard]] Note wrongStarter() const;
    [[nodiscard]] BundleGroup pictureOf(Player player, Decision decision, bool wins) const;
    [[nodiscard]] static BundleGroup judged(Bundle card, bool wins);
    [[nodiscard]] QString whyItWins(Player player, Coins piles, Decision decision) const;

    const Game& game_;
    bool inRounds_;
};

} // namespace coin
