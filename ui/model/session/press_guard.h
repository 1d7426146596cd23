#pragma once

#include "ui/model/session/prompt.h"
#include "ui/model/session/screen.h"
#include "ui/model/session/settings.h"

#include <QDeadlineTimer>

namespace coin {

/// Says whether a press at a game counts. One does not if it comes in a new button's first half
/// second, or if it was meant for a game that another window has since moved on.
class PressGuard {
public:
    /// What the buttons on show are about. When this changes they count as new, even if their words
    /// are the same.
    struct Offering {
        Screen screen;
        Coins piles;
        Count played;
        std::optional<Player> actor;
        bool guarded;
        friend bool operator==(const Offering&, const Offering&) = default;
    };
    /// What the player saw when they pressed.
    struct Seen {
        Count timesMovedOn;
        PlayerId player;
        friend bool operator==(const Seen&, const Seen&) = default;
    };

    PressGuard(const Settings& settings, const Players& players)
        : settings_(settings), players_(players) {}

    /// Whether the intent is a press at a game. Any other always counts.
    [[nodiscard]] static bool watches(const Intent& intent, Screen screen, const Prompt& prompt);
    /// Take this before another window's news is taken up.
    [[nodiscard]] Seen seen() const { return {timesMovedOn_, players_.idOf()}; }
    [[nodiscard]] bool counts(const Intent& intent, const Seen& before) const;

    [[nodiscard]] bool isOn() const { return settings_.pressDelay.count() > 0; }
    void offer(const Offering& now);
    /// The next buttons count as new, whatever they are.
    void forgetOffering() { offering_.reset(); }
    void noteMovedOn();

private:
    const Settings& settings_;
    const Players& players_;
    std::optional<Offering> offering_;
    QDeadlineTimer wait_{0};
    Count timesMovedOn_ = 0;
};

} // namespace coin
