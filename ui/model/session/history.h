#pragma once

#include "ui/model/game.h"

namespace coin {

/// How a game in Play was dealt. A game that was not has the defaults.
struct Deal {
    Count id = 0;                    ///< Shared by the question and the game that answers it.
    std::optional<Player> decider{}; ///< The game opens on their decision.
    bool counts = false;             ///< It is yet to be decided, and no help has been taken.
    friend bool operator==(const Deal&, const Deal&) = default;
};

/// The games of one table, oldest first. Undo runs back through a game's turns, then into the game
/// before; against the computer it stops only on the human's turns. No game is ever dropped for
/// another.
class History {
public:
    struct Entry {
        Game game;
        bool ended =
            false;        ///< It has been counted already, or was changed midway and never will be.
        Count leftAt = 0; ///< The turn at which it was last played, or replaced by the next game.
        Deal deal{};
        bool inherited =
            false; ///< From a contest of an earlier release. No newer game pushes it out.

        /// Undo may have rewound it since, on the way to an earlier game.
        [[nodiscard]] Count reached() const { return std::max(leftAt, game.match.played()); }
    };

    /// `at` is an index into `entries`.
    History(std::vector<Entry> entries, std::size_t at) : entries_(std::move(entries)), at_(at) {}
    explicit History(Game game) : History({Entry{std::move(game)}}, 0) {}

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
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
    /// Also in the other games with the same two players, so that undo does not unseat anyone.
    void setSeats(const PerPlayer<Seat>& seats);

    [[nodiscard]] bool canUndo() const { return turnBefore().has_value() || at_ > 0; }
    [[nodiscard]] bool canRedo() const;
    void undo();
    void redo();

private:
    [[nodiscard]] bool stopsAt(Count turn) const;
    [[nodiscard]] std::optional<Count> turnBefore() const;
    [[nodiscard]] bool hasLaterGame() const { return at_ + 1 < entries_.size(); }
    [[nodiscard]] auto place(std::size_t index) {
        return entries_.begin() + static_cast<std::ptrdiff_t>(index);
    }

    std::vector<Entry> entries_;
    std::size_t at_;
};

} // namespace coin
