#pragma once

#include "ui/model/game.h"
#include "ui/model/session/rules_choice.h"

namespace coin {

/// The choices for a new game, as they stand while they are being made. None changes another.
struct SetUp {

    /// A seat keeps its level while a human has it, and the human's name while the computer has.
    /// A name that is typed is for both.
    struct SeatChoice {
        bool human = true;
        Level level = Level::Perfect;
        QString humanName{};
        QString computerName{};

        [[nodiscard]] QString name() const { return human ? humanName : computerName; }
    };

    explicit SetUp(const Game& game = {});

    /// Throws BadInput.
    [[nodiscard]] Game game() const;
    /// The first fault in the choices. Empty if they make a game.
    [[nodiscard]] QString refusal() const;

    RulesChoice rules;
    PerPlayer<SeatChoice> seats;
    bool climbs = false; ///< In a challenge, the stages choose the rules.
    bool dealt = true;
    Coins piles;
    Player first = Player::Alice;
};

} // namespace coin
