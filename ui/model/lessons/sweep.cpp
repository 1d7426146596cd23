#include "ui/model/lessons/sweep.h"

namespace coin {

void Sweep::start(Count turns, std::chrono::milliseconds flight) {
    // A few turns are each seen to fly. Many pass in about as long as those would take.
    constexpr Count mostFlights = 5;
    constexpr Count mostFrames = 24;
    turnsInFrame_ = (turns + mostFrames - 1) / mostFrames;
    timer_.start(turns <= mostFlights ? flight
                                      : flight * mostFlights / std::min(turns, mostFrames));
}

} // namespace coin
