#pragma once

#include "ui/model/game.h"

#include <QJsonObject>

#include <tuple>

namespace coin {

/// A run of games that the first decision settles: a climb or a streak against the computer, or a
/// match between two friends, in which each stage is a game for each of them.
struct Run {
    enum class Phase { Choosing, Playing, Settled };

    /// Runs with different keys wait side by side: the climb and a streak for each kind of coins,
    /// and the like for each pair of names.
    [[nodiscard]] QString key() const;
    [[nodiscard]] bool isMatch() const { return game.isBetweenFriends(); }
    [[nodiscard]] bool isStreak() const { return !climbs && !isMatch(); }
    /// Of the game on the table, from 0.
    [[nodiscard]] Count index() const { return results.size() - (phase == Phase::Settled ? 1 : 0); }
    [[nodiscard]] Count stage() const { return index() / (isMatch() ? 2 : 1); }
    [[nodiscard]] Player deciderOf(Count gameIndex) const;
    [[nodiscard]] Player decider() const { return deciderOf(index()); }
    [[nodiscard]] Count missesOf(Player player) const;
    [[nodiscard]] Count missesToEnd() const { return isStreak() ? 1 : 3; }
    [[nodiscard]] Count won() const { return results.count(true); }
    [[nodiscard]] bool over() const;
    /// Of two windows' copies of a run, the greater stands. So no miss is taken back.
    [[nodiscard]] std::tuple<Count, Count, Count, Phase, Count> progress() const;

    /// The next game or, after the last, the first of a new run. It follows from the seed, so that
    /// no window and no restart deals it differently.
    void deal();

    [[nodiscard]] QJsonObject toJson() const;
    /// Empty without a game. A phase that does not suit the game gives way to one that does.
    [[nodiscard]] static std::optional<Run> from(const QJsonObject& object);

    Game game;
    bool climbs = true; ///< Otherwise all its games have the same coins.
    Count seed = 0;
    Count number = 0; ///< How many runs came before it.
    Phase phase = Phase::Choosing;
    QList<bool> results{};         ///< Whether each game's decider won it.
    Player opener = Player::Alice; ///< Who decides first at the first stage.
    PerPlayer<Count> carried{};    ///< Misses from a match that an earlier version began.
    bool shown = false;            ///< A clicker has shown the answer, so this game is a miss.
    bool record = false;           ///< The run has set a new best.
};

} // namespace coin
