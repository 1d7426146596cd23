#include "ui/model/contests/climb_format.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {
namespace {

constexpr Player climber = Player::Alice;

Count livesLeft(const Contest& contest) {
    return std::max<Count>(ClimbFormat::lives - contest.pointsOf(other(climber)), 0);
}

/// The stage on the table, counted from 0.
Count stageNow(const Contest& contest) {
    return contest.stageOf(contest.gameIndex());
}

/// The highest stage at which a player with this best may start, counted from 0.
Count campFor(Count best) {
    constexpr std::array<Count, 3> camps{Stage::count, 6, 3};
    const auto* open = std::ranges::find_if(camps, [best](Count camp) { return camp <= best; });
    return open == camps.end() ? 0 : *open;
}

Pip pipOf(const Contest& contest, Count stage) {
    if (stage < contest.firstStage || stage > stageNow(contest)) {
        return Pip::Open;
    }
    if (stage < stageNow(contest) || contest.stageJustWon() > 0) {
        return Pip::Won;
    }
    return contest.phase == Contest::Phase::Settled ? Pip::Missed : Pip::Now;
}

/// For the stages from `first` up to `end`.
QList<Pip> pipsOf(const Contest& contest, Count first, Count end) {
    QList<Pip> pips;
    for (Count stage = first; stage < end; ++stage) {
        pips << pipOf(contest, stage);
    }
    return pips;
}

Offer startAt(Count stage) {
    return {fill(ClimbFormat::tr("Start at stage %1"), stage + 1), intent::StartOver{stage}};
}

/// A climb that has not begun can change between the bottom and the camp, and loses nothing by it.
Offer anotherClimb(const Contest& contest, Count best) {
    const Count camp = campFor(best);
    const bool begun = !contest.winners.isEmpty() || contest.phase != Contest::Phase::Deciding;
    if (!begun && camp > 0) {
        return startAt(contest.firstStage == camp ? 0 : camp);
    }
    return {
        .label = ClimbFormat::tr("New climb"),
        .intent = intent::StartOver{camp},
        .enabled = begun,
        .question = fill(
            ClimbFormat::tr("Give up this climb, and start again at stage %1? Your best stays."),
            camp + 1)};
}

Finale finaleOf(const Contest& contest, Count best) {
    constexpr Count mostShown = 20;
    const Count stage = stageNow(contest) + 1;
    const Count end = std::max(stage, Stage::count);
    const Count first = std::max<Count>(end - mostShown, 0);
    const bool over = livesLeft(contest) == 0;
    QStringList footer{fill(ClimbFormat::tr("You began at stage %1."), contest.firstStage + 1)};
    if (contest.setsRecord) {
        footer << fill(ClimbFormat::tr("New best: you won stage %1."), best);
    } else if (best > 0) {
        footer << fill(ClimbFormat::tr("Best: you won stage %1."), best);
    }
    Finale finale{.headline = over ? ClimbFormat::tr("The climb is over")
                                   : ClimbFormat::tr("You reached the top!"),
                  .figure = fill(over ? ClimbFormat::tr("You got to stage %1")
                                      : ClimbFormat::tr("You won stage %1"),
                                 stage),
                  .celebrates = !over,
                  .lines = {{climber, pipsOf(contest, first, end)}},
                  .footer = Sentences::join(footer)};
    if (finale.celebrates) {
        finale.winner = climber;
    }
    for (Count index = first; index < end; ++index) {
        finale.headings << asText(index + 1);
    }
    return finale;
}

} // namespace

PerPlayer<Seat> ClimbFormat::seats() const {
    return {.bob = {.name = {}, .computer = Level::Perfect}};
}

QList<PlayerId> ClimbFormat::contestants(const Players& players) const {
    return {players.idOf()};
}

std::optional<Contest> ClimbFormat::keptBy(const Players& players) const {
    return players.record().climb;
}

void ClimbFormat::keep(const Contest& contest, Players& players) const {
    players.editRecord([contest](PlayerRecord& record) { record.keep(contest); });
}

Player ClimbFormat::deciderOf(const Contest& /*contest*/, Count /*gameIndex*/) const {
    return climber;
}

const Stage& ClimbFormat::stageOf(const Contest& contest, Count gameIndex) const {
    return Stage::at(contest.stageOf(gameIndex));
}

Count ClimbFormat::drawOf(const Contest& contest, Count gameIndex) const {
    const Count stage = contest.stageOf(gameIndex);
    if (stage < Stage::count) {
        return 0;
    }
    // Past the top, each pass through the kinds of stage has a draw of its own.
    return 1 + (stage - Stage::count) / Stage::kindsPastTop;
}

bool ClimbFormat::isOver(const Contest& contest) const {
    return livesLeft(contest) == 0;
}

void ClimbFormat::noteResult(Contest& contest, const Players& players) const {
    if (contest.stageJustWon() > players.record().bestClimb) {
        contest.setsRecord = true;
    }
    if (contest.stageJustWon() == Stage::count) {
        contest.finaleWaits = true;
    }
}

bool ClimbFormat::bringsIdea(const Contest& contest) const {
    return Stage::at(stageNow(contest)).bringsIdea;
}

QString ClimbFormat::wordsForMovedOn() const {
    return tr("This climb has gone on in another window. Here is where it stands.");
}

void ClimbFormat::sayStanding(const Contest& contest, const Game& game, const Players& players,
                              Prompt& prompt) const {
    const Count index = stageNow(contest);
    prompt.banner = {fill(tr("Stage %1: %2"), index + 1, Stage::tr(Stage::at(index).title))};
    // The pips show ten stages at a time.
    const Count first = index - index % Stage::count;
    prompt.progress = {pipsOf(contest, first, first + Stage::count),
                       index < Stage::count ? tr("A lost game costs a life.")
                                            : tr("Go on until your last life.")};
    prompt.lives = {livesLeft(contest), lives};
    prompt.standing[climber] = fill(tr("Best: %1"), players.record().bestClimb);
    if (game.match.mover() == climber || game.match.over()) {
        prompt.standing[other(climber)] = tr("Perfect");
    }
    prompt.aside = anotherClimb(contest, players.record().bestClimb);
}

void ClimbFormat::sayResult(const Contest& contest, const Game& /*game*/,
                            Prompt::Tray& tray) const {
    const Count left = livesLeft(contest);
    const Count won = contest.stageJustWon();
    tray.title = won > 0 ? tr("Stage won") : tr("That costs a life");
    tray.detail = left == 0 ? tr("It was your last.")
                            : fill(tr("You have %1 life/lives left.", nullptr, plural(left)), left);
    if (won > 0 && contest.setsRecord && campFor(won) == won) {
        tray.detail =
            fill(tr("You have reached a camp. From now on, a new climb can start at stage %1."),
                 won + 1);
    }
    tray.buttons = {
        {won > 0 ? tr("Next stage") : tr("Try new piles"), intent::DealAgain{}, climber}};
}

void ClimbFormat::sayFinale(const Contest& contest, const Game& /*game*/, const Players& players,
                            Prompt& prompt) const {
    const Count best = players.record().bestClimb;
    prompt.finale = finaleOf(contest, best);
    if (!isOver(contest)) {
        prompt.tray.title = tr("How high can you go?");
        prompt.tray.detail = tr("The climb goes on with new coins, until your last life.");
        prompt.tray.addMain({tr("Keep climbing"), intent::DealAgain{}, climber});
        return;
    }
    const int chapter = Stage::at(stageNow(contest)).chapter;
    prompt.tray.title = tr("Climb again?");
    prompt.tray.detail =
        fill(tr("Chapter %1 of the puzzles teaches stage %2."), chapter, stageNow(contest) + 1);
    prompt.tray.buttons.push_back(
        {fill(tr("Open chapter %1"), chapter),
         intent::LeadTo{.activity = "puzzles", .puzzle = PuzzleId{chapter, 1}}});
    if (campFor(best) > 0) {
        prompt.tray.buttons.push_back(startAt(0));
    }
    Offer highest = startAt(campFor(best));
    highest.colour = climber;
    prompt.tray.addMain(highest);
}

} // namespace coin
