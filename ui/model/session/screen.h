#pragma once

namespace coin {

/// What an activity has in view.
enum class Screen { Table, Finale, NewGame, PuzzleList, DuelStart, ClassHome, ClassSetUp, Lesson };

} // namespace coin
