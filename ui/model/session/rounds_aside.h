#pragma once

#include "ui/model/session/change.h"
#include "ui/model/session/session.h"

namespace coin {

/// The whole rounds that the player has set aside. Their coins are still part of the piles.
class RoundsAside {
public:
    /// As many of these rounds as may go, apart from the hand. Whatever wins the coins that stay in
    /// view also wins the whole game.
    [[nodiscard]] static Count within(const Session& session, Count rounds);
    [[nodiscard]] static Count most(const Session& session) {
        return within(session, maxTablePile);
    }
    /// Whether a last round must stay in view. Where the last move loses, piles with no turn are
    /// won by whoever is to move, but show no way to do it.
    [[nodiscard]] static bool keepsOneBack(const Session& session);

    [[nodiscard]] Count wanted() const { return wanted_; }
    void set(Count rounds) { wanted_ = std::max<Count>(rounds, 0); }
    /// Call it after each change, with the number that would be aside now. Other coins bring all
    /// rounds back, and a player who has nothing left to pick up gets one back.
    void follow(Change change, const Session& session, Count aside);

private:
    Count wanted_ = 0;
    std::optional<std::pair<Rules, Coins>> table_; ///< The coins at the last change.
};

} // namespace coin
