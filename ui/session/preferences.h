#pragma once

#include "ui/text/explanation.h"
#include "ui/text/language.h"

#include <chrono>

namespace coin {

enum class Pace { Slow, Normal, Fast, Instant };

struct Preferences {
    bool prediction = true;
    bool grouped = false;
    bool panel = true;
    bool whiteTable = false;
    Pace pace = Pace::Normal;
    Method method = Method::Turns;
    Language language = Language::System;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// How long coins fly.
[[nodiscard]] constexpr std::chrono::milliseconds flightTime(Pace pace) {
    constexpr std::array times{1000, 520, 240, 0};
    return std::chrono::milliseconds(times.at(static_cast<std::size_t>(pace)));
}

/// Long enough for the last move's coins to land before the computer takes its own.
[[nodiscard]] constexpr std::chrono::milliseconds thinkingTime(Pace pace) {
    return 2 * flightTime(pace);
}

} // namespace coin
