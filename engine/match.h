#pragma once

#include "engine/rules.h"

#include <vector>

namespace coin {

enum class Player { Alice, Bob };
inline constexpr std::array bothPlayers{Player::Alice, Player::Bob};

[[nodiscard]] constexpr Player other(Player player) {
    return player == Player::Alice ? Player::Bob : Player::Alice;
}

/// A set-up, its moves, and a cursor into them. Turns count from 0.
class Match {
public:
    Match(const Rules& rules, Coins piles, Player first = Player::Alice);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] Player first() const { return first_; }
    /// The cursor: the number of turns behind the current position.
    [[nodiscard]] Count played() const { return played_; }
    /// Counts the turns past the cursor too, which can be redone.
    [[nodiscard]] Count recorded() const { return std::ssize(positions_) - 1; }

    [[nodiscard]] Coins pilesAt(Count turn) const;
    [[nodiscard]] Coins moveAt(Count turn) const { return pilesAt(turn) - pilesAt(turn + 1); }
    [[nodiscard]] Player moverAt(Count turn) const {
        return turn % 2 == 0 ? first_ : other(first_);
    }
    /// Under best play from that turn on.
    [[nodiscard]] Player winnerAt(Count turn) const;
    /// Whether that recorded turn gave away a win.
    [[nodiscard]] bool mistakeAt(Count turn) const { return winnerAt(turn) != winnerAt(turn + 1); }

    [[nodiscard]] Coins start() const { return pilesAt(0); }
    [[nodiscard]] Coins piles() const { return pilesAt(played_); }
    [[nodiscard]] Player mover() const { return moverAt(played_); }
    [[nodiscard]] Player winner() const { return winnerAt(played_); }
    [[nodiscard]] Ways legalWays() const { return rules_.ways().within(piles()); }
    [[nodiscard]] bool over() const { return legalWays().empty(); }
    /// The turn on which the player who is now losing last gave away a win, if they ever did.
    [[nodiscard]] std::optional<Count> losingTurn() const;

    /// Drops the turns past the cursor. An illegal way changes nothing and gives false.
    bool play(Coins way);
    /// Undo and redo. `turn` is clamped to the record.
    void goTo(Count turn);

    friend bool operator==(const Match&, const Match&) = default;

private:
    Rules rules_;
    Player first_;
    std::vector<Coins> positions_;
    Count played_ = 0;
};

} // namespace coin
