#include "ui/model/session/activity.h"

#include "ui/model/text/hints.h"
#include "ui/model/text/sentences.h"

namespace coin {

/// Carries out intents that have been allowed.
struct Activity::Handler {
    Activity& activity;
    Session& session = activity.session_;

    void operator()(intent::Pick pick) const {
        const Coins hand = session.hand() + oneOf(pick.pile);
        if (session.take(hand)) {
            activity.publish(Change::Move);
        } else if (session.hold(hand)) {
            activity.publish(Change::Hand);
        } else {
            activity.tell({Sentences::refusal(session.match(), session.hand(), pick.pile), true});
        }
    }
    void operator()(intent::PutBack putBack) const {
        if (session.hold(session.hand() - putBack.coins)) {
            activity.publish(Change::Hand);
        }
    }
    void operator()(intent::Take take) const {
        if (session.take(take.way)) {
            activity.publish(Change::Move);
        }
    }
    void operator()(intent::TakeOnlyWay /*take*/) const {
        if (const Ways ways = session.waysForHand(); ways.size() == 1) {
            (*this)(intent::Take{ways.front()});
        } else {
            activity.tell(
                {Activity::tr("Several ways fit. Press the number of one, or pick up coins.")});
        }
    }
    void operator()(intent::Pause pause) const {
        session.setPaused(pause.paused);
        activity.publish(Change::Other);
    }
    void operator()(intent::Step /*step*/) const {
        if (session.paused()) {
            session.playByItself();
            activity.publish(Change::Move);
        } else if (!session.game().hasHuman()) {
            (*this)(intent::Pause{true});
        }
    }
    void operator()(intent::Undo /*undo*/) const {
        session.undo();
        activity.publish(Change::Position);
    }
    void operator()(intent::Redo /*redo*/) const {
        session.redo();
        activity.publish(Change::Position);
    }
    void operator()(intent::GoToTurn goTo) const {
        session.goTo(goTo.turn);
        activity.publish(Change::Position);
    }
    void operator()(intent::SetPiles edit) const {
        if (edit.piles == session.match().piles() || !fits({}, edit.piles) ||
            !fits(edit.piles, {maxTablePile, maxTablePile})) {
            return;
        }
        const bool midGame = session.match().recorded() > 0 && !session.match().over();
        session.setPiles(edit.piles, edit.amends);
        Notice notice = edit.amends && session.match().recorded() == 0 && !activity.notice_.warns
                            ? activity.notice_
                            : Notice{};
        if (midGame && activity.allows(Right::Undo)) {
            notice = {Activity::tr("New piles start a new game. Undo brings your game back.")};
        }
        activity.publish(Change::Position, notice);
    }
    void operator()(const intent::SetSeat& change) const {
        session.setSeat(change.player, change.seat);
        activity.publish(Change::Other);
    }
    void operator()(intent::Restart restart) const {
        session.start(session.game().restarted(restart.first));
        activity.publish(Change::Position);
    }
    void operator()(intent::SetAside aside) const {
        activity.roundsAside_ = std::max<Count>(aside.rounds, 0);
        // A hint stays up while it is followed.
        activity.publish(Change::Aside,
                         activity.notice_.warns ? Notice{} : Notice(activity.notice_));
    }

    void operator()(intent::Hint /*hint*/) const {
        session.hold({});
        ++activity.hints_;
        activity.publish(Change::Other, {activity.hint(activity.hints_ > 1)});
    }
};

Activity::Activity(Settings& settings, std::uint64_t seed)
    : // A warning stays up until the player has done something since.
      session_(seed, [this] { publish(Change::Move, notice_.warns ? notice_ : Notice{}); }),
      settings_(settings) {
    connect(&settings_, &Settings::changed, this, [this] { publish(Change::Other); });
}

const Prompt& Activity::prompt() {
    if (!prompt_) {
        prompt_ = makePrompt();
    }
    return *prompt_;
}

bool Activity::allows(Right right) const {
    if (!rights().testFlag(right == Right::TakeOnlyWay ? Right::Take : right)) {
        return false;
    }
    switch (right) {
    case Right::TakeOnlyWay: return session_.humanToMove() && reveals().ways;
    case Right::Take: return session_.humanToMove();
    case Right::Hint: return !game().computerToMove();
    case Right::SetAside:
        return !rules().forced() && fits(rules().round(), match().start()) && !match().over() &&
               reveals().bundles == Bundles::None;
    case Right::Pause: return game().computerToMove();
    case Right::Undo: return session_.history().canUndo();
    case Right::Redo: return session_.history().canRedo();
    default: return true;
    }
}

void Activity::send(const Intent& intent) {
    if (allows(std::visit([](const auto& each) { return each.needs; }, intent))) {
        std::visit(Handler{*this}, intent);
    }
}

Count Activity::roundsAside() const {
    return allows(Right::SetAside)
               ? std::min(roundsAside_,
                          timesFits(rules().round(), match().piles() - session_.hand()))
               : 0;
}

bool Activity::canGoOn() {
    return prompt().onward || prompt().tray.main ||
           (rights().testFlag(Right::Take) && !match().over());
}

void Activity::goOn() {
    // A copy, because going on replaces the prompt.
    if (const Prompt now = prompt(); now.onward) {
        now.onward();
    } else if (now.tray.main) {
        now.tray.buttons.at(*now.tray.main).take();
    } else if (canGoOn()) {
        takeBestWay();
    }
}

void Activity::goBack() {
    const std::function<void()> backward = prompt().backward;
    backward ? backward() : send(intent::Undo{});
}

void Activity::takeBestWay() {
    if (const std::optional<Coins> best = planOf(match()).opening; best && session_.humanToMove()) {
        session_.take(*best);
    } else {
        session_.playByItself();
    }
    publish(Change::Move);
}

void Activity::showMap(bool shown) {
    showsMap_ = shown;
    publish(Change::Notice,
            shown && !canShowMap()
                ? Notice{tr("The map would give the answer away, so it is hidden too.")}
                : Notice{});
}

void Activity::setRunning(bool running) {
    if (std::exchange(running_, running) != running) {
        schedule();
    }
}

QString Activity::hint(bool inFull) const {
    return Hints(game()).text(inFull);
}

Reveals Activity::withHint(Reveals reveals) const {
    if (hints_ > 1) {
        reveals.working = reveals.map = true;
        reveals.winningWay = !rules().forced();
    }
    return reveals;
}

void Activity::publish(Change change, const Notice& notice) {
    notice_ = notice;
    if (change == Change::Move || change == Change::Position) {
        hints_ = 0;
    }
    roundsAside_ = change == Change::Position ? 0 : roundsAside();
    if (change == Change::Move && session_.claimEnd()) {
        gameEnded();
    }
    noteChange(change);
    showsMap_ = showsMap_ && canShowMap();
    prompt_.reset();
    schedule();
    emit changed(change);
}

bool Activity::playsItself() const {
    return rights().testFlag(Right::Take) && playsForcedTurns() && match().legalWays().size() == 1;
}

void Activity::skipForcedTurns() {
    if (playsItself()) {
        session_.playByItself(2 * maxTablePile);
        publish(Change::Move);
    }
}

void Activity::schedule() {
    using std::chrono::milliseconds;
    // Long enough for the last move's coins to land.
    const milliseconds wait = 2 * flightTime(preferences().pace);
    if (!running_ || !rights().testFlag(Right::Take) || session_.paused()) {
        session_.schedule(std::nullopt);
    } else if (playsItself()) {
        // The longer a forced run, the brisker, and then several turns go at once.
        constexpr Count mostSteps = 30;
        const Count turns = timesFits(match().legalWays().front(), match().start());
        session_.schedule(3 * wait / std::clamp<Count>(turns, 6, mostSteps),
                          (turns + mostSteps - 1) / mostSteps);
    } else {
        session_.schedule(game().computerToMove() ? std::optional(wait) : std::nullopt);
    }
}

} // namespace coin
