#pragma once

#include "ui/game.h"

#include <QCoreApplication>

namespace coin {

/// A run of games in which the decision is who starts.
struct Challenge {
    Q_DECLARE_TR_FUNCTIONS(Challenge)

public:
    enum class Opponent { Computer, Friend };
    enum class Phase { Setting, Choosing, Playing, Settled };

    Opponent opponent = Opponent::Computer;
    Phase phase = Phase::Choosing;
    Player chooser = Player::Alice;
    Count streak = 0;

    [[nodiscard]] bool beforePlay() const {
        return phase == Phase::Setting || phase == Phase::Choosing;
    }
    /// Who has to act before play.
    [[nodiscard]] Player actor() const {
        return phase == Phase::Setting ? other(chooser) : chooser;
    }
    /// Deals grow with the streak.
    [[nodiscard]] Count turnsToDeal() const { return 3 + 2 * streak; }

    [[nodiscard]] QString task(const Game& game) const;
    [[nodiscard]] QString standing(Count bestStreak) const;
    /// Explains a miss. The game is over.
    [[nodiscard]] QString review(const Game& game) const;

    friend bool operator==(const Challenge&, const Challenge&) = default;
};

} // namespace coin
