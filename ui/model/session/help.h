#pragma once

#include "engine/rules.h"
#include "ui/model/session/change.h"
#include "ui/model/session/reveals.h"

namespace coin {

/// What waits behind a button of its own.
enum class Aid { None, Why, Map };

/// The help that the player has asked for: hints on this turn, Why or Map, and Group.
class Help {
public:
    [[nodiscard]] bool hinted() const { return hints_ > 0; }
    /// The first hint is a nudge, and the second gives the answer.
    [[nodiscard]] bool gaveAnswer() const { return hints_ > 1; }
    [[nodiscard]] Aid aid() const { return aid_; }
    [[nodiscard]] bool grouped() const { return grouped_; }
    /// With what the hints add.
    [[nodiscard]] Reveals widened(Reveals reveals, const Rules& rules) const;
    [[nodiscard]] static bool isRevealed(Aid aid, const Reveals& reveals);

    void addHint() { ++hints_; }
    void show(Aid aid) { aid_ = aid; }
    void setGrouped(bool grouped) { grouped_ = grouped; }
    void putAway() { *this = {}; }
    /// Each turn starts with no hints.
    void follow(Change change);

private:
    int hints_ = 0;
    Aid aid_ = Aid::None;
    bool grouped_ = false;
};

} // namespace coin
