#pragma once

#include "ui/model/game.h"
#include "ui/model/session/note.h"

#include <QCoreApplication>

namespace coin {

/// What the player to move needs to know before the first decision. It depends on the rules alone,
/// so it gives no answer away.
class Primer {
    Q_DECLARE_TR_FUNCTIONS(Primer)

public:
    [[nodiscard]] static Note ofTurn(const Rules& rules);
    /// For rules with a choice.
    [[nodiscard]] static Note ofRound(const Game& game);
    /// What is left of one of those, where its idea is not new.
    [[nodiscard]] static Note reminder(const Note& primer, const Rules& rules);
    /// Each way with its partner, or only the first pair of many. `answerer` takes the partners.
    [[nodiscard]] static std::vector<BundleGroup> pairs(const Rules& rules,
                                                        std::optional<Player> answerer);
};

} // namespace coin
