#include "ui/model/session/session.h"

namespace coin {

Ways Session::waysForHand() const {
    return rules().ways().between(hand_, match().piles());
}

bool Session::hold(Coins hand) {
    if (!fits({}, hand) || rules().ways().between(hand, match().piles()).empty()) {
        return false;
    }
    hand_ = hand;
    return true;
}

bool Session::take(Coins way) {
    if (!liveMatch().play(way)) {
        return false;
    }
    history_.notePlay();
    hand_ = {};
    if (game().hasHuman()) {
        paused_ = false;
    }
    return true;
}

void Session::playByItself(Count turns) {
    for (Count turn = 0; turn < turns && !match().over(); ++turn) {
        const Level level = game().seats[match().mover()].computer.value_or(Level::Perfect);
        const Ways legal = match().legalWays();
        if (legal.size() == 1) {
            take(legal.front());
            continue;
        }
        std::optional<Coins> last;
        if (match().played() >= 2) {
            last = match().moveAt(match().played() - 2);
        }
        take(chooseWay(rules(), match().piles(), level, random_, last));
    }
}

void Session::letStart(Player first) {
    liveMatch() = game().restarted(first).match;
    history_.notePlay();
    arrive(false);
}

void Session::undo() {
    history_.undo();
    arrive(true);
}

void Session::redo() {
    history_.redo();
    arrive(true);
}

void Session::goTo(Count turn) {
    liveMatch().goTo(turn);
    arrive(true);
}

void Session::resume(std::size_t index) {
    history_.resume(index);
    arrive(true);
}

void Session::start(History::Entry entry) {
    history_.push(std::move(entry));
    arrive(false);
}

void Session::lay(Game game) {
    restore(History(std::move(game)));
}

void Session::restore(History history) {
    history_ = std::move(history);
    arrive(false);
}

void Session::setPiles(Coins piles, bool amend, const Stakes& stakes) {
    const Match edited(rules(), piles, match().over() ? match().first() : match().mover());
    const bool replacesLastEdit = amend && match().recorded() == 0;
    if (!replacesLastEdit) {
        history_.push({.game = {edited, game().seats},
                       .players = history_.current().players,
                       .stakes = stakes});
    } else if (history_.cameFrom(piles)) {
        history_.pop(); // The typing has come back to the old piles, so the edit vanishes.
    } else {
        liveMatch() = edited;
    }
    hand_ = {};
}

void Session::setSeats(const PerPlayer<Seat>& seats) {
    history_.current().game.seats = seats;
    if (!humanToMove()) {
        hand_ = {};
    }
}

void Session::arrive(bool byStepping) {
    hand_ = {};
    const bool hasLaterTurns = match().played() < match().recorded();
    const bool isLookingBack = byStepping && (history_.canRedo() || !game().hasHuman());
    paused_ = game().computerToMove() && (hasLaterTurns || isLookingBack);
}

} // namespace coin
