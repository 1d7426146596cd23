#pragma once

#include "ui/game.h"

namespace coin {

/// The games of one sitting. Undo runs back through a game's turns, then into the game before.
/// Against the computer it stops only on the human's turns.
class History {
public:
    struct Entry {
        Game game;
        bool scored = false;
        Count leftAt = 0; ///< The turn at which the next game replaced this one.
    };

    explicit History(Entry first) : entries_{std::move(first)} {}

    [[nodiscard]] Entry& current() { return entries_[at_]; }
    [[nodiscard]] const Entry& current() const { return entries_[at_]; }
    [[nodiscard]] std::size_t index() const { return at_; }

    void push(Game game);
    /// Takes back the last push if the game before stands at `piles`.
    bool popTo(Coins piles);
    void dropLaterGames();
    /// Also in the other games with the same two players, so that undo does not unseat anyone.
    void setSeat(Player player, const Seat& seat);

    [[nodiscard]] bool canUndo() const { return turnBefore() || at_ > 0; }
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
