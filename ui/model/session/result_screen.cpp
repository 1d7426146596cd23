#include "ui/model/session/result_screen.h"

namespace coin {

ResultScreen::ResultScreen(std::function<void()> changed) : changed_(std::move(changed)) {
    timer_.setSingleShot(true);
    timer_.callOnTimeout([this] { lookBack(false); });
}

void ResultScreen::waitForLanding(Pace pace) {
    atGame_ = pace != Pace::Instant;
    if (atGame_) {
        timer_.start(3 * flightTime(pace));
    }
}

void ResultScreen::lookBack(bool atGame) {
    timer_.stop();
    atGame_ = atGame;
    changed_();
}

void ResultScreen::follow(bool isDue) {
    if (!isDue) {
        atGame_ = false;
        timer_.stop();
    }
}

} // namespace coin
