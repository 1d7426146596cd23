#include "ui/model/challenge/challenge.h"

#include "ui/model/storage/json_values.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

Activity::Label Challenge::label() const {
    return {
        "challenge", tr("Challenge"),
        tr("Choose who starts: build a streak against the computer, or play a match with a friend"),
        "M6 21 L6 4 L20 4 L16.5 8.5 L20 13 L7 13 L7 21 Z"};
}

Rights Challenge::rights() const {
    switch (run_ ? run_->phase : Phase::Choosing) {
    case Phase::Setting: return Right::EditPiles;
    case Phase::Playing: return Right::Take;
    case Phase::Settled: return Right::Undo | Right::Redo | Right::GoToTurn;
    case Phase::Choosing: break;
    }
    return {};
}

Reveals Challenge::reveals() const {
    const bool settled = run_ && run_->phase == Phase::Settled;
    return {.winner = settled, .working = settled, .map = settled};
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
    const bool choseWell = match().winnerAt(0) == run_->chooser;
    if (played.match.winner() == run_->chooser) {
        return fill(choseWell ? tr("%1 chose well.")
                              : tr("%1 chose the losing side, and won anyway."),
                    name);
    }
    if (const std::optional<Count> turn = played.match.losingTurn(); turn && choseWell) {
        return Sentences::join(
            {fill(tr("%1 chose well."), name), Sentences::mistake(played, *turn)});
    }
    return Sentences::join(
        {fill(tr("%1 chose wrongly."), name), Sentences::whoShouldStart(match())});
}

Prompt Challenge::makePrompt() {
    Prompt prompt(*this);
    if (!run_) {
        prompt.tray = {
            tr("Challenge"), {}, {{tr("Start"), [this] { enter(game()); }, Player::Alice}}};
        return prompt;
    }
    const Player chooser = run_->chooser;
    prompt.score = run_->isMatch() ? std::optional(run_->score) : std::nullopt;
    prompt.aside = waitingStreak();
    switch (run_->phase) {
    case Phase::Setting:
        prompt.actor = other(chooser);
        prompt.banner = {fill(tr("%1 sets the piles"), game().name(other(chooser))), standing()};
        prompt.tray = {.title = tr("Set the piles"),
                       .detail = fill(tr("Then %1 chooses who starts."), game().name(chooser)),
                       .buttons = {{tr("Ready"), [this] { goOn(); }, other(chooser)}},
                       .main = 0};
        break;
    case Phase::Choosing:
        prompt.banner = {fill(tr("%1 chooses who starts"), game().name(chooser)), standing()};
        prompt.askWhoStarts(game(), chooser, [this](Player first) { chooseStarter(first); });
        break;
    case Phase::Playing: prompt.banner.detail = standing(); break;
    case Phase::Settled: sayResult(prompt);
    }
    return prompt;
}

void Challenge::sayResult(Prompt& prompt) {
    const std::optional<Player> champion = run_->matchWinner();
    const QString next =
        run_->isMatch() ? (champion ? tr("New match") : tr("Next game")) : tr("Next challenge");
    prompt.caption = review();
    prompt.stressesCaption = true;
    prompt.tray = {.title = run_->record ? tr("New record!") : tr("Game over"),
                   .detail = run_->record ? fill(tr("Streak: %1. Best: %2."), run_->streak, best())
                                          : standing(),
                   .buttons = {{next, [this] { goOn(); }, match().winnerAt(match().recorded())}},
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

/// The coins on Play's table choose the run, so a streak with other coins needs a way back.
std::optional<Offer> Challenge::waitingStreak() {
    const auto longest =
        std::ranges::max_element(waiting_, {}, [](const auto& each) { return each.second.streak; });
    if (longest == waiting_.end() || longest->second.streak == 0 || run_->streak > 0 ||
        run_->phase > Phase::Choosing) {
        return std::nullopt;
    }
    return Offer{fill(tr("Back to your streak of %1"), longest->second.streak),
                 [this, game = longest->second.game] { turnTo(game, false); }};
}

void Challenge::enter(const Game& onTable) {
    // A run that the player chose stays in view until the coins or the players on the table change.
    if (run_ && cameFrom_ == Run::keyOf(onTable, onTable.isBetweenFriends())) {
        show(run_->named(onTable));
    } else {
        challenge(onTable, onTable.isBetweenFriends());
    }
}

void Challenge::challenge(const Game& onTable, bool friends) {
    cameFrom_ = Run::keyOf(onTable, onTable.isBetweenFriends());
    turnTo(onTable, friends);
}

void Challenge::turnTo(const Game& onTable, bool friends) {
    if (run_) {
        waiting_.insert_or_assign(run_->key(), *run_);
    }
    if (const auto found = waiting_.extract(Run::keyOf(onTable, friends))) {
        show(found.mapped().named(onTable));
        return;
    }
    Run run{.game = {Match(onTable.match.rules(), {}), onTable.seats},
            .chooser = friends ? Player::Bob : onTable.challenger()};
    run.game.seats[run.chooser].computer.reset();
    run.game.seats[other(run.chooser)].computer =
        friends ? std::nullopt : std::optional(Level::Perfect);
    deal(run.named(onTable));
}

void Challenge::show(const Run& run) {
    run_ = run;
    session_.lay(run.game);
    if (run.phase == Phase::Playing && match().over()) {
        gameEnded();
    }
    publish(Change::Position);
}

void Challenge::deal(Run run) {
    const Rules dealtFor = run.game.match.rules();
    run.game.match =
        Match(dealtFor, dealer_.deal(dealtFor, run.turnsToDeal(), std::nullopt, session_.random()));
    run.phase = run.isMatch() ? Phase::Setting : Phase::Choosing;
    run.record = false;
    show(run);
}

void Challenge::chooseStarter(Player first) {
    Run run = *run_;
    run.game = game().restarted(first);
    run.phase = Phase::Playing;
    show(run);
}

void Challenge::goOn() {
    Run run = *run_;
    if (run.phase == Phase::Setting) {
        run.phase = Phase::Choosing;
        show(run);
        return;
    }
    run.chooser = run.isMatch() ? other(run.chooser) : run.chooser;
    run.score = run.matchWinner() ? PerPlayer<Count>{} : run.score;
    deal(run);
}

void Challenge::gameEnded() {
    Run& run = *run_;
    run.phase = Phase::Settled;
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
    }
}

Memory Challenge::memory() const {
    Memory memory{.records = bestStreaks_};
    for (const auto& each : waiting_) {
        memory.list.append(each.second.toJson());
    }
    if (run_) {
        memory.state = {{"current", run_->kind()}, {"cameFrom", cameFrom_}};
        memory.list.append(run_->toJson());
    }
    return memory;
}

void Challenge::restore(const Memory& memory) {
    bestStreaks_ = memory.records;
    cameFrom_ = memory.state["cameFrom"].toString();
    waiting_.clear();
    run_.reset();
    QString inView; // The run in view is stored after the others of its kind.
    for (const auto& value : memory.list) {
        // Where two windows have each left this run, the one that has come further stands.
        const std::optional<Run> run = Run::from(value.toObject());
        if (run && (!waiting_.contains(run->key()) || waiting_[run->key()].wins() <= run->wins())) {
            waiting_.insert_or_assign(run->key(), *run);
        }
        inView = run && run->kind() == memory.state["current"].toString() ? run->key() : inView;
    }
    if (const auto current = waiting_.extract(inView)) {
        show(current.mapped());
    } else {
        session_.lay({});
        publish(Change::Position);
    }
}

} // namespace coin
