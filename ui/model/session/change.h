#pragma once

namespace coin {

/// What kind of change an activity has gone through.
enum class Change {
    Hand,
    Aside, ///< Rounds were set aside, or put back.
    Notice,
    Move,     ///< One turn was played.
    Position, ///< The table shows other piles, or another turn.
    Other,    ///< The piles stay as they are.
};

} // namespace coin
