#pragma once

namespace coin {

/// What an activity has in view.
enum class Screen { Table, Finale, NewGame, PuzzleList, ClassHome, ClassSetUp, Lesson };

} // namespace coin
