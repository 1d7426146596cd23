#include "ui/model/contests/climb.h"

#include "ui/model/contests/stage.h"

namespace coin {

Climb::Climb(Settings& settings, Players& players, std::uint64_t seed)
    : Activity({"climb", QT_TRANSLATE_NOOP("coin::Activity", "Climb"),
                QT_TRANSLATE_NOOP("coin::Activity",
                                  "Climb ten stages against the computer, with three lives")},
               settings, players, seed) {
    sitDown();
}

ClimbState Climb::withNextGame(ClimbState climb) {
    // Primes, so that no two climbs or games share a draw of coins or of piles.
    constexpr Count drawsInClimb = 17;
    constexpr Count climbsInSeed = 1'000'003;
    constexpr Count gamesInClimb = 1009;
    climb.phase = Phase::Deciding;
    climb.shown = false;
    climb.finaleWaits = false;
    const Stage& stage = Stage::at(climb.stage());
    // Past the top, each pass through the kinds of stage has new coins of its own.
    const Count pastTop = climb.stage() - Stage::count;
    const Count draw = pastTop < 0 ? 0 : 1 + pastTop / Stage::kindsPastTop;
    const Rules rules = stage.rulesFor(climb.seed + climb.number * drawsInClimb + draw);
    const Count climbSeed = climb.seed * climbsInSeed + climb.number;
    Random random(static_cast<std::uint64_t>(climbSeed * gamesInClimb + climb.gameIndex()));
    climb.match = Match(rules, stage.deal(rules, climb.match.start(), random), ClimbState::climber);
    return climb;
}

Screen Climb::screen() const {
    return climb_.finaleWaits && !resultScreen_.givesWayToGame() ? Screen::Finale : Screen::Table;
}

Rights Climb::ownRights() const {
    if (climb_.phase == Phase::Settled) {
        return Right::Undo | Right::Redo | Right::GoToTurn;
    }
    Rights rights = Right::Take | Right::SetAside;
    return rights.setFlag(Right::SkipForced, skipsThisTurn());
}

Reveals Climb::reveals() const {
    const bool isSettled = climb_.phase == Phase::Settled;
    return {.winner = isSettled || (rules().forced() && !deciding()),
            .working = isSettled,
            .map = isSettled && fitsOnMap(match().start()),
            .rounds = true,
            .newIdea = Stage::at(climb_.stage()).bringsIdea};
}

ClimbState Climb::settled() const {
    Q_ASSERT_X(climb_.phase != Phase::Settled, "Climb", "a game is settled only once");
    ClimbState after = climb_;
    after.winners << (climb_.shown ? other(ClimbState::climber) : match().winner());
    after.phase = Phase::Settled;
    after.finaleWaits = after.isOver() || after.stageJustWon() == Stage::count;
    after.setsRecord = after.setsRecord || after.stageJustWon() > players().record().bestClimb;
    return after;
}

/// Forced turns play themselves. The exception is the player's last turn, in a game that takes them
/// to the top.
bool Climb::skipsThisTurn() const {
    const Ways legal = match().legalWays();
    if (deciding() || legal.size() != 1) {
        return false;
    }
    const bool lastTurn = timesFits(legal.front(), match().piles()) <= 2 && session().humanToMove();
    return !lastTurn || settled().stageJustWon() != Stage::count;
}

void Climb::perform(const Intent& intent) {
    std::visit([this](const auto& each) { this->on(each); }, intent);
}

void Climb::on(intent::DealAgain /*again*/) {
    Q_ASSERT_X(!climb_.isOver(), "Climb", "a result screen offers to start over");
    lay(withNextGame(climb_));
    publish(Change::Position);
}

void Climb::on(intent::StartOver over) {
    lay(withNextGame({.match = climb_.match,
                      .firstStage = over.firstStage,
                      .seed = climb_.seed,
                      .number = climb_.number + 1,
                      .step = climb_.step}));
    publish(Change::Position);
}

void Climb::on(intent::LetStart start) {
    ClimbState next = climb_;
    next.match = game().restarted(start.first).match;
    next.phase = Phase::Playing;
    lay(next);
    publish(Change::Position);
}

/// A clicker cannot choose, so it shows what wins.
void Climb::on(intent::ShowAnswer /*answer*/) {
    const bool forced = !deciding() && match().legalWays().size() == 1;
    if (match().mover() == ClimbState::climber && !forced) {
        climb_.shown = true;
    }
    if (deciding() && (match().winner() != match().mover() || match().over())) {
        on(intent::LetStart{match().winner()});
    } else {
        on(intent::TakeBestWay{});
    }
}

void Climb::gameEnded() {
    climb_ = settled();
    resultScreen_.waitForLanding(preferences().pace);
}

PerPlayer<Seat> Climb::seats() const {
    return players().seated({.bob = {.name = {}, .computer = Level::Perfect}});
}

void Climb::lay(const ClimbState& climb) {
    climb_ = climb;
    climb_.finaleWaits = climb.finaleWaits || climb.isOver();
    liveSession().lay({climb.match, seats()});
    if (climb.phase == Phase::Playing && match().over()) {
        climb_ = settled();
    }
}

/// Looking back through a finished game changes nothing that is stored.
void Climb::noteChange(Change /*change*/) {
    resultScreen_.follow(climb_.finaleWaits);
    climb_.match = match();
    climb_.match.goTo(match().recorded());
    if (deciding() && match().recorded() > 0) {
        climb_.phase = Phase::Playing;
    }
    if (climb_ != kept_) {
        ++climb_.step;
        kept_ = climb_;
        players().editRecord([climb = climb_](PlayerRecord& record) { record.keep(climb); });
    }
}

void Climb::sitDown() {
    constexpr Count seeds = 1'000'000'000;
    seated_ = players().idOf();
    const std::optional<ClimbState>& begun = players().record().climb;
    // A first climb is not stored until it is played, so looking at it leaves nothing behind.
    kept_ = begun ? *begun : withNextGame({.seed = liveSession().random().below(seeds)});
    lay(kept_);
}

void Climb::followPlayers() {
    seated_ = players().roster().resolve(seated_).value_or(PlayerId());
    const std::optional<ClimbState>& stored = players().record().climb;
    const bool wasCleared = !stored && kept_.step > 0;
    if (seated_ != players().idOf() || wasCleared) {
        sitDown();
        publish(Change::Position);
    } else if (stored && stored != kept_) {
        sitDown();
        tellMovedOn(tr("This climb has gone on in another window. Here is where it stands."));
    } else {
        liveSession().setSeats(seats());
    }
}

bool Climb::restore(const Memory& /*memory*/) {
    sitDown();
    publish(Change::Position);
    return true;
}

} // namespace coin
