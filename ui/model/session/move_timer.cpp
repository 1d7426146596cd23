#include "ui/model/session/move_timer.h"

namespace coin {

MoveTimer::MoveTimer(QObject* owner, const std::function<void(Count)>& play) : timer_(owner) {
    timer_.setSingleShot(true);
    timer_.callOnTimeout([this, play] { play(turnsDue_); });
}

void MoveTimer::schedule(Due due, const Match& match, Pace pace) {
    using std::chrono::milliseconds;
    // Long enough for the last move's coins to land or, with no animation, to be seen.
    const milliseconds wait = 2 * flightTime(pace == Pace::Instant ? Pace::Normal : pace);
    if (!running_ || due == Due::Nothing) {
        timer_.stop();
    } else if (due == Due::ComputersTurn) {
        turnsDue_ = 1;
        timer_.start(wait);
    } else {
        // A longer run of forced turns goes faster. Past `mostSteps` turns, several go at once.
        constexpr Count leastSteps = 6;
        constexpr Count mostSteps = 30;
        const milliseconds wholeRun = 3 * wait;
        const Count turns = timesFits(match.legalWays().front(), match.start());
        turnsDue_ = (turns + mostSteps - 1) / mostSteps;
        timer_.start(wholeRun / std::clamp(turns, leastSteps, mostSteps));
    }
}

} // namespace coin
