#pragma once

#include "ui/model/game.h"

namespace coin {

/// What a game in Play is worth to one seat. Nothing ever leads back to `Counts`.
enum class Stake {
    Counts,
    Counted, ///< It has had its result, and has only been looked at since.
    // The others are practice, and say why.
    Undone,
    Hint,
    Working, ///< Why or Map.
    Group,
    Next,
    Again, ///< The same piles once more.
    Changed,
    File,
    Replayed,
};

/// What a game in Play is played for. Only `Referee` changes it.
struct Stakes {
    PerPlayer<Stake> of{};
    /// A mistake will end the player's run. That waits until the game is over or left, or the
    /// figure would give the mistake away.
    bool endsRun = false;
    bool outOfRun = false; ///< It was begun before a mistake, so it can earn a point but no run.
    bool wonMedal = false; ///< Its result screen is due, until the game is left.

    friend bool operator==(const Stakes&, const Stakes&) = default;
};

} // namespace coin
