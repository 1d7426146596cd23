#include "ui/model/session/history.h"

namespace coin {

History::Entry History::Entry::asLeft() const {
    Entry left = *this;
    if (undone && leftAt > 0) {
        left.game.match = *undone;
        left.undone.reset();
    }
    left.game.match.goTo(std::max(leftAt, game.match.played()));
    return left;
}

void History::push(Entry entry) {
    current().leftAt = current().game.match.played();
    pushedAt_ = at_;
    makeLatest(at_);
    entries_.push_back(std::move(entry));
    ++at_;
}

bool History::cameFrom(Coins piles) const {
    return at_ > 0 && entries_[at_ - 1].game.match.piles() == piles;
}

void History::pop() {
    Q_ASSERT(at_ > 0);
    entries_.erase(place(at_));
    const std::size_t replaced = at_ - 1;
    at_ = std::min(pushedAt_, replaced);
    std::rotate(place(at_), place(replaced), place(replaced + 1));
}

void History::makeLatest(std::size_t index) {
    Q_ASSERT(index < entries_.size());
    std::rotate(place(index), place(index + 1), entries_.end());
    at_ = entries_.size() - 1;
}

void History::resume(std::size_t index) {
    makeLatest(index);
    current() = current().asLeft();
}

void History::notePlay() {
    current().leftAt = current().game.match.played();
    current().undone.reset();
    makeLatest(at_);
}

bool History::canUndo() const {
    return turnBefore() || current().letsStart() || at_ > 0;
}

bool History::canRedo() const {
    const Match& match = current().game.match;
    return hasLaterGame() || current().undone || match.played() < match.recorded();
}

void History::undo() {
    Entry& entry = current();
    if (const std::optional<Count> turn = turnBefore()) {
        entry.game.match.goTo(*turn);
    } else if (entry.letsStart()) {
        entry.game.match.goTo(0);
        entry.undone = entry.game.match;
        entry.game = entry.game.restarted(entry.decider.value());
    } else if (at_ > 0) {
        undoGame();
    }
}

void History::undoGame() {
    --at_;
    current() = current().asLeft();
    Match& match = current().game.match;
    if (!match.over() && !stopsAt(match.played())) {
        match.goTo(turnBefore().value_or(match.played()));
        current().leftAt = match.played();
    }
}

void History::redo() {
    Entry& entry = current();
    Match& match = entry.game.match;
    // A game that was replaced is redone only as far as it was left.
    const Count reach = hasLaterGame() ? entry.leftAt : 2 * maxTablePile;
    Count next = match.played() + 1;
    if (entry.undone && reach > 0) {
        match = *entry.undone;
        entry.undone.reset();
        next = 0;
    } else if (next > std::min(reach, match.recorded())) {
        at_ += hasLaterGame() ? 1U : 0U;
        return;
    }
    if (!stopsAt(next)) {
        ++next; // It skips the computer's turn.
    }
    match.goTo(std::min(next, reach));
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
