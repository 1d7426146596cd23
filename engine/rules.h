#pragma once

#include "engine/ways.h"

#include <optional>

namespace coin {

enum class Ending { LastMoveWins, LastMoveLoses };

/// A playable rule set: its numbers are within the limits, and it has at least one way.
class Rules {
public:
    [[nodiscard]] static std::optional<Rules> make(Coins values, Count target,
                                                   Ending ending = Ending::LastMoveWins);
    [[nodiscard]] static Rules classic(Ending ending = Ending::LastMoveWins);
    [[nodiscard]] static Rules twoWays(Ending ending = Ending::LastMoveWins);
    [[nodiscard]] static Rules fourWays(Ending ending = Ending::LastMoveWins);

    [[nodiscard]] Coins values() const { return values_; }
    [[nodiscard]] Count target() const { return target_; }
    [[nodiscard]] Ending ending() const { return ending_; }
    [[nodiscard]] const Ways& ways() const { return ways_; }

    [[nodiscard]] bool forced() const { return ways_.size() == 1; }
    /// What any way and its mirror take together.
    [[nodiscard]] Coins round() const { return ways_.front() + ways_.back(); }
    [[nodiscard]] Coins mirror(Coins way) const { return round() - way; }
    [[nodiscard]] Count worth(Coins coins) const {
        return coins.first * values_.first + coins.second * values_.second;
    }

    friend bool operator==(const Rules&, const Rules&) = default;

private:
    Rules(Coins values, Count target, Ending ending);

    Coins values_;
    Count target_;
    Ending ending_;
    Ways ways_;
};

} // namespace coin
