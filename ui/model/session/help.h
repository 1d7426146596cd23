#pragma once

#include "engine/rules.h"
#include "ui/model/session/change.h"
#include "ui/model/session/reveals.h"

namespace coin {

/// What waits behind a button of its own.
enum class Aid { None, Why, Map };

/// The help that the player has asked for: hints on this turn, and Why or Map.
class Help {
public:
    [[nodiscard]] bool hinted() const { return hints_ > 0; }
    /// The first hint is a nudge, and the second gives the answer.
    [[nodiscard]] bool gaveAnswer() const { return hints_ > 1; }
    [[nodiscard]] Aid aid() const { return aid_; }
    /// With what the second hint adds.
    [[nodiscard]] Reveals widened(Reveals reveals, const Rules& rules) const;
    [[nodiscard]] static bool isRevealed(Aid aid, const Reveals& reveals);

    void addHint() { ++hints_; }
    void show(Aid aid) { aid_ = aid; }
    /// Each turn starts with no hints.
    void follow(Change change);

private:
    int hints_ = 0;
    Aid aid_ = Aid::None;
};

} // namespace coin
