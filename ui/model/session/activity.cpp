#include "ui/model/session/activity.h"

#include "ui/model/text/explanation.h"
#include "ui/model/text/hints.h"
#include "ui/model/text/sentences.h"

namespace coin {

Activity::Activity(Settings& settings, Players& players, std::uint64_t seed)
    : // A warning stays up until the player has done something since.
      session_(seed, this, [this] { publish(Change::Move, notice_.warns ? notice_ : Notice{}); }),
      settings_(settings), players_(players) {
    connect(&settings_, &Settings::changed, this, [this] { publish(Change::Other); });
    connect(&players_, &Players::changed, this, [this] {
        followPlayers();
        publish(Change::Other, Notice(notice_));
    });
    finaleTimer_.setSingleShot(true);
    finaleTimer_.callOnTimeout([this] { on(intent::LookBack{false}); });
}

Screen Activity::screen() const {
    if (choosing_) {
        return Screen::Chooser;
    }
    const Screen own = ownScreen();
    return own == Screen::Table && finaleWaits() && !looksBack_ ? Screen::Finale : own;
}

Rights Activity::rights() const {
    const Screen shown = screen();
    return shown == Screen::Table || shown == Screen::Lesson ? ownRights() : Rights();
}

void Activity::enter() {
    offering_.reset();
    guardNewButtons();
}

const Prompt& Activity::prompt() const {
    if (prompt_ == nullptr) {
        Prompt made = choosing_ ? Prompt() : makePrompt();
        if (choosing_) {
            made.back = intent::ChoosePlayer{};
        }
        if (!made.next && made.tray.main) {
            const Offer& main = made.tray.buttons.at(*made.tray.main);
            made.next = main.enabled ? main.intent : std::nullopt;
        } else if (!made.next && rights().testFlag(Right::Take) && !match().over() && atTable()) {
            made.next = intent::TakeBestWay{};
        }
        if (!made.back && allows(Right::Undo)) {
            made.back = intent::Undo{};
        }
        prompt_ = std::make_shared<const Prompt>(std::move(made));
    }
    return *prompt_;
}

bool Activity::allows(Right right) const {
    if (!rights().testFlag(right == Right::TakeOnlyWay ? Right::Take : right)) {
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
    return std::visit(
        [&]<typename Kind>(const Kind& /*kind*/) {
            if constexpr (requires { Kind::needs; }) {
                return Kind::needs == Right::Offered ? prompt().offers(intent)
                                                     : allows(Kind::needs);
            } else if constexpr (std::is_same_v<Kind, intent::Next>) {
                return prompt().next.has_value();
            } else {
                return !std::is_same_v<Kind, intent::Back> || prompt().back.has_value();
            }
        },
        intent);
}

void Activity::send(const Intent& intent) {
    const auto offering = prompt_; // It may hold the intent, and the change replaces it.
    if (allows(intent) && pressCounts(intent)) {
        perform(intent);
    }
}

bool Activity::pressCounts(const Intent& intent) {
    const bool playsOn = std::visit(
        []<typename Kind>(const Kind& /*kind*/) {
            if constexpr (requires { Kind::needs; }) {
                return Kind::needs == Right::Take || Kind::needs == Right::TakeOnlyWay ||
                       Kind::needs == Right::Hint;
            } else {
                return false;
            }
        },
        intent);
    if ((!playsOn && !prompt().offers(intent)) ||
        (screen() != Screen::Table && screen() != Screen::Finale)) {
        return true;
    }
    const auto before = std::pair(timesMovedOn_, players_.idOf());
    players_.lookForNews();
    const bool unchanged = before == std::pair(timesMovedOn_, players_.idOf());
    // These decide nothing, and lose no result.
    const bool harmless = std::holds_alternative<intent::Pick>(intent) ||
                          std::holds_alternative<intent::PutBack>(intent) ||
                          std::holds_alternative<intent::AddCoins>(intent) ||
                          std::holds_alternative<intent::Hint>(intent) ||
                          std::holds_alternative<intent::Undo>(intent) ||
                          std::holds_alternative<intent::GoHome>(intent);
    return unchanged && (harmless || guard_.hasExpired());
}

void Activity::guardNewButtons() {
    if (settings_.pressDelay.count() == 0) {
        return;
    }
    const Offering now{screen(), match().start(), match().played(), prompt().tray.guarded};
    if (std::exchange(offering_, now) != now) {
        guard_.setRemainingTime(now.guarded ? settings_.pressDelay : std::chrono::milliseconds(0));
    }
}

void Activity::tellMovedOn(const QString& why) {
    ++timesMovedOn_;
    publish(Change::Position, {why, true});
    guard_.setRemainingTime(settings_.pressDelay);
}

void Activity::on(intent::AskWhoPlays ask) {
    on(intent::SkipToEnd{}); // Its result belongs to the player who is leaving.
    choosing_ = {ask.role};
    players_.lookForNews();
    publish(Change::Other);
}

void Activity::on(const intent::ChoosePlayer& choose) {
    const std::optional<Choosing> asked = std::exchange(choosing_, std::nullopt);
    if (asked && choose.id) {
        players_.choose(*choose.id, asked->role);
        playerChosen();
    }
    publish(Change::Other);
}

void Activity::on(intent::LookBack look) {
    finaleTimer_.stop();
    looksBack_ = look.atGame;
    publish(Change::Other);
}

void Activity::on(intent::Pick pick) {
    const Coins hand = session_.hand() + oneOf(pick.pile);
    if (session_.take(hand)) {
        publish(Change::Move);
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

void Activity::on(intent::SetPiles edit) {
    if (edit.piles == match().piles() || !fits({}, edit.piles) ||
        !fits(edit.piles, {maxTablePile, maxTablePile})) {
        return;
    }
    const bool midGame = match().recorded() > 0 && !match().over();
    session_.setPiles(edit.piles, edit.amends);
    Notice notice = edit.amends && match().recorded() == 0 && !notice_.warns ? notice_ : Notice{};
    if (midGame && allows(Right::Undo)) {
        notice = {tr("A game that is changed midway does not score. Undo brings your game back.")};
    }
    publish(Change::Position, notice);
}

void Activity::on(intent::SetAside aside) {
    roundsAside_ = std::max<Count>(aside.rounds, 0);
    // A hint stays up while it is followed.
    publish(Change::Aside, notice_.warns ? Notice{} : Notice(notice_));
}

void Activity::on(intent::Hint /*hint*/) {
    session_.hold({});
    ++hints_;
    publish(Change::Other, {hint(hints_ > 1)});
}

Count Activity::roundsAside() const {
    return std::min(allows(Right::SetAside) ? roundsAside_ : reveals().aside,
                    timesFits(rules().round(), match().piles() - session_.hand()));
}

void Activity::on(intent::TakeBestWay /*take*/) {
    if (const std::optional<Coins> best = planOf(match()).opening; best && session_.humanToMove()) {
        session_.take(*best);
    } else {
        session_.playByItself();
    }
    publish(Change::Move);
}

bool Activity::canShow(Aid aid) const {
    return aid == Aid::None || (atTable() && (aid == Aid::Map ? reveals().map : reveals().working));
}

void Activity::on(intent::Show show) {
    aid_ = show.aid;
    publish(Change::Notice,
            {canShow(show.aid) ? QString()
                               : tr("That would give the answer away, so it is hidden too.")});
}

void Activity::setRunning(bool running) {
    if (std::exchange(running_, running) != running) {
        schedule();
    }
}

QString Activity::hint(bool inFull) const {
    return Hints(game(), deciding()).text(inFull);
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
    // Letting the other player start lays the same coins again, and their rounds stay aside.
    const auto table = std::pair(rules(), match().piles());
    const bool sameCoins = std::exchange(published_, table) == table;
    roundsAside_ = change == Change::Position && !sameCoins ? 0 : roundsAside();
    if (change == Change::Move && roundsAside_ > 0 && session_.humanToMove() &&
        rules().ways().within(pilesInView()).empty()) {
        --roundsAside_; // The player needs its coins to pick from.
    }
    if (change == Change::Move && session_.claimEnd()) {
        gameEnded();
        // The last move is seen to land before the result screen comes.
        looksBack_ = preferences().pace != Pace::Instant;
        if (looksBack_) {
            finaleTimer_.start(3 * flightTime(preferences().pace));
        }
    }
    noteChange(change);
    if (!finaleWaits()) {
        looksBack_ = false;
        finaleTimer_.stop();
    }
    aid_ = canShow(aid_) ? aid_ : Aid::None;
    prompt_.reset();
    schedule();
    guardNewButtons();
    emit changed(change);
}

bool Activity::playsItself() const {
    return rights().testFlag(Right::Take) && playsForcedTurns() && match().legalWays().size() == 1;
}

void Activity::on(intent::SkipToEnd /*skip*/) {
    if (!playsItself()) {
        return;
    }
    while (playsForcedTurns() && match().legalWays().size() == 1) {
        session_.playByItself();
    }
    publish(Change::Move);
}

void Activity::schedule() {
    using std::chrono::milliseconds;
    // Long enough for the last move's coins to land or, with no animation, to be seen.
    const Pace pace = preferences().pace;
    const milliseconds wait = 2 * flightTime(pace == Pace::Instant ? Pace::Normal : pace);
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
