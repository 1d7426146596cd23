#include "ui/session/activity.h"

#include "ui/text/hints.h"
#include "ui/text/sentences.h"

namespace coin {

/// Carries out intents that have been allowed.
struct Activity::Handler {
    Activity& activity;
    Session& table = activity.session_;

    void operator()(intent::Pick pick) const {
        const Coins hand = table.hand() + oneOf(pick.pile);
        if (table.take(hand)) {
            activity.publish(Change::Move);
        } else if (table.hold(hand)) {
            activity.publish(Change::Hand);
        } else {
            activity.tell({Sentences::refusal(table.match(), table.hand(), pick.pile), true});
        }
    }
    void operator()(intent::PutBack putBack) const {
        if (table.hold(table.hand() - putBack.coins)) {
            activity.publish(Change::Hand);
        }
    }
    void operator()(intent::Take take) const {
        if (table.take(take.way)) {
            activity.publish(Change::Move);
        }
    }
    void operator()(intent::TakeOnlyWay /*take*/) const {
        if (const Ways ways = table.waysForHand(); ways.size() == 1) {
            (*this)(intent::Take{ways.front()});
        } else {
            activity.tell(
                {Activity::tr("Several ways fit. Press the number of one, or pick up coins.")});
        }
    }
    void operator()(intent::Pause pause) const {
        table.setPaused(pause.paused);
        activity.publish(Change::Other);
    }
    void operator()(intent::Step /*step*/) const {
        if (table.paused()) {
            table.playByItself();
            activity.publish(Change::Move);
        } else if (!table.game().hasHuman()) {
            (*this)(intent::Pause{true});
        }
    }
    void operator()(intent::Undo /*undo*/) const {
        table.undo();
        activity.publish(Change::Position);
    }
    void operator()(intent::Redo /*redo*/) const {
        table.redo();
        activity.publish(Change::Position);
    }
    void operator()(intent::GoToTurn goTo) const {
        table.goTo(goTo.turn);
        activity.publish(Change::Position);
    }
    void operator()(intent::SetPiles edit) const {
        if (edit.piles == table.match().piles() || !fits({}, edit.piles) ||
            !fits(edit.piles, {maxTablePile, maxTablePile})) {
            return;
        }
        const bool midGame = table.match().recorded() > 0 && !table.match().over();
        table.setPiles(edit.piles, edit.amends);
        Notice notice = edit.amends && table.match().recorded() == 0 && !activity.notice_.warns
                            ? activity.notice_
                            : Notice{};
        if (midGame && activity.allows(Right::Undo)) {
            notice = {Activity::tr("New piles start a new game. Undo brings your game back.")};
        }
        activity.publish(Change::Position, notice);
    }
    void operator()(const intent::SetSeat& change) const {
        table.setSeat(change.player, change.seat);
        activity.publish(Change::Other);
    }
    void operator()(intent::Restart restart) const {
        table.start(table.game().restarted(restart.first));
        activity.publish(Change::Position);
    }
    void operator()(intent::Hint /*hint*/) const {
        table.hold({});
        ++activity.hints_;
        activity.publish(Change::Other, {activity.hint(activity.hints_ > 1)});
    }
};

Activity::Activity(Setup setup)
    : settings_(setup.settings),
      // A warning stays up until the player has done something since.
      session_(setup.seed, [this] { publish(Change::Move, notice_.warns ? notice_ : Notice{}); }) {
    connect(&settings_, &Settings::changed, this, [this] { publish(Change::Other); });
}

const Prompt& Activity::prompt() {
    if (!prompt_) {
        prompt_ = makePrompt();
    }
    return *prompt_;
}

bool Activity::allows(Right right) const {
    if (!grants(right == Right::TakeOnlyWay ? Right::Take : right)) {
        return false;
    }
    switch (right) {
    case Right::TakeOnlyWay: return session_.humanToMove() && reveals().ways;
    case Right::Take:
    case Right::Hint: return session_.humanToMove();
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

void Activity::setRunning(bool running) {
    if (std::exchange(running_, running) != running) {
        schedule();
    }
}

QString Activity::hint(bool inFull) const {
    return inFull ? Hints::answer(game()) : Hints::nudge(game());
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
    if (change == Change::Move && session_.claimEnd()) {
        gameEnded();
    }
    noteChange(change);
    prompt_.reset();
    schedule();
    emit changed(change);
}

void Activity::schedule() {
    const bool forced = playsForcedTurns() && match().legalWays().size() == 1;
    if (!running_ || !grants(Right::Take) || session_.paused() ||
        !(forced || game().computerToMove())) {
        session_.schedule(std::nullopt);
        return;
    }
    // Long enough for the last move's coins to land. The longer a forced run, the brisker: any
    // such game plays out in a few seconds.
    const std::chrono::milliseconds wait = 2 * flightTime(preferences().pace);
    session_.schedule(forced ? wait / (2 + timesFits(rules().round(), match().start()) / 2) : wait);
}

} // namespace coin
