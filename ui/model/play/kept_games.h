#pragma once

#include "ui/model/session/history.h"
#include "ui/model/session/memory.h"

namespace coin {

inline constexpr std::size_t gamesKept = 10;

/// The game of a first start. With any coins, its computer is one that a newcomer can beat.
inline const Game firstGame{.seats = {.bob = {.name = {}, .computer = Level::Medium}}};

/// The indices of the games to save, besides the current one. First come up to `gamesKept` games
/// with moves, newest first, and then as many without. They are counted apart because each edit of
/// a pile makes a game, which must not crowd out a played one.
[[nodiscard]] std::vector<std::size_t> keptGames(const History& history);
/// The games to list in the menu, newest first.
[[nodiscard]] std::vector<std::size_t> recentGames(const History& history);

[[nodiscard]] Memory memoryOf(const History& history);
/// Sets `whole` to false if a game cannot be read.
[[nodiscard]] History historyIn(const Memory& memory, bool& whole);

} // namespace coin
