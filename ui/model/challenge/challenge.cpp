#include "ui/model/challenge/challenge.h"

namespace coin {

Activity::Identity Challenge::identity() const {
    return {"challenge", tr("Challenge"),
            tr("Climb ten stages against the computer, or play a match with a friend")};
}

Rights Challenge::rights() const {
    if (!run_ || choice_) {
        return {};
    }
    return run_->phase == Phase::Settled ? Right::Undo | Right::Redo | Right::GoToTurn
                                         : Right::Take | Right::SetAside;
}

Reveals Challenge::reveals() const {
    const bool settled = run_ && run_->phase == Phase::Settled;
    return {.winner = settled || (rules().forced() && !deciding()),
            .working = settled,
            .map = settled && fitsOnMap(match().start()),
            .rounds = true};
}

void Challenge::enter(const Game& onTable) {
    table_ = onTable;
    if (!run_) {
        Game alone;
        alone.nameAfter(onTable, Player::Alice);
        turnTo(alone, true);
    }
}

/// The human who faces the computer sits in Alice's seat, and Play's friend is at hand.
SetUp Challenge::setUp() const {
    Game seated{match()};
    seated.nameAfter(table_.isBetweenFriends() ? table_ : game(), Player::Alice);
    SetUp choice(game().isBetweenFriends() ? game() : seated);
    if (table_.isBetweenFriends() && !game().isBetweenFriends()) {
        choice.seats.bob.humanName = table_.seats.bob.name;
    }
    choice.climbs = !run_ || run_->climbs;
    return choice;
}

void Challenge::perform(const Intent& intent) {
    std::visit([this](const auto& each) { this->on(each); }, intent);
}

void Challenge::turnTo(const Game& chosen, bool climbs) {
    constexpr Count seeds = 1'000'000'000;
    Run run{.game = chosen, .climbs = climbs, .seed = session_.random().below(seeds)};
    choice_.reset();
    if (run_) {
        waiting_.insert_or_assign(run_->key(), *run_);
    }
    const auto found = waiting_.extract(run.key());
    run = found ? found.mapped() : run;
    if (!run.isMatch()) {
        run.game.seats = found ? run.game.seats : Game{}.seats;
        run.game.nameAfter(chosen, run.decider());
    }
    if (!found || run.phase == Phase::Settled) {
        run.deal();
    }
    show(run);
}

void Challenge::show(const Run& run) {
    run_ = run;
    session_.lay(run.game);
    if (run.phase == Phase::Playing && match().over()) {
        gameEnded();
    }
    publish(Change::Position);
}

/// A clicker cannot choose, so it shows what wins.
void Challenge::on(intent::ShowAnswer /*answer*/) {
    run_->shown = run_->shown || match().mover() == run_->decider();
    if (deciding() && (match().winner() != match().mover() || match().over())) {
        on(intent::LetStart{match().winner()});
    } else {
        on(intent::TakeBestWay{});
    }
}

void Challenge::on(intent::LetStart start) {
    Run run = *run_;
    run.game = game().restarted(start.first);
    run.phase = Phase::Playing;
    show(run);
}

void Challenge::on(intent::DealAgain /*again*/) {
    Run run = *run_;
    run.deal();
    show(run);
}

void Challenge::gameEnded() {
    Run& run = *run_;
    run.results << (match().winner() == run.decider() && !run.shown);
    run.phase = Phase::Settled;
    if (!run.isMatch() && run.won() > best()) {
        run.record = true;
        bests_[run.key()] = qint64{run.won()};
    }
}

void Challenge::noteChange(Change /*change*/) {
    if (run_) {
        run_->game = game();
        run_->phase = deciding() && match().recorded() > 0 ? Phase::Playing : run_->phase;
    }
}

Memory Challenge::memory() const {
    Memory memory{.bests = bests_};
    for (const auto& each : waiting_) {
        memory.recent.append(each.second.toJson());
    }
    if (run_) {
        memory.place = {{"current", run_->key()}};
        memory.recent.append(run_->toJson());
    }
    return memory;
}

void Challenge::learn(const Memory& stored) {
    for (const QString& key : stored.bests.keys()) {
        bests_[key] = std::max(countIn(bests_, key), countIn(stored.bests, key));
    }
    for (const auto& value : stored.recent) {
        const std::optional<Run> run = Run::from(value.toObject());
        if (run && run_ && run->key() == run_->key()) {
            if (run->progress() > run_->progress()) {
                show(*run);
            }
        } else if (run && (!waiting_.contains(run->key()) ||
                           run->progress() >= waiting_[run->key()].progress())) {
            waiting_.insert_or_assign(run->key(), *run);
        }
    }
}

bool Challenge::restore(const Memory& memory) {
    bests_ = {};
    choice_.reset();
    waiting_.clear();
    run_.reset();
    learn(memory);
    if (const auto current = waiting_.extract(memory.place["current"].toString())) {
        show(current.mapped());
    } else {
        session_.lay({});
        publish(Change::Position);
    }
    return std::all_of(memory.recent.begin(), memory.recent.end(),
                       [](const QJsonValue& run) { return Run::from(run.toObject()).has_value(); });
}

} // namespace coin
