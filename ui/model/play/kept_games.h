#pragma once

#include "ui/model/session/history.h"
#include "ui/model/session/memory.h"

namespace coin {

inline constexpr std::size_t gamesKept = 10;

/// That of a first start, against a computer that a newcomer can beat with any coins.
inline const Game firstGame{.seats = {{}, {{}, Level::Medium}}};

/// Indices of the latest games other than the current one, newest first: up to `gamesKept` with
/// moves, then as many without. Each pile edit makes a game, and must not crowd out a played one.
[[nodiscard]] std::vector<std::size_t> keptGames(const History& history);
/// Those to list: the last ten, and any that an upgrade has put there. Newest first.
[[nodiscard]] std::vector<std::size_t> recentGames(const History& history);

[[nodiscard]] Memory memoryOf(const History& history);
/// Clears `whole` if a game cannot be read.
[[nodiscard]] History historyIn(const Memory& memory, bool& whole);

} // namespace coin
