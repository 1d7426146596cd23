#include "ui/model/contests/duel.h"

#include "ui/model/contests/duel_deal.h"
#include "ui/model/text/fill.h"

namespace coin {
namespace {

Roster::Pair pairOf(const Players& players) {
    return {players.idOf(), players.idOf(Players::Role::Friend)};
}

} // namespace

Duel::Duel(Settings& settings, Players& players, std::uint64_t seed)
    : Activity(
          {"duel", QT_TRANSLATE_NOOP("coin::Activity", "Duel"),
           QT_TRANSLATE_NOOP("coin::Activity", "Play a friend: say how you win, or call a bluff")},
          settings, players, seed) {
    sitDown();
    connect(&players, &Players::saveEnded, this, [this] {
        if (awaitsSave_) {
            reveal();
        }
    });
}

Screen Duel::screen() const {
    if (duel_.phase == Phase::Idle) {
        return Screen::DuelStart;
    }
    return atResult_ && duel_.isOver() ? Screen::Finale : Screen::Table;
}

bool Duel::showsClaim() const {
    return duel_.phase == Phase::Answering || (duel_.phase == Phase::Playing && awaitsSave_);
}

Rights Duel::ownRights() const {
    if (duel_.phase == Phase::Settled) {
        return Right::Undo | Right::Redo | Right::GoToTurn;
    }
    if (deciding()) {
        return Right::Take | Right::SetAside;
    }
    if (showsClaim()) {
        return Right::SetAside;
    }
    if (duel_.answer == Answer::Believe) {
        return Right::PlayOut;
    }
    return Right::Take | Right::SetAside | Right::SkipForced;
}

Reveals Duel::reveals() const {
    const bool settled = duel_.phase == Phase::Settled;
    return {.winner = settled,
            .working = settled,
            .map = settled && fitsOnMap(match().start()),
            .rounds = true};
}

void Duel::perform(const Intent& intent) {
    std::visit([this](const auto& each) { this->on(each); }, intent);
}

void Duel::chooseKind(DuelState::Kind kind) {
    if (duel_.phase == Phase::Idle) {
        duel_.kind = kind;
        publish(Change::Other);
    }
}

void Duel::deal() {
    duel_.begin(dealNext(duel_, liveSession().random()));
    atResult_ = false;
    keep();
    lay();
    publish(Change::Position);
}

void Duel::on(intent::Rematch /*rematch*/) {
    duel_ = duel_.ended();
    deal();
}

void Duel::on(intent::Take take) {
    Match decided = match();
    if (!deciding()) {
        Activity::on(take);
    } else if (decided.play(take.way)) {
        claim(decided);
    }
}

void Duel::on(intent::LetStart start) {
    if (start.first != duel_.decider()) {
        claim(game().restarted(start.first).match);
    }
}

void Duel::claim(const Match& decided) {
    duel_.match = decided;
    duel_.phase = Phase::Answering;
    keep();
    lay();
    publish(Change::Other);
}

void Duel::on(intent::AnswerClaim reply) {
    duel_.answer = reply.answer;
    duel_.phase = Phase::Playing;
    keep();
    awaitsSave_ = players().isSaving();
    if (awaitsSave_) {
        publish(Change::Notice);
    } else {
        reveal();
    }
}

void Duel::reveal() {
    awaitsSave_ = false;
    if (duel_.phase == Phase::Playing) {
        lay();
        // It may have been another window's answer that was saved, and the notice says so.
        publish(match().played() > 0 ? Change::Move : Change::Position, Notice(notice()));
    }
}

/// Looking back through a finished game changes nothing that is stored.
void Duel::noteChange(Change /*change*/) {
    if (duel_.phase != Phase::Playing || showsClaim()) {
        return;
    }
    duel_.match = match();
    if (match().over()) {
        duel_.settle();
        atResult_ = false;
    }
    if (duel_ != kept_) {
        keep();
    }
}

void Duel::on(intent::LookBack look) {
    atResult_ = !look.atGame;
    publish(Change::Other);
}

void Duel::on(intent::EndDuel end) {
    Notice notice;
    if (end.givesUp && !duel_.isOver()) {
        notice.text = fill(tr("%1 gave up, so %2 has won that duel."), game().name(*end.givesUp),
                           game().name(other(*end.givesUp)));
    }
    duel_ = duel_.ended(end.givesUp);
    keep();
    lay();
    publish(Change::Position, notice);
}

void Duel::on(intent::GoHome /*home*/) {
    if (duel_.isOver()) {
        send(intent::EndDuel{});
    }
}

std::optional<Players::Role> Duel::roleToName() const {
    for (const Players::Role role : {Players::Role::Own, Players::Role::Friend}) {
        if (!askedForNames_ && !kept_ && players().isUnnamed(role)) {
            return role;
        }
    }
    return std::nullopt;
}

/// The first name leads straight on to the second.
void Duel::on(intent::PlayerChosen chosen) {
    using Role = Players::Role;
    const Role second = chosen.role == Role::Own ? Role::Friend : Role::Own;
    const bool asksOn = !askedForNames_ && !kept_ && players().isUnnamed(second);
    askedForNames_ = true;
    // Friends who sit down together want a new duel, and not their last one's result.
    if (screen() == Screen::Finale) {
        on(intent::EndDuel{});
    }
    publish(Change::Other);
    if (asksOn) {
        emit asksWhoPlays(second);
    }
}

void Duel::keep() {
    const std::optional<DuelState> before = std::exchange(kept_, duel_);
    players().edit([seats = seated_, before, next = duel_](Roster& roster) {
        roster.keepDuel(seats, before, next);
    });
}

void Duel::lay() {
    liveSession().lay({showsClaim() ? duel_.dealt() : duel_.match, players().seated({})});
}

void Duel::sitDown() {
    seated_ = pairOf(players());
    kept_ = players().roster().duelOf(seated_);
    duel_ = kept_.value_or(DuelState{});
    atResult_ = true;
    lay();
}

void Duel::followPlayers() {
    const Roster& roster = players().roster();
    seated_ = {roster.resolve(seated_.first).value_or(PlayerId()),
               roster.resolve(seated_.second).value_or(PlayerId())};
    const std::optional<DuelState> stored = roster.duelOf(pairOf(players()));
    if (seated_ != pairOf(players()) || (kept_ && !stored)) {
        const DuelState::Kind kind = duel_.kind;
        sitDown();
        if (duel_.phase == Phase::Idle) {
            duel_.kind = kind;
        }
        publish(Change::Position);
    } else if (stored != kept_) {
        sitDown();
        tellMovedOn(tr("This duel has gone on in another window. Here is where it stands."));
    } else {
        liveSession().setSeats(players().seated({}));
    }
}

bool Duel::restore(const Memory& /*memory*/) {
    askedForNames_ = false;
    sitDown();
    publish(Change::Position);
    return true;
}

} // namespace coin
