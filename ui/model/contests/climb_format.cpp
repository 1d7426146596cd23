#include "ui/model/contests/climb_format.h"

#include "ui/model/text/fill.h"

namespace coin {
namespace {

constexpr Player climber = Player::Alice;

Count livesLeft(const Contest& contest) {
    return std::max<Count>(ClimbFormat::lives - contest.pointsOf(other(climber)), 0);
}

/// For the stages from `first` up to `end`.
QList<Pip> pipsOf(const Contest& contest, Count first, Count end) {
    QList<Pip> pips;
    for (Count index = first; index < end; ++index) {
        if (index < contest.winners.size()) {
            pips << (contest.winners[index] == climber ? Pip::Won : Pip::Missed);
        } else {
            pips << (index == contest.gameIndex() ? Pip::Now : Pip::Open);
        }
    }
    return pips;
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

const Stage& ClimbFormat::stageOf(Count gameIndex) const {
    return Stage::at(gameIndex);
}

Count ClimbFormat::drawOf(Count gameIndex) const {
    if (gameIndex < Stage::count) {
        return 0;
    }
    // Past the top, each pass through the kinds of stage has a draw of its own.
    return 1 + (gameIndex - Stage::count) / Stage::kindsPastTop;
}

bool ClimbFormat::isOver(const Contest& contest) const {
    return livesLeft(contest) == 0;
}

void ClimbFormat::settle(Contest& contest, Player winner, const Players& players) const {
    contest.winners << winner;
    if (contest.pointsOf(climber) > players.record().bestClimb) {
        contest.setsRecord = true;
    }
    contest.finaleWaits = isOver(contest) || contest.winners.size() == Stage::count;
}

QString ClimbFormat::wordsForMovedOn() const {
    return tr("This climb has gone on in another window. Here is where it stands.");
}

void ClimbFormat::sayStanding(const Contest& contest, const Game& game, const Players& players,
                              Prompt& prompt) const {
    const Count index = contest.gameIndex();
    prompt.banner = {fill(tr("Stage %1: %2"), index + 1, Stage::tr(stageOf(index).title))};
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
    prompt.aside =
        Offer{.label = tr("New climb"),
              .intent = intent::StartOver{},
              .enabled = index > 0 || contest.phase != Contest::Phase::Deciding,
              .question = tr("Give up this climb, and start again at stage 1? Your best stays.")};
}

void ClimbFormat::sayResult(const Contest& contest, const Game& /*game*/,
                            Prompt::Tray& tray) const {
    Q_ASSERT(!contest.winners.isEmpty());
    const Count left = livesLeft(contest);
    tray.title = contest.winners.last() == climber ? tr("Stage won") : tr("That costs a life");
    tray.detail = left == 0 ? tr("It was your last.")
                            : fill(tr("You have %1 life/lives left.", nullptr, plural(left)), left);
    tray.buttons = {{tr("Next stage"), intent::DealAgain{}, climber}};
}

void ClimbFormat::sayFinale(const Contest& contest, const Game& /*game*/, const Players& players,
                            Prompt& prompt) const {
    constexpr Count mostShown = 20;
    const Count won = contest.pointsOf(climber);
    const Count end = std::max<Count>(contest.winners.size(), Stage::count);
    const Count first = std::max<Count>(end - mostShown, 0);
    const bool over = isOver(contest);
    Finale finale{.headline = over ? tr("The climb is over") : tr("You reached the top!"),
                  .figure = fill(tr("%1 stage(s) won", nullptr, plural(won)), won),
                  .celebrates = !over || contest.setsRecord,
                  .lines = {{climber, pipsOf(contest, first, end)}},
                  .footer = contest.setsRecord
                                ? tr("That is your best so far.")
                                : fill(tr("Your best is %1."), players.record().bestClimb)};
    if (finale.celebrates) {
        finale.winner = climber;
    }
    for (Count index = first; index < end; ++index) {
        finale.headings.append({asText(index + 1), 1});
    }
    prompt.finale = finale;
    if (!over) {
        prompt.tray.title = tr("How high can you go?");
        prompt.tray.detail = tr("The climb goes on with new coins, until your last life.");
        prompt.tray.addMain({tr("Keep climbing"), intent::DealAgain{}, climber});
        return;
    }
    const Count missed = std::max<Count>(contest.winners.indexOf(other(climber)), 0);
    const int chapter = stageOf(missed).chapter;
    prompt.tray.title = tr("Another?");
    prompt.tray.detail =
        fill(tr("You first lost at stage %1. Chapter %2 of the puzzles teaches it."), missed + 1,
             chapter);
    prompt.tray.buttons.push_back(
        {fill(tr("Open chapter %1"), chapter),
         intent::LeadTo{.activity = "puzzles", .puzzle = PuzzleId{chapter, 1}}});
    prompt.tray.addMain({tr("Climb again"), intent::DealAgain{}, climber});
}

} // namespace coin
