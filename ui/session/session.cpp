#include "ui/session/session.h"

#include "engine/deal.h"
#include "ui/text/sentences.h"

#include <QRandomGenerator>

namespace coin {

using Phase = Challenge::Phase;
using Opponent = Challenge::Opponent;

Session::Session(QObject* parent)
    : QObject(parent), random_(QRandomGenerator::global()->generate64()) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Session::playByItself);
}

Progress Session::progress() const {
    return {game(), history_.current().scored, score_, challenge_, bestStreak_};
}

bool Session::locked() const {
    return challenge_ && challenge_->phase != Phase::Settled;
}

bool Session::humanToMove() const {
    return !match().over() && !beforePlay() && game().isHuman(match().mover());
}

bool Session::canEditPiles() const {
    return !challenge_ || challenge_->phase == Phase::Setting;
}

bool Session::canUndo() const {
    return challenge_ ? !locked() && history_.canUndoTurn() : history_.canUndo();
}

bool Session::movesByItself() const {
    const bool forcedInChallenge = locked() && match().legalWays().size() == 1;
    return !beforePlay() && (game().computerToMove() || forcedInChallenge);
}

bool Session::hasMovesToRedo() const {
    return game().computerToMove() && history_.canRedo();
}

void Session::pick(Pile pile) {
    if (!humanToMove()) {
        return;
    }
    const Coins hand = hand_ + oneOf(pile);
    if (rules().ways().between(hand, match().piles()).empty()) {
        tell({Sentences::refusal(match(), hand_, pile), true});
    } else if (rules().worth(hand) == rules().target()) {
        take(hand);
    } else {
        hand_ = hand;
        publish(Change::Hand);
    }
}

void Session::putBack(Pile pile) {
    if (hand_[pile] > 0) {
        --hand_[pile];
        publish(Change::Hand);
    }
}

void Session::emptyHand() {
    hand_ = {};
    publish(Change::Hand);
}

void Session::take(Coins way) {
    if (humanToMove()) {
        play(way);
    }
}

void Session::advance() {
    const Ways fitting = rules().ways().between(hand_, match().piles());
    if (paused()) {
        playByItself();
    } else if (!game().hasHuman()) {
        setPaused(true);
    } else if (fitting.size() == 1) {
        take(fitting.front());
    } else if (humanToMove()) {
        tell({tr("Several ways fit. Press the number of one, or pick up coins.")});
    }
}

void Session::hint() {
    if (canHint()) {
        hand_ = {};
        tell({Sentences::hint(game())});
    }
}

void Session::tell(const Notice& notice) {
    publish(Change::Notice, notice);
}

void Session::playByItself() {
    const Level level = game().seats[match().mover()].computer.value_or(Level::Perfect);
    // A warning stays up until the player has done something since.
    play(chooseWay(rules(), match().piles(), level, random_), notice_.warns ? notice_ : Notice{});
}

void Session::play(Coins way, const Notice& notice) {
    if (liveMatch().play(way)) {
        history_.dropLaterGames();
        paused_ = paused_ && !game().hasHuman();
        settle();
        publish(Change::Move, notice);
    }
}

/// A game's first result is the one that counts, however often its end is played again.
void Session::settle() {
    if (!match().over() || std::exchange(history_.current().scored, true)) {
        return;
    }
    ++score_[match().winner()];
    if (challenge_) {
        const bool extended =
            challenge_->opponent == Opponent::Computer && match().winner() == challenge_->chooser;
        challenge_->phase = Phase::Settled;
        challenge_->streak = extended ? challenge_->streak + 1 : 0;
        bestStreak_ = std::max(bestStreak_, challenge_->streak);
    }
}

void Session::undo() {
    if (const std::size_t before = history_.index(); canUndo()) {
        history_.undo();
        navigated(before);
    }
}

void Session::redo() {
    if (const std::size_t before = history_.index(); canRedo()) {
        history_.redo();
        navigated(before);
    }
}

void Session::goTo(Count turn) {
    if (!locked()) {
        liveMatch().goTo(turn);
        navigated(history_.index());
    }
}

void Session::navigated(std::size_t gameBefore) {
    if (history_.index() != gameBefore) {
        challenge_ = std::exchange(history_.current().interrupted, std::nullopt);
        if (challenge_) {
            history_.dropLaterGames();
        }
    }
    paused_ = hasMovesToRedo() || !game().hasHuman();
    publish(Change::Position);
}

void Session::setPaused(bool paused) {
    paused_ = paused && !locked();
    publish(Change::Settings);
}

void Session::setHeld(bool held) {
    if (std::exchange(held_, held) != held) {
        publish(Change::Settings, notice_);
    }
}

void Session::start(Game game) {
    history_.current().interrupted = locked() ? std::nullopt : challenge_;
    challenge_.reset();
    history_.push(std::move(game));
    paused_ = hasMovesToRedo();
    publish(Change::Position);
}

void Session::restart(Player first) {
    start({Match(rules(), match().start(), first), game().seats});
}

void Session::setPiles(Coins piles, bool amend) {
    if (!canEditPiles() || piles == match().piles() || !fits({}, piles) ||
        !fits(piles, {maxTablePile, maxTablePile})) {
        return;
    }
    const Match edited(rules(), piles, match().over() ? match().first() : match().mover());
    const bool amends = amend && match().recorded() == 0;
    if (!challenge_ && amends && history_.cameFrom(piles)) {
        history_.pop();
    } else if (challenge_ || amends) {
        liveMatch() = edited;
    } else {
        history_.push({edited, game().seats});
    }
    publish(Change::Position);
}

void Session::restore(const Progress& progress) {
    history_ = History({progress.game, progress.scored});
    score_ = progress.score;
    challenge_ = progress.challenge;
    bestStreak_ = progress.bestStreak;
    paused_ = hasMovesToRedo();
    publish(Change::Position);
}

void Session::setSeat(Player player, const Seat& seat) {
    if (challenge_ && seat.computer != game().seats[player].computer) {
        return;
    }
    history_.setSeat(player, seat);
    publish(Change::Settings);
}

void Session::resetScore() {
    score_ = {};
    publish(Change::Settings);
}

void Session::setPreferences(const Preferences& preferences) {
    preferences_ = preferences;
    publish(Change::Settings);
}

void Session::startChallenge(Opponent opponent) {
    const bool solo = opponent == Opponent::Computer;
    const bool onlyBobIsHuman = game().isHuman(Player::Bob) && !game().isHuman(Player::Alice);
    const Player chooser = solo && !onlyBobIsHuman ? Player::Alice : Player::Bob;
    PerPlayer<Seat> seats = game().seats;
    seats[chooser].computer.reset();
    seats[other(chooser)].computer = solo ? std::optional(Level::Perfect) : std::nullopt;
    dealChallenge({.opponent = opponent, .chooser = chooser}, seats);
}

void Session::confirmPiles() {
    if (challenge_ && challenge_->phase == Phase::Setting) {
        challenge_->phase = Phase::Choosing;
        publish(Change::Position);
    }
}

void Session::chooseStarter(Player first) {
    if (challenge_ && challenge_->phase == Phase::Choosing) {
        challenge_->phase = Phase::Playing;
        liveMatch() = Match(rules(), match().start(), first);
        settle();
        publish(Change::Position);
    }
}

void Session::nextDeal() {
    if (challenge_ && !locked()) {
        Challenge next = *challenge_;
        next.chooser = next.opponent == Opponent::Friend ? other(next.chooser) : next.chooser;
        dealChallenge(next, game().seats);
    }
}

void Session::dealChallenge(Challenge challenge, const PerPlayer<Seat>& seats) {
    challenge.phase = challenge.opponent == Opponent::Friend ? Phase::Setting : Phase::Choosing;
    challenge_ = challenge;
    history_.push({Match(rules(), deal(rules(), challenge.turnsToDeal(), random_)), seats});
    paused_ = false;
    publish(Change::Position);
}

void Session::leaveChallenge() {
    challenge_.reset();
    publish(Change::Position);
}

/// Every change ends here, so a move that was due before it can never land after it.
void Session::publish(Change change, const Notice& notice) {
    notice_ = notice;
    if (change == Change::Move || change == Change::Position || !humanToMove()) {
        hand_ = {};
    }
    timer_.stop();
    if (movesByItself() && !paused() && !held_) {
        std::chrono::milliseconds wait = thinkingTime(preferences_.pace);
        if (locked() && match().legalWays().size() == 1) {
            // The longer the forced run, the brisker: any challenge plays out in a few seconds.
            wait /= 2 + timesFits(rules().round(), match().start()) / 2;
        }
        timer_.start(wait);
    }
    emit changed(change);
}

} // namespace coin
