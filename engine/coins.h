#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <limits>

namespace coin {

using Count = std::int64_t;

inline constexpr Count maxTablePile = 10'000;
inline constexpr Count maxPile = 1'000'000'000'000'000'000;
inline constexpr Count maxValue = 1'000;

enum class Pile { First, Second };
inline constexpr std::array bothPiles{Pile::First, Pile::Second};

[[nodiscard]] constexpr Pile other(Pile pile) {
    return pile == Pile::First ? Pile::Second : Pile::First;
}

/// Coins counted per pile: a position, a hand, or a way to make the target.
struct Coins {
    Count first = 0;
    Count second = 0;

    constexpr Count& operator[](Pile pile) { return pile == Pile::First ? first : second; }
    constexpr Count operator[](Pile pile) const { return pile == Pile::First ? first : second; }

    friend constexpr bool operator==(Coins, Coins) = default;
    friend constexpr Coins operator+(Coins a, Coins b) {
        return {a.first + b.first, a.second + b.second};
    }
    friend constexpr Coins operator-(Coins a, Coins b) {
        return {a.first - b.first, a.second - b.second};
    }
    friend constexpr Coins operator*(Count times, Coins coins) {
        return {times * coins.first, times * coins.second};
    }
};

[[nodiscard]] constexpr Coins oneOf(Pile pile) {
    return pile == Pile::First ? Coins{1, 0} : Coins{0, 1};
}

[[nodiscard]] constexpr bool fits(Coins part, Coins whole) {
    return part.first <= whole.first && part.second <= whole.second;
}

/// How often `part` can be taken from `whole`. `part` holds at least one coin.
[[nodiscard]] constexpr Count timesFits(Coins part, Coins whole) {
    assert(part.first > 0 || part.second > 0);
    constexpr Count always = std::numeric_limits<Count>::max();
    return std::min(part.first > 0 ? whole.first / part.first : always,
                    part.second > 0 ? whole.second / part.second : always);
}

} // namespace coin
