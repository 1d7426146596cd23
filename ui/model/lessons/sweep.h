#pragma once

#include "ui/model/lessons/lesson.h"

#include <QTimer>

namespace coin {

/// The clock by which a page plays several turns, one after another, on its way to a moment.
class Sweep {
public:
    /// `step` is called for each frame.
    explicit Sweep(const std::function<void()>& step) { timer_.callOnTimeout(step); }

    /// `flight` is how long one turn's coins fly.
    void start(Count turns, std::chrono::milliseconds flight);
    void stop() { timer_.stop(); }
    [[nodiscard]] bool running() const { return timer_.isActive(); }
    [[nodiscard]] Count turnsInFrame() const { return turnsInFrame_; }

    /// What the page shows while the turns are being played. It does not give the winner away.
    Moment meanwhile;

private:
    QTimer timer_;
    Count turnsInFrame_ = 1;
};

} // namespace coin
