#pragma once

#include "ui/model/game.h"

#include <QList>

namespace coin {

/// Where a climb stands.
struct ClimbState {
    static constexpr Player climber = Player::Alice;
    static constexpr Count lives = 3;

    enum class Phase { Deciding, Playing, Settled };

    /// Which game is on the table, counted from 0.
    [[nodiscard]] Count gameIndex() const {
        return winners.size() - (phase == Phase::Settled ? 1 : 0);
    }
    [[nodiscard]] Count pointsOf(Player seat) const { return winners.count(seat); }
    [[nodiscard]] Count livesLeft() const {
        return std::max<Count>(lives - pointsOf(other(climber)), 0);
    }
    [[nodiscard]] bool isOver() const { return livesLeft() == 0; }
    /// The stage on the table, counted from 0. A lost stage is dealt again.
    [[nodiscard]] Count stage() const {
        return firstStage + winners.first(gameIndex()).count(climber);
    }
    /// The number of the stage on the table if it has been won, and otherwise 0.
    [[nodiscard]] Count stageJustWon() const {
        return phase == Phase::Settled && winners.endsWith(climber) ? stage() + 1 : 0;
    }

    Match match{Rules::classic(), {}}; ///< The game on the table.
    Phase phase = Phase::Deciding;
    bool shown = false;       ///< A clicker has shown the answer, so the game is lost.
    QList<Player> winners{};  ///< Of the games so far.
    bool finaleWaits = false; ///< The result screen has not been dismissed yet.
    Count firstStage = 0;     ///< Where this climb began, counted from 0.
    bool setsRecord = false;  ///< This climb has beaten the player's best.
    /// Every deal follows from it, so each window and each restart deals the same.
    Count seed = 0;
    Count number = 0; ///< How many climbs came before this one.
    Count step = 0;   ///< Goes up with each change. Of two windows' copies, the higher one is kept.

    friend bool operator==(const ClimbState&, const ClimbState&) = default;
};

} // namespace coin
