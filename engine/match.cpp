#include "engine/match.h"

#include "engine/solver.h"

namespace coin {

Match::Match(const Rules& rules, Coins piles, Player first)
    : rules_(rules), first_(first), positions_{piles} {}

Coins Match::pilesAt(Count turn) const {
    return positions_.at(static_cast<std::size_t>(turn));
}

Player Match::winnerAt(Count turn) const {
    return moverWins(rules_, pilesAt(turn)) ? moverAt(turn) : other(moverAt(turn));
}

std::optional<Count> Match::losingTurn() const {
    const Player ahead = winner();
    for (Count turn = played_ - 1; turn >= 0; --turn) {
        if (winnerAt(turn) != ahead) {
            return turn;
        }
    }
    return std::nullopt;
}

bool Match::play(Coins way) {
    if (!fits({}, way) || !fits(way, piles()) || !legalWays().contains(way)) {
        return false;
    }
    positions_.erase(positions_.begin() + played_ + 1, positions_.end());
    positions_.push_back(piles() - way);
    ++played_;
    return true;
}

void Match::goTo(Count turn) {
    played_ = std::clamp<Count>(turn, 0, recorded());
}

} // namespace coin
