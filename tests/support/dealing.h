#pragma once

#include "engine/solver.h"
#include "tests/support/desk.h"

// Deals in Play, made and decided through the window.
namespace coin {

inline void deal(Desk& desk, const QStringList& choices = {}) {
    desk.click("New game");
    for (const QString& choice : choices) {
        desk.click(choice);
    }
    desk.click("Start");
}

inline QString runOf(Count count) {
    return count == 0 ? "Three wins in a row with no mistake earn a medal."
                      : QString("Flawless wins in a row: %1. The medal takes %2 more.")
                            .arg(count)
                            .arg(3 - count);
}

inline void win(Desk& desk, int games) {
    for (int game = 0; game < games; ++game) {
        if (!desk.activity().deciding()) {
            desk.click("New deal");
        }
        desk.call(Player::Alice);
    }
}

/// Makes the decision that wins, or one that loses, and no more.
inline void decide(Desk& desk, bool well) {
    const Rules& rules = desk.activity().rules();
    if (moverWins(rules, desk.piles()) == well) {
        desk.activity().send(intent::Take{advise(rules, desk.piles()).way});
    } else {
        desk.activity().send(intent::LetStart{other(desk.activity().match().mover())});
    }
}

inline PerPlayer<Count> scoreOf(const Desk& desk) {
    return desk.activity().prompt().score.value();
}

} // namespace coin
