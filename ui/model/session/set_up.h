#pragma once

#include "ui/model/game.h"

#include <QCoreApplication>

namespace coin {

/// The choices for a new game, as they stand while they are being made.
struct SetUp {
    /// The index of the player's own coins, after the presets.
    static constexpr int ownCoins = 3;

    explicit SetUp(const Game& game = {});

    [[nodiscard]] static std::array<Rules, ownCoins> presets(Ending ending = Ending::LastMoveWins);
    /// Both throw BadInput.
    [[nodiscard]] Rules rules() const;
    [[nodiscard]] Game game() const;

    int coins;
    Coins ownValues;
    Count ownTarget;
    Ending ending;
    PerPlayer<Seat> seats; ///< With the names as typed.
    bool dealt = true;
    Coins piles;
    Player first = Player::Alice;
};

} // namespace coin
