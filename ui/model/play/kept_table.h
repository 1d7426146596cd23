#pragma once

#include "ui/model/session/history.h"

namespace coin {

inline constexpr std::size_t gamesKept = 10;

/// The game of a first start. With any coins, its computer is one that a newcomer can beat.
inline const Game firstGame{.seats = {.bob = {.name = {}, .computer = Level::Medium}}};

/// The indices of the games to list in the menu, newest first.
[[nodiscard]] std::vector<std::size_t> recentGames(const History& history);

/// A player's table in Play, as their record keeps it.
struct KeptTable {
    /// With the current game, and the latest of the others.
    [[nodiscard]] static QString textOf(const History& history, bool hidesFromFriends);
    /// Empty if the text holds no game.
    [[nodiscard]] static std::optional<KeptTable> in(const QString& text);

    History history;
    bool hidesFromFriends = false;
};

} // namespace coin
