#include "ui/model/lessons/sweep.h"

namespace coin {

void Sweep::start(Count turns, std::chrono::milliseconds flight) {
    Q_ASSERT(turns > 0);
    // A few turns are each seen to fly. Many pass in about as long as those would take.
    constexpr Count mostFlights = 5;
    constexpr Count mostFrames = 24;
    turnsInFrame_ = (turns + mostFrames - 1) / mostFrames;
    if (turns <= mostFlights) {
        timer_.start(flight);
    } else {
        timer_.start(flight * mostFlights / std::min(turns, mostFrames));
    }
}

} // namespace coin
