#include "ui/model/challenge/challenge.h"

#include "ui/model/files/json_values.h"
#include "ui/model/session/game_review.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

Activity::Identity Challenge::identity() const {
    return {"challenge", tr("Challenge"),
            tr("Build a streak against the computer, or play a match with a friend")};
}

Rights Challenge::rights() const {
    if (!run_ || choice_) {
        return {};
    }
    switch (run_->phase) {
    case Phase::Setting: return Right::EditPiles | Right::SetAside;
    case Phase::Choosing: return deciding() ? Right::Take | Right::SetAside : Right::SetAside;
    case Phase::Playing: return Right::Take | Right::SetAside;
    case Phase::Settled: break;
    }
    return Right::Undo | Right::Redo | Right::GoToTurn;
}

bool Challenge::deciding() const {
    return run_ && run_->phase == Phase::Choosing && !run_->isMatch();
}

Reveals Challenge::reveals() const {
    const bool settled = run_ && run_->phase == Phase::Settled;
    return {.winner = settled,
            .working = settled,
            .map = settled && fitsOnMap(match().start()),
            .rounds = true};
}

Count Challenge::best() const {
    return countIn(bestStreaks_, json::keyOf(rules()));
}

QString Challenge::standing() const {
    if (run_->isMatch()) {
        return fill(tr("First to %1 wins the match."), Run::winsForMatch);
    }
    return run_->record ? fill(tr("Streak: %1. A new record!"), run_->streak)
                        : fill(tr("Streak: %1. Best: %2."), run_->streak, best());
}

QString Challenge::review() const {
    Game played = game();
    played.match.goTo(match().recorded());
    const QString name = game().name(run_->chooser);
    if (run_->shown) {
        return tr("The answer was shown, so this game does not count.");
    }
    if (played.match.winner() != run_->chooser) {
        return GameReview::miss(played, run_->chooser);
    }
    return fill(match().winnerAt(0) == run_->chooser
                    ? tr("%1 chose well.")
                    : tr("%1 chose the losing side, and won anyway."),
                name);
}

Prompt Challenge::promptAtTable() const {
    Prompt prompt(*this);
    if (!run_) {
        prompt.tray = {tr("Challenge"), {}, {{tr("Start"), intent::Deal{game()}, Player::Alice}}};
        return prompt;
    }
    const Player chooser = run_->chooser;
    prompt.score = run_->isMatch() ? std::optional(run_->score) : std::nullopt;
    prompt.aside = Offer{tr("Coins and opponent"), intent::OpenSetUp{identity().id}};
    switch (run_->phase) {
    case Phase::Setting:
        prompt.actor = other(chooser);
        prompt.banner = {fill(tr("%1 sets the piles"), game().name(other(chooser))), standing()};
        prompt.tray = {
            .title = tr("Set the piles"),
            .detail = match().over()
                          ? tr("The piles need enough for one turn.")
                          : fill(tr("Then %1 chooses who starts."), game().name(chooser)),
            .buttons = {{tr("Ready"), intent::Submit{}, other(chooser), !match().over()}},
            .main = 0};
        break;
    case Phase::Choosing:
        if (deciding()) {
            prompt.banner = {standing()};
            prompt.askForOpening(*this);
        } else {
            prompt.banner = {fill(tr("%1 chooses who starts"), game().name(chooser)), standing()};
            prompt.askWhoStarts(game(), chooser);
        }
        prompt.next = intent::ShowAnswer{};
        break;
    case Phase::Playing:
        prompt.banner.detail = standing();
        if (session_.humanToMove() && !playsItself()) {
            prompt.next = intent::ShowAnswer{};
        }
        break;
    case Phase::Settled: sayResult(prompt);
    }
    return prompt;
}

void Challenge::sayResult(Prompt& prompt) const {
    const std::optional<Player> champion = run_->matchWinner();
    const QString next =
        run_->isMatch() ? (champion ? tr("New match") : tr("Next game")) : tr("New deal");
    prompt.stress(review());
    prompt.tray = {.title = run_->record ? tr("New record!") : tr("Game over"),
                   .detail = run_->record ? fill(tr("Streak: %1. Best: %2."), run_->streak, best())
                                          : standing(),
                   .buttons = {{next, intent::DealAgain{}, match().winnerAt(match().recorded())}},
                   .main = 0};
    if (!match().over()) {
        prompt.actor.reset();
        prompt.tray.title = tr("Looking back");
    } else if (champion) {
        const QString score =
            fill(tr("%1 games to %2"), run_->score[*champion], run_->score[other(*champion)]);
        prompt.banner = {fill(tr("%1 wins the match"), game().name(*champion)), score, champion,
                         true};
        prompt.tray.title = tr("Match over");
        prompt.tray.detail.clear();
    }
}

void Challenge::enter(const Game& onTable) {
    if (!run_) {
        Game classic;
        classic.nameAfter(onTable, Player::Alice);
        on(intent::Deal{classic});
    }
}

/// The human who faces the computer sits in Alice's seat.
SetUp Challenge::setUp() const {
    Game seated{match()};
    seated.nameAfter(game(), Player::Alice);
    return SetUp(game().isBetweenFriends() ? game() : seated);
}

void Challenge::perform(const Intent& intent) {
    std::visit([this](const auto& each) { this->on(each); }, intent);
}

void Challenge::on(const intent::Deal& deal) {
    const Game& game = deal.game;
    choice_.reset();
    if (run_) {
        waiting_.insert_or_assign(run_->key(), *run_);
    }
    const auto found = waiting_.extract(Run::keyOf(game));
    if (!found) {
        dealFor({.game = game, .chooser = game.isBetweenFriends() ? Player::Bob : Player::Alice});
        return;
    }
    Run& run = found.mapped();
    if (!run.isMatch()) {
        run.game.nameAfter(game, run.chooser);
    }
    run_ = run;
    run.phase == Phase::Settled ? on(intent::DealAgain{}) : show(run);
}

void Challenge::show(const Run& run) {
    run_ = run;
    session_.lay(run.game);
    if (run.phase == Phase::Playing && match().over()) {
        gameEnded();
    }
    publish(Change::Position);
}

void Challenge::dealFor(Run run) {
    const Rules dealtFor = run.game.match.rules();
    run.game.match =
        Match(dealtFor, dealer_.deal(dealtFor, run.turnsToDeal(), std::nullopt, session_.random()),
              run.isMatch() ? Player::Alice : run.chooser);
    run.phase = run.isMatch() ? Phase::Setting : Phase::Choosing;
    run.record = run.shown = false;
    ++run.deals;
    show(run);
}

/// A clicker cannot choose, so it shows what wins.
void Challenge::on(intent::ShowAnswer /*answer*/) {
    const Player chooser = run_->chooser;
    // A game that is lost already still counts, and so does a match's once it is under way.
    run_->shown = run_->shown || run_->phase == Phase::Choosing ||
                  (!run_->isMatch() && match().winner() == chooser);
    const bool startWins = match().winner() == match().mover();
    if (run_->phase == Phase::Playing || (deciding() && startWins)) {
        on(intent::TakeBestWay{});
    } else {
        on(intent::LetStart{startWins ? chooser : other(chooser)});
    }
}

void Challenge::on(intent::LetStart start) {
    Run run = *run_;
    run.game = game().restarted(start.first);
    run.phase = Phase::Playing;
    show(run);
}

void Challenge::on(intent::Submit /*ready*/) {
    run_->phase = Phase::Choosing;
    show(*run_);
}

void Challenge::on(intent::DealAgain /*again*/) {
    Run run = *run_;
    run.chooser = run.isMatch() ? other(run.chooser) : run.chooser;
    run.score = run.matchWinner() ? PerPlayer<Count>{} : run.score;
    dealFor(run);
}

void Challenge::gameEnded() {
    Run& run = *run_;
    run.phase = Phase::Settled;
    if (run.shown) {
        return;
    }
    if (run.isMatch()) {
        ++run.score[match().winner()];
        return;
    }
    run.streak = match().winner() == run.chooser ? run.streak + 1 : 0;
    run.record = run.streak > best();
    if (run.record) {
        bestStreaks_[json::keyOf(rules())] = qint64{run.streak};
    }
}

void Challenge::noteChange(Change /*change*/) {
    if (run_) {
        run_->game = game();
        run_->phase = deciding() && match().recorded() > 0 ? Phase::Playing : run_->phase;
    }
}

Memory Challenge::memory() const {
    Memory memory{.bests = bestStreaks_};
    for (const auto& each : waiting_) {
        memory.recent.append(each.second.toJson());
    }
    if (run_) {
        memory.place = {{"current", run_->kind()}};
        memory.recent.append(run_->toJson());
    }
    return memory;
}

void Challenge::learn(const Memory& stored) {
    for (const QString& key : stored.bests.keys()) {
        bestStreaks_[key] = std::max(countIn(bestStreaks_, key), countIn(stored.bests, key));
    }
    for (const auto& value : stored.recent) {
        const std::optional<Run> run = Run::from(value.toObject());
        if (run && run_ && run->key() == run_->key()) {
            if (run->progress() > run_->progress()) {
                show(*run);
            }
        } else if (run && (!waiting_.contains(run->key()) ||
                           run->progress() > waiting_[run->key()].progress())) {
            waiting_.insert_or_assign(run->key(), *run);
        }
    }
}

bool Challenge::restore(const Memory& memory) {
    bestStreaks_ = memory.bests;
    choice_.reset();
    waiting_.clear();
    run_.reset();
    bool whole = true;
    QString inView; // The run in view is stored after the others of its kind.
    for (const auto& value : memory.recent) {
        // Where two windows have each left this run, the one that has come further stands.
        const std::optional<Run> run = Run::from(value.toObject());
        whole = whole && run;
        if (run && (!waiting_.contains(run->key()) ||
                    waiting_[run->key()].progress() <= run->progress())) {
            waiting_.insert_or_assign(run->key(), *run);
        }
        inView = run && run->kind() == memory.place["current"].toString() ? run->key() : inView;
    }
    if (const auto current = waiting_.extract(inView)) {
        show(current.mapped());
    } else {
        session_.lay({});
        publish(Change::Position);
    }
    return whole;
}

} // namespace coin
