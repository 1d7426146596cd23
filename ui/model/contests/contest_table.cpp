#include "ui/model/contests/contest_table.h"

#include "ui/model/session/game_review.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

ContestTable::ContestTable(Identity identity, std::unique_ptr<const Format> format,
                           Settings& settings, Players& players, std::uint64_t seed)
    : Activity(identity, settings, players, seed), format_(std::move(format)) {
    sitDown();
}

Screen ContestTable::screen() const {
    return contest_.finaleWaits && !resultScreen_.givesWayToGame() ? Screen::Finale : Screen::Table;
}

Rights ContestTable::ownRights() const {
    if (contest_.phase == Phase::Settled) {
        return Right::Undo | Right::Redo | Right::GoToTurn;
    }
    Rights rights = Right::Take | Right::SetAside;
    return rights.setFlag(Right::SkipForced, skipsThisTurn());
}

Reveals ContestTable::reveals() const {
    const bool settled = contest_.phase == Phase::Settled;
    return {.winner = settled || (rules().forced() && !deciding()),
            .working = settled,
            .map = settled && fitsOnMap(match().start()),
            .rounds = true,
            .newIdea = format().bringsIdea(contest_)};
}

Player ContestTable::gameWinner() const {
    return contest_.shown ? other(format().decider(contest_)) : match().winner();
}

/// Forced turns play themselves. The exception is the winner's last turn, in a game that leads to
/// the result screen.
bool ContestTable::skipsThisTurn() const {
    const Ways legal = match().legalWays();
    if (deciding() || legal.size() != 1) {
        return false;
    }
    const bool winnersLastTurn = timesFits(legal.front(), match().piles()) <= 2 &&
                                 session().humanToMove() && match().mover() == gameWinner();
    if (!winnersLastTurn) {
        return true;
    }
    Contest after = contest_;
    format().settle(after, gameWinner(), players());
    return !after.finaleWaits;
}

void ContestTable::perform(const Intent& intent) {
    std::visit([this](const auto& each) { this->on(each); }, intent);
}

void ContestTable::on(intent::DealAgain /*again*/) {
    Q_ASSERT_X(!format().isOver(contest_), "ContestTable", "a result screen offers to start over");
    lay(format().withNextGame(contest_));
    publish(Change::Position);
}

void ContestTable::on(intent::StartOver over) {
    lay(format().startedOver(contest_, over.firstStage));
    publish(Change::Position);
}

void ContestTable::on(intent::LetStart start) {
    Contest next = contest_;
    next.match = game().restarted(start.first).match;
    next.phase = Phase::Playing;
    lay(next);
    publish(Change::Position);
}

/// A clicker cannot choose, so it shows what wins.
void ContestTable::on(intent::ShowAnswer /*answer*/) {
    const bool forced = !deciding() && match().legalWays().size() == 1;
    if (match().mover() == format().decider(contest_) && !forced) {
        contest_.shown = true;
    }
    if (deciding() && (match().winner() != match().mover() || match().over())) {
        on(intent::LetStart{match().winner()});
    } else {
        on(intent::TakeBestWay{});
    }
}

void ContestTable::gameEnded() {
    settle();
    resultScreen_.waitForLanding(preferences().pace);
}

void ContestTable::settle() {
    Q_ASSERT_X(contest_.phase != Phase::Settled, "ContestTable", "a game is settled only once");
    format().settle(contest_, gameWinner(), players());
}

void ContestTable::lay(const Contest& contest) {
    contest_ = contest;
    contest_.finaleWaits = contest.finaleWaits || format().isOver(contest);
    liveSession().lay({contest.match, players().seated(format().seats())});
    if (contest.phase == Phase::Playing && match().over()) {
        settle();
    }
}

/// Looking back through a finished game changes nothing that is stored.
void ContestTable::noteChange(Change /*change*/) {
    resultScreen_.follow(contest_.finaleWaits);
    contest_.match = match();
    contest_.match.goTo(match().recorded());
    if (deciding() && match().recorded() > 0) {
        contest_.phase = Phase::Playing;
    }
    if (contest_ != kept_) {
        ++contest_.step;
        kept_ = contest_;
        format().keep(contest_, players());
    }
}

void ContestTable::sitDown() {
    constexpr Count seeds = 1'000'000'000;
    seated_ = format().contestants(players());
    const std::optional<Contest> begun = format().keptBy(players());
    // A first contest is not stored until it is played, so looking at it leaves nothing behind.
    kept_ = begun ? *begun : format().withNextGame({.seed = liveSession().random().below(seeds)});
    lay(kept_);
}

void ContestTable::followPlayers() {
    for (PlayerId& id : seated_) {
        id = players().roster().resolve(id).value_or(PlayerId());
    }
    const std::optional<Contest> stored = format().keptBy(players());
    const bool wasCleared = !stored && kept_.step > 0;
    if (seated_ != format().contestants(players()) || wasCleared) {
        sitDown();
        publish(Change::Position);
    } else if (stored && stored != kept_) {
        sitDown();
        tellMovedOn(format().wordsForMovedOn());
    } else {
        liveSession().setSeats(players().seated(format().seats()));
    }
}

Prompt ContestTable::makePrompt() const {
    if (screen() == Screen::Finale) {
        Prompt prompt;
        prompt.tray = {.title = {},
                       .buttons = {{tr("See the last game"), intent::LookBack{true}}},
                       .guarded = true};
        format().sayFinale(contest_, game(), players(), prompt);
        prompt.back = intent::LookBack{true};
        return prompt;
    }
    Prompt prompt(*this, format().decider(contest_));
    const Prompt::Banner prediction = prompt.banner;
    format().sayStanding(contest_, game(), players(), prompt);
    if (reveals().winner) {
        prompt.banner = prediction;
    }
    if (contest_.phase == Phase::Settled) {
        sayResult(prompt);
        return prompt;
    }
    if (deciding()) {
        prompt.askForOpening(*this);
    } else {
        prompt.tray.keepsPlace = prompt.tray.showsWays && !rules().forced();
    }
    if (deciding() || (session().humanToMove() && !playsItself())) {
        prompt.next = nextInGame();
    }
    return prompt;
}

/// Only the decider pays for an answer, so the other friend gets none while the point is open.
Intent ContestTable::nextInGame() const {
    const Player mover = match().mover();
    const bool otherFriendChooses =
        !deciding() && mover != format().decider(contest_) && match().legalWays().size() > 1;
    if (otherFriendChooses && !contest_.shown) {
        return Notice{fill(tr("Next cannot choose for %1. Click a way, or press its number."),
                           game().name(mover))};
    }
    return intent::ShowAnswer{};
}

void ContestTable::sayResult(Prompt& prompt) const {
    const Player decider = format().decider(contest_);
    if (match().over() && contest_.shown) {
        // The moves on the table won, but they were not the decider's own.
        const Player winner = other(decider);
        prompt.banner = {.headline = fill(tr("This game goes to %1"), game().name(winner)),
                         .winner = winner,
                         .decided = true};
        prompt.actor = winner;
        if (aid() != Aid::Why || rules().forced()) {
            prompt.note = Note{
                tr("The answer was shown"),
                fill(tr("Next showed the answer, so the game goes to %1."), game().name(winner))};
        }
    } else if (match().over() && match().played() == 0) {
        prompt.note = GameReview(game(), decider, true).turningPoint();
    }
    prompt.tray = {.title = {}, .main = 0, .guarded = true};
    format().sayResult(contest_, game(), prompt.tray);
    if (contest_.finaleWaits) {
        prompt.offerFinale();
    }
    if (!match().over()) {
        prompt.actor.reset();
        prompt.tray.title = tr("Looking back");
    }
}

bool ContestTable::restore(const Memory& /*memory*/) {
    sitDown();
    publish(Change::Position);
    return true;
}

} // namespace coin
