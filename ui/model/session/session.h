#pragma once

#include "ui/model/session/history.h"

namespace coin {

/// One table: the match, the seats, the hand and undo. It refuses only what the rules forbid.
class Session {
public:
    explicit Session(std::uint64_t seed) : random_(seed) {}

    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const Game& game() const { return history_.current().game; }
    [[nodiscard]] const Match& match() const { return game().match; }
    [[nodiscard]] const Rules& rules() const { return match().rules(); }
    [[nodiscard]] Coins hand() const { return hand_; }
    /// The legal ways that include the hand.
    [[nodiscard]] Ways waysForHand() const;
    [[nodiscard]] bool humanToMove() const { return !match().over() && !game().computerToMove(); }
    [[nodiscard]] bool paused() const { return paused_ && game().computerToMove(); }
    [[nodiscard]] Random& random() { return random_; }

    /// False if no legal way includes `hand`.
    bool hold(Coins hand);
    /// False for an illegal way.
    bool take(Coins way);
    /// Takes the way that the mover's level chooses; for a human, the best. It stops at the game's
    /// end.
    void playByItself(Count turns = 1);
    /// The decision of a dealt game that is not a move.
    void letStart(Player first);

    void undo();
    void redo();
    void goTo(Count turn);
    /// Goes back to that entry of the history.
    void resume(std::size_t index);

    /// Can be undone.
    void start(History::Entry entry);
    /// Replaces everything, leaving nothing to undo.
    void lay(Game game);
    void restore(History history);
    /// Starts a game with these piles and stakes. With `amend`, it replaces the edit before, so
    /// that a typed number is one step to undo.
    void setPiles(Coins piles, bool amend, const Stakes& stakes);
    void setSeats(const PerPlayer<Seat>& seats);
    /// For what Play keeps beside each game: its players and its stakes.
    [[nodiscard]] History& liveHistory() { return history_; }

    void setPaused(bool paused) { paused_ = paused; }

private:
    [[nodiscard]] Match& liveMatch() { return history_.current().game.match; }
    /// Call it on coming to another position. It pauses the computer where its move would replace
    /// recorded ones.
    void arrive(bool byStepping);

    History history_{Game{}};
    Coins hand_;
    bool paused_ = false;
    Random random_;
};

} // namespace coin
