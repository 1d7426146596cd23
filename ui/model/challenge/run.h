#pragma once

#include "ui/model/game.h"

#include <QJsonObject>

namespace coin {

/// A run of games that the first decision settles: a streak against the computer, or a match
/// between two friends.
struct Run {
    enum class Phase { Setting, Choosing, Playing, Settled };
    static constexpr Count winsForMatch = 3;

    Game game;
    Phase phase = Phase::Choosing;
    Player chooser = Player::Alice;
    Count streak = 0;
    bool record = false; ///< The last win set a new best streak.
    PerPlayer<Count> score{};
    bool shown = false; ///< A clicker has shown the answer, so this game does not count.
    Count deals = 0;

    /// Runs with different keys wait side by side: a streak for each rule set, and a match for each
    /// rule set and pair of names.
    [[nodiscard]] static QString keyOf(const Game& game);
    [[nodiscard]] QString key() const { return keyOf(game); }
    /// The key without the names.
    [[nodiscard]] QString kind() const { return key().section(u'\n', 0, 0); }
    [[nodiscard]] bool isMatch() const { return game.isBetweenFriends(); }
    [[nodiscard]] std::optional<Player> matchWinner() const;
    /// Of two windows' copies of a run, the one that has come further stands. In one game, a loss
    /// does.
    [[nodiscard]] auto progress() const {
        return std::tuple(deals, phase, -streak, game.match.recorded());
    }

    /// Deals grow with the streak.
    [[nodiscard]] Count turnsToDeal() const {
        return (game.match.rules().forced() ? 3 : 4) + 2 * streak;
    }

    [[nodiscard]] QJsonObject toJson() const;
    /// Empty without a game. A phase that does not suit the game gives way to one that does.
    [[nodiscard]] static std::optional<Run> from(const QJsonObject& object);
};

} // namespace coin
