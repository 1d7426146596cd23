#include "ui/model/session/press_guard.h"

namespace coin {

bool PressGuard::watches(const Intent& intent, Screen screen, const Prompt& prompt) {
    const bool atGame =
        screen == Screen::Table || screen == Screen::Finale || screen == Screen::DuelStart;
    const bool movesCoinsOrHints =
        isAnyOf<intent::Pick, intent::PutBack, intent::Take, intent::TakeOnlyWay, intent::Hint>(
            intent);
    return atGame && (movesCoinsOrHints || prompt.offers(intent));
}

bool PressGuard::counts(const Intent& intent, const Seen& before) const {
    // These decide nothing, and lose no result.
    const bool harmless = isAnyOf<intent::Pick, intent::PutBack, intent::AddCoins, intent::Hint,
                                  intent::Undo, intent::GoHome>(intent);
    return seen() == before && (harmless || wait_.hasExpired());
}

void PressGuard::offer(const Offering& now) {
    if (offering_ != now) {
        offering_ = now;
        wait_.setRemainingTime(now.guarded ? settings_.pressDelay : std::chrono::milliseconds(0));
    }
}

void PressGuard::noteMovedOn() {
    ++timesMovedOn_;
    wait_.setRemainingTime(settings_.pressDelay);
}

} // namespace coin
