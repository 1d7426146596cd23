#pragma once

#include "ui/model/session/settings.h"

#include <QTimer>

#include <functional>

namespace coin {

/// Whether a result screen that is due is on show, or the last game in its place.
class ResultScreen {
public:
    /// `changed` is called when the one takes the other's place.
    explicit ResultScreen(std::function<void()> changed);

    [[nodiscard]] bool givesWayToGame() const { return atGame_; }
    /// Call it when a move ends a game. That move is seen to land before the result screen comes.
    void waitForLanding(Pace pace);
    void lookBack(bool atGame);
    /// Call it after each change.
    void follow(bool isDue);

private:
    std::function<void()> changed_;
    QTimer timer_;
    bool atGame_ = false;
};

} // namespace coin
