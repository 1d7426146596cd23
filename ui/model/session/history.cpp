#include "ui/model/session/history.h"

namespace coin {

void History::push(Game game) {
    current().leftAt = current().game.match.played();
    // A game that arrives with its ending recorded was counted when it was played.
    const Match& match = game.match;
    const bool ended = match.recorded() > 0 &&
                       match.rules().ways().within(match.pilesAt(match.recorded())).empty();
    ++at_;
    entries_.insert(place(at_), {.game = std::move(game), .ended = ended});
}

bool History::cameFrom(Coins piles) const {
    return at_ > 0 && entries_[at_ - 1].game.match.piles() == piles;
}

void History::pop() {
    Q_ASSERT(at_ > 0);
    entries_.erase(place(at_));
    --at_;
}

void History::resume(std::size_t index) {
    Q_ASSERT(index < entries_.size());
    std::rotate(place(index), place(index + 1), entries_.end());
    at_ = entries_.size() - 1;
    current().game.match.goTo(current().reached());
}

void History::notePlay() {
    current().leftAt = current().game.match.played();
    resume(at_);
}

void History::setSeats(const PerPlayer<Seat>& seats) {
    const PerPlayer<Seat> before = current().game.seats;
    for (Entry& entry : entries_) {
        if (entry.game.seats == before) {
            entry.game.seats = seats;
        }
    }
}

bool History::canRedo() const {
    const Match& match = current().game.match;
    return hasLaterGame() || match.played() < match.recorded();
}

void History::undo() {
    if (const std::optional<Count> turn = turnBefore()) {
        current().game.match.goTo(*turn);
    } else if (at_ > 0) {
        --at_;
        Match& match = current().game.match;
        if (!match.over() && !stopsAt(match.played())) {
            match.goTo(turnBefore().value_or(match.played()));
            current().leftAt = match.played();
        }
    }
}

void History::redo() {
    Match& match = current().game.match;
    // A game that was replaced is redone only as far as it was left.
    const Count end =
        hasLaterGame() ? std::min(current().leftAt, match.recorded()) : match.recorded();
    if (match.played() < end) {
        Count next = match.played() + 1;
        if (!stopsAt(next)) {
            ++next; // It skips the computer's turn.
        }
        match.goTo(std::min(next, end));
    } else if (hasLaterGame()) {
        ++at_;
    }
}

bool History::stopsAt(Count turn) const {
    const Game& game = current().game;
    return !game.hasHuman() || game.isHuman(game.match.moverAt(turn));
}

std::optional<Count> History::turnBefore() const {
    for (Count turn = current().game.match.played() - 1; turn >= 0; --turn) {
        if (stopsAt(turn)) {
            return turn;
        }
    }
    return std::nullopt;
}

} // namespace coin
