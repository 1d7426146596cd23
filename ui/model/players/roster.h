#pragma once

#include "ui/model/players/duel_state.h"
#include "ui/model/players/player_record.h"

namespace coin {

/// Stays with a player through every change of name.
using PlayerId = QString;

/// Whose wins are counted, against whom, and under which rules.
struct ScoreKey {
    QString rules;
    /// Each is a player's id or, from `Roster::sideOf`, a computer level or a guest's name.
    QString winner;
    QString loser;

    friend bool operator<(const ScoreKey& a, const ScoreKey& b) {
        return std::tie(a.rules, a.winner, a.loser) < std::tie(b.rules, b.winner, b.loser);
    }
    friend bool operator==(const ScoreKey&, const ScoreKey&) = default;
};

/// Every player, and what they have earned alone and in pairs. No two have the same name, and there
/// is always an Alice and a Bob. A change for a player who is gone does nothing.
struct Roster {
    using Pair = std::pair<PlayerId, PlayerId>;

    [[nodiscard]] std::optional<PlayerId> find(const QString& name) const;
    /// The id that this player goes by. Empty if they have been removed.
    [[nodiscard]] std::optional<PlayerId> resolve(const PlayerId& id) const;
    /// Null if they have been removed.
    [[nodiscard]] PlayerRecord* recordToChange(const PlayerId& id);
    /// Whether they have solved a puzzle, or won a game of any kind.
    [[nodiscard]] bool hasWon(const PlayerId& id) const;

    /// If that name is taken, `id` becomes another id of that player.
    void add(const PlayerId& id, const QString& name);
    /// Does nothing if another player has that name.
    void rename(const PlayerId& id, const QString& name);
    void remove(const PlayerId& id);
    /// Brings Alice or Bob back with nothing earned, if they are missing.
    void addUnnamed();

    [[nodiscard]] ScoreKey scoreKeyOf(const Game& game, Player winner) const;
    [[nodiscard]] QString sideOf(const Game& game, Player seat) const;
    void addWin(ScoreKey key);
    /// By the rules' key. One who is no player has none.
    [[nodiscard]] Run runOf(const PlayerId& id, const QString& rules) const;

    /// The duel between these two, with the first of them in Alice's seat.
    [[nodiscard]] std::optional<DuelState> duelOf(const Pair& seats) const;
    /// Stores `next` in place of `before`. If another window has changed the duel first, it does
    /// nothing, so nobody gets a second try at a decision or an answer.
    void keepDuel(const Pair& seats, const std::optional<DuelState>& before, const DuelState& next);

    QMap<PlayerId, PlayerRecord> players{{"alice", {"Alice"}}, {"bob", {"Bob"}}};
    /// Two windows that add one name make two ids. This leads from the later id to the earlier one.
    /// A removed player's id leads to an empty one.
    QMap<PlayerId, PlayerId> aliases{};
    QMap<ScoreKey, Count> scores{};
    QMap<Pair, DuelState> duels{}; ///< The lesser id comes first, and has Alice's seat.

    friend bool operator==(const Roster&, const Roster&) = default;
};

} // namespace coin
