#pragma once

#include "engine/match.h"
#include "ui/model/session/settings.h"

#include <QTimer>

#include <functional>

namespace coin {

/// Times the turns that nobody presses for: the computer's, and forced ones that play themselves.
class MoveTimer {
public:
    enum class Due { Nothing, ComputersTurn, ForcedTurns };

    /// `play` is given the number of turns to play.
    MoveTimer(QObject* owner, const std::function<void(Count)>& play);

    /// Nothing is due while it does not run.
    [[nodiscard]] bool running() const { return running_; }
    void setRunning(bool running) { running_ = running; }
    /// In place of whatever was due, so that a move from before a change can never land after it.
    void schedule(Due due, const Match& match, Pace pace);

private:
    QTimer timer_;
    Count turnsDue_ = 1;
    bool running_ = false;
};

} // namespace coin
