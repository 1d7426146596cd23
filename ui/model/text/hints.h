#pragma once

#include "ui/model/game.h"

#include <QCoreApplication>

namespace coin {

/// The two hints for the player to move.
class Hints {
    Q_DECLARE_TR_FUNCTIONS(Hints)

public:
    /// While `deciding`, the player may also let the other start. Without `knowsRounds`, no hint
    /// speaks of rounds or partners.
    explicit Hints(const Game& game, bool deciding = false, bool knowsRounds = true)
        : game_(game), deciding_(deciding), knowsRounds_(knowsRounds) {
        Q_ASSERT(deciding || !game.match.over());
    }

    /// The first hint gives the method, and is the same whoever can win. `inFull` gives the answer.
    [[nodiscard]] QString text(bool inFull) const { return inFull ? answer() : nudge(); }
    /// How to work out the winner of these piles.
    [[nodiscard]] static QString howToPredict(const Rules& rules, Coins piles,
                                              const QString& opponent, bool knowsRounds = true);

private:
    [[nodiscard]] QString nudge() const;
    [[nodiscard]] QString answer() const;
    [[nodiscard]] QString whenLost() const;
    [[nodiscard]] QString opponent() const { return game_.name(other(game_.match.mover())); }

    const Game& game_;
    bool deciding_;
    bool knowsRounds_;
};

} // namespace coin
