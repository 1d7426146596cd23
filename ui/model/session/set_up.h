#pragma once

#include "ui/model/game.h"
#include "ui/model/session/rules_choice.h"

namespace coin {

/// The choices for a new game, as they stand while they are being made. None changes another.
struct SetUp {
    [[nodiscard]] PerPlayer<Seat> seats() const;
    /// The seats have no names yet, and piles that are to be dealt are empty. Throws BadInput.
    [[nodiscard]] Game game() const;
    /// What is wrong with the rules. Empty if they make a game.
    [[nodiscard]] QString refusal() const;

    RulesChoice rules = RulesChoice::of(Rules::classic());
    bool againstFriend = false;
    Level level = Level::Medium; ///< It is kept while a friend is chosen.
    bool dealt = true;
    Coins piles{};
    Player first = Player::Alice;
};

} // namespace coin
