#include "ui/model/session/activity.h"

#include "ui/model/text/explanation.h"
#include "ui/model/text/sentences.h"

namespace coin {

Activity::Activity(Identity identity, Settings& settings, Players& players, std::uint64_t seed)
    : identity_(identity), session_(seed), settings_(settings), players_(players) {
    connect(&settings_, &Settings::changed, this, [this] { publish(Change::Other); });
    connect(&players_, &Players::changed, this, [this] {
        followPlayers();
        publish(Change::Other, Notice(notice_));
    });
}

Rights Activity::rights() const {
    const Screen shown = screen();
    return shown == Screen::Table || shown == Screen::Lesson ? ownRights() : Rights();
}

void Activity::enter() {
    guard_.forgetOffering();
    guardNewButtons();
}

const Prompt& Activity::prompt() const {
    if (prompt_ == nullptr) {
        Prompt made = makePrompt();
        addClicker(made);
        prompt_ = std::make_shared<const Prompt>(std::move(made));
    }
    return *prompt_;
}

void Activity::addClicker(Prompt& prompt) const {
    if (!prompt.back && allows(Right::Undo)) {
        prompt.back = intent::Undo{};
    }
    if (prompt.next) {
        return;
    }
    if (prompt.tray.main) {
        const Offer& main = prompt.tray.buttons.at(*prompt.tray.main);
        if (main.enabled) {
            prompt.next = main.intent;
        }
    } else if (atTable() && rights().testFlag(Right::Take) && !match().over()) {
        prompt.next = intent::TakeBestWay{};
    }
}

bool Activity::allows(Right right) const {
    const Right granted = right == Right::TakeOnlyWay ? Right::Take : right;
    if (!rights().testFlag(granted)) {
        return false;
    }
    switch (right) {
    case Right::TakeOnlyWay: return session_.humanToMove() && reveals().ways && !deciding();
    case Right::Take: return session_.humanToMove();
    case Right::Hint: return !game().computerToMove();
    case Right::SetAside:
        return !rules().forced() && fits(rules().round(), match().start()) && !match().over();
    case Right::Group: return rules().forced() && !match().over();
    case Right::Pause: return game().computerToMove();
    case Right::Undo: return session_.history().canUndo();
    case Right::Redo: return session_.history().canRedo();
    default: return true;
    }
}

bool Activity::allows(const Intent& intent) const {
    if (isAnyOf<intent::Next>(intent)) {
        return prompt().next.has_value();
    }
    if (isAnyOf<intent::Back>(intent)) {
        return prompt().back.has_value();
    }
    const std::optional<Right> needed = rightNeededBy(intent);
    if (needed == Right::Offered) {
        return prompt().offers(intent);
    }
    return !needed || allows(*needed);
}

void Activity::send(const Intent& intent) {
    // The intent may be part of the prompt, which a change replaces.
    const std::shared_ptr<const Prompt> keptAlive = prompt_;
    if (!allows(intent)) {
        return;
    }
    if (PressGuard::watches(intent, screen(), prompt())) {
        const PressGuard::Seen seen = guard_.seen();
        players_.takeUpNews();
        // The news may also have taken the button away.
        if (!guard_.counts(intent, seen) || !allows(intent)) {
            return;
        }
    }
    perform(intent);
}

void Activity::guardNewButtons() {
    // A simulation has no guard, and so need not make a prompt for each change.
    if (guard_.isOn()) {
        guard_.offer({.screen = screen(),
                      .piles = match().start(),
                      .played = match().played(),
                      .actor = prompt().actor,
                      .guarded = prompt().tray.guarded});
    }
}

void Activity::tellMovedOn(const QString& why) {
    publish(Change::Position, {why, true});
    guard_.noteMovedOn();
}

void Activity::on(intent::AskWhoPlays ask) {
    on(intent::SkipToEnd{}); // Its result belongs to the player who is leaving.
    players_.takeUpNews();
    publish(Change::Other);
    emit asksWhoPlays(ask.role);
}

void Activity::on(intent::Pick pick) {
    const Coins hand = session_.hand() + oneOf(pick.pile);
    if (match().legalWays().contains(hand)) {
        send(intent::Take{hand});
    } else if (session_.hold(hand)) {
        publish(Change::Hand);
    } else {
        on(Notice{Sentences::refusal(match(), session_.hand(), pick.pile), true});
    }
}

void Activity::on(intent::PutBack putBack) {
    if (session_.hold(session_.hand() - putBack.coins)) {
        publish(Change::Hand);
    }
}

void Activity::on(intent::Take take) {
    if (session_.take(take.way)) {
        publish(Change::Move);
    }
}

void Activity::on(intent::TakeOnlyWay /*take*/) {
    if (const Ways ways = session_.waysForHand(); ways.size() == 1) {
        on(intent::Take{ways.front()});
    } else {
        on(Notice{tr("Several ways fit. Press the number of one, or pick up coins.")});
    }
}

void Activity::on(intent::Pause pause) {
    session_.setPaused(pause.paused);
    publish(Change::Other);
}

void Activity::on(intent::Step /*step*/) {
    if (session_.paused()) {
        session_.playByItself();
        publish(Change::Move);
    } else if (!game().hasHuman()) {
        on(intent::Pause{true});
    }
}

void Activity::on(intent::Undo /*undo*/) {
    session_.undo();
    publish(Change::Position);
}

void Activity::on(intent::Redo /*redo*/) {
    session_.redo();
    publish(Change::Position);
}

void Activity::on(intent::GoToTurn goTo) {
    session_.goTo(goTo.turn);
    publish(Change::Position);
}

void Activity::editPiles(intent::SetPiles edit, const Stakes& stakes) {
    const bool fitsTable = fits({}, edit.piles) && fits(edit.piles, {maxTablePile, maxTablePile});
    if (!fitsTable || edit.piles == match().piles()) {
        return;
    }
    const bool midGame = match().recorded() > 0 && !match().over();
    session_.setPiles(edit.piles, edit.amends, stakes);
    Notice notice;
    if (midGame && allows(Right::Undo)) {
        notice = {tr("Undo brings your game back.")};
    } else if (edit.amends && match().recorded() == 0 && !notice_.warns) {
        notice = notice_; // What the first digit brought up stays while the others are typed.
    }
    publish(Change::Position, notice);
}

void Activity::on(intent::SetAside aside) {
    roundsAside_.set(aside.rounds);
    publish(Change::Aside);
}

void Activity::on(intent::Group group) {
    help_.setGrouped(group.grouped);
    publish(Change::Other);
}

void Activity::on(intent::Hint /*hint*/) {
    session_.hold({});
    help_.addHint();
    publish(Change::Other);
}

Count Activity::roundsAside() const {
    const Count wanted = allows(Right::SetAside) ? roundsAside_.wanted() : reveals().aside;
    return RoundsAside::within(session_, wanted);
}

void Activity::on(intent::TakeBestWay /*take*/) {
    const std::optional<Coins> best = planOf(match()).opening;
    if (best && session_.humanToMove()) {
        session_.take(*best);
    } else {
        session_.playByItself();
    }
    publish(Change::Move);
}

bool Activity::canShow(Aid aid) const {
    return aid == Aid::None || (atTable() && Help::isRevealed(aid, reveals()));
}

void Activity::on(intent::Show show) {
    help_.show(show.aid);
    Notice notice;
    if (!canShow(show.aid)) {
        notice.text = tr("That would give the answer away, so it is hidden too.");
    }
    publish(Change::Notice, notice);
}

void Activity::setRunning(bool running) {
    if (moveTimer_.running() != running) {
        moveTimer_.setRunning(running);
        schedule();
    }
}

void Activity::publish(Change change, const Notice& notice) {
    notice_ = notice;
    help_.follow(change);
    roundsAside_.follow(change, session_, roundsAside());
    if (change == Change::Move && match().over()) {
        gameEnded();
    }
    noteChange(change);
    if (!canShow(aid())) {
        help_.show(Aid::None);
    }
    prompt_.reset();
    schedule();
    guardNewButtons();
    emit changed(change);
}

bool Activity::playsItself() const {
    if (rights().testFlag(Right::PlayOut)) {
        return !match().over();
    }
    return match().legalWays().size() == 1 && rights().testFlags(Right::Take | Right::SkipForced);
}

void Activity::on(intent::SkipToEnd /*skip*/) {
    if (!playsItself()) {
        return;
    }
    // Half the turns at a time, since an activity may keep the last ones for the player.
    while (playsItself()) {
        const Count left = timesFits(match().legalWays().front(), match().piles());
        session_.playByItself(std::max<Count>(left / 2, 1));
    }
    publish(Change::Move);
}

void Activity::schedule() {
    using Due = MoveTimer::Due;
    Due due = Due::Nothing;
    if (rights().testAnyFlags(Right::Take | Right::PlayOut) && !session_.paused()) {
        if (playsItself()) {
            due = Due::ForcedTurns;
        } else if (game().computerToMove()) {
            due = Due::ComputersTurn;
        }
    }
    moveTimer_.schedule(due, match(), preferences().pace);
}

void Activity::playByItself(Count turns) {
    session_.playByItself(turns);
    // A warning stays up until the player has done something since.
    publish(Change::Move, notice_.warns ? Notice(notice_) : Notice{});
}

} // namespace coin
