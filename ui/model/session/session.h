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
    /// True once for each game, when it first stands at its end.
    [[nodiscard]] bool claimEnd();

    void undo();
    void redo();
    void goTo(Count turn);
    /// Goes back to that entry of the history.
    void resume(std::size_t index);

    /// Can be undone.
    void start(Game game);
    /// Replaces everything, leaving nothing to undo.
    void lay(Game game);
    void restore(History history);
    /// With `amend`, replaces the edit before, so that a typed number is one step to undo.
    void setPiles(Coins piles, bool amend);
    /// For the same people under other names, or other kinds of player.
    void setSeats(const PerPlayer<Seat>& seats);
    /// For other people. Earlier games keep the names of those who played them.
    void handOver(const PerPlayer<Seat>& seats);
    void setDeal(const Deal& deal) { history_.current().deal = deal; }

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
