#pragma once

#include "ui/model/game.h"

namespace coin {

/// The choices for a new game, as they stand while they are being made. None changes another.
struct SetUp {
    /// The index of the player's own coins, after the presets.
    static constexpr int ownCoins = 3;

    /// A seat keeps its level while a human has it, and the human's name while the computer has.
    struct SeatChoice {
        bool human = true;
        Level level = Level::Perfect;
        QString humanName{};
        QString computerName{};

        [[nodiscard]] QString& name() { return human ? humanName : computerName; }
    };

    explicit SetUp(const Game& game = {});

    [[nodiscard]] static std::array<Rules, ownCoins> presets(Ending ending = Ending::LastMoveWins);
    /// Both throw BadInput.
    [[nodiscard]] Rules rules() const;
    [[nodiscard]] Game game() const;
    /// The first fault in the choices. Empty if they make a game.
    [[nodiscard]] QString refusal() const;

    int coins;
    Coins ownValues;
    Count ownTarget;
    Ending ending;
    PerPlayer<SeatChoice> seats;
    bool dealt = true;
    Coins piles;
    Player first = Player::Alice;
};

} // namespace coin
