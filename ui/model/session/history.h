#pragma once

#include "ui/model/game.h"

namespace coin {

/// How a game in Play was dealt. For chosen piles, every field keeps its default.
struct Deal {
    /// The same for the deal and for the game that its decision starts.
    Count id = 0;
    std::optional<Player> decider{}; ///< The game opens on their decision.
    /// The decision will count: it is not made yet, and no help has been taken.
    bool counts = false;
    friend bool operator==(const Deal&, const Deal&) = default;
};

/// The games of one table, oldest first. Undo runs back through a game's turns, then into the game
/// before; against the computer it stops only on the human's turns. No game is ever dropped for
/// another.
class History {
public:
    struct Entry {
        Game game;
        /// It will not score: it has been counted already, or was changed midway.
        bool ended = false;
        Count leftAt = 0; ///< The turn at which it was last played, or replaced by the next game.
        Deal deal{};

        /// How far the game was played. Undo may have rewound it since, on the way to an earlier
        /// game.
        [[nodiscard]] Count reached() const { return std::max(leftAt, game.match.played()); }
    };

    /// `at` is an index into `entries`.
    History(std::vector<Entry> entries, std::size_t at)
        : entries_(std::move(entries)), at_(at), opened_(entries_.size()) {
        Q_ASSERT(at_ < entries_.size());
    }
    explicit History(Game game) : History({Entry{std::move(game)}}, 0) {}

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// How many entries it was made with.
    [[nodiscard]] std::size_t opened() const { return opened_; }
    [[nodiscard]] Entry& current() { return entries_[at_]; }
    [[nodiscard]] const Entry& current() const { return entries_[at_]; }

    void push(Game game);
    /// Whether the game before stands at `piles`.
    [[nodiscard]] bool cameFrom(Coins piles) const;
    /// Takes back a push, leaving no trace of it.
    void pop();
    /// Goes to that entry and makes it the latest, so that undo leads to the others.
    void resume(std::size_t index);
    /// Call it after each move.
    void notePlay();
    /// Changes the seats of every game between the same two players, so that undo keeps the change.
    void setSeats(const PerPlayer<Seat>& seats);

    [[nodiscard]] bool canUndo() const { return turnBefore().has_value() || at_ > 0; }
    [[nodiscard]] bool canRedo() const;
    void undo();
    void redo();

private:
    /// Whether undo and redo stop on that turn.
    [[nodiscard]] bool stopsAt(Count turn) const;
    [[nodiscard]] std::optional<Count> turnBefore() const;
    [[nodiscard]] bool hasLaterGame() const { return at_ + 1 < entries_.size(); }
    [[nodiscard]] auto place(std::size_t index) {
        return entries_.begin() + static_cast<std::ptrdiff_t>(index);
    }

    std::vector<Entry> entries_;
    std::size_t at_;
    std::size_t opened_;
};

} // namespace coin
