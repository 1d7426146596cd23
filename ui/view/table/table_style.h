#pragma once

namespace coin {

/// What a table shows. The defaults are for one that has the window to itself.
struct TableStyle {
    bool margins = true;
    bool ribbon = true; ///< It says when the game is upside down.
    bool notice = true;
    /// The parts keep room for what may come, so that the coins lie still.
    bool holdsStill = true;
    bool editsFinishedGame = false;
};

} // namespace coin
