#pragma once

#include "ui/session/challenge.h"

namespace coin {

/// The games of one sitting. Undo runs back through a game's turns, then into the game before.
/// Against the computer it stops only on the human's turns.
class History {
public:
    struct Entry {
        Game game;
        bool scored = false;
        Count leftAt = 0; ///< The turn at which the next game replaced this one.
        /// A run of challenges that a new game ended between two deals, for undo to bring back.
        std::optional<Challenge> interrupted{};
    };

    explicit History(Entry first) : entries_{std::move(first)} {}

    [[nodiscard]] Entry& current() { return entries_[at_]; }
    [[nodiscard]] const Entry& current() const { return entries_[at_]; }
    [[nodiscard]] std::size_t index() const { return at_; }

    void push(Game game);
    /// Whether the game before stands at `piles`.
    [[nodiscard]] bool cameFrom(Coins piles) const;
    /// Takes back a push, leaving nothing to redo.
    void pop();
    void dropLaterGames();
    /// Also in the other games with the same two players, so that undo does not unseat anyone.
    void setSeat(Player player, const Seat& seat);

    [[nodiscard]] bool canUndoTurn() const { return turnBefore().has_value(); }
    [[nodiscard]] bool canUndo() const { return canUndoTurn() || at_ > 0; }
    [[nodiscard]] bool canRedo() const;
    void undo();
    void redo();

private:
    [[nodiscard]] bool stopsAt(Count turn) const;
    [[nodiscard]] std::optional<Count> turnBefore() const;
    [[nodiscard]] bool hasLaterGame() const { return at_ + 1 < entries_.size(); }

    std::vector<Entry> entries_;
    std::size_t at_ = 0;
};

} // namespace coin
