#include "ui/model/contests/duel_format.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

#include <array>

namespace coin {
namespace {

Roster::Pair pairOf(const Players& players) {
    return {players.idOf(), players.idOf(Players::Role::Friend)};
}

QString tallyOf(const Tally& tally, const Game& game) {
    QString won = fill(DuelFormat::tr("Duels so far: %1 %2, %3 %4."), game.name(Player::Alice),
                       tally.won.alice, game.name(Player::Bob), tally.won.bob);
    if (tally.drawn == 0) {
        return won;
    }
    return Sentences::join({won, fill(DuelFormat::tr("Drawn: %1."), tally.drawn)});
}

} // namespace

PerPlayer<Seat> DuelFormat::seats() const {
    return {};
}

QList<PlayerId> DuelFormat::contestants(const Players& players) const {
    return {players.idOf(), players.idOf(Players::Role::Friend)};
}

std::optional<Contest> DuelFormat::keptBy(const Players& players) const {
    return players.roster().duelOf(pairOf(players));
}

void DuelFormat::keep(const Contest& contest, Players& players) const {
    players.edit(
        [pair = pairOf(players), contest](Roster& roster) { roster.keepDuel(pair, contest); });
}

Player DuelFormat::deciderOf(const Contest& contest, Count gameIndex) const {
    return gameIndex % 2 == 0 ? contest.opener : other(contest.opener);
}

/// Each stage is one game for each friend. After these five, the climb's order goes on.
const Stage& DuelFormat::stageOf(const Contest& /*contest*/, Count gameIndex) const {
    constexpr std::array<Count, 5> firstStages{1, 3, 4, 6, 8};
    const Count stage = gameIndex / 2;
    if (stage < std::ssize(firstStages)) {
        return Stage::at(firstStages.at(static_cast<std::size_t>(stage)));
    }
    return Stage::at(firstStages.back() + 1 + stage - std::ssize(firstStages));
}

/// Each game has coins of its own, or the second friend could use the round that the first has
/// found.
Count DuelFormat::drawOf(const Contest& /*contest*/, Count gameIndex) const {
    return gameIndex;
}

std::optional<Player> DuelFormat::winnerOf(const Contest& contest) {
    for (const Player seat : bothPlayers) {
        const Count points = contest.pointsOf(seat);
        if (points >= pointsToWin && points - contest.pointsOf(other(seat)) >= leadToWin) {
            return seat;
        }
    }
    return std::nullopt;
}

bool DuelFormat::isOver(const Contest& contest) const {
    const Count fewerPoints =
        std::min(contest.pointsOf(Player::Alice), contest.pointsOf(Player::Bob));
    return winnerOf(contest) || fewerPoints >= pointsForDraw;
}

void DuelFormat::noteResult(Contest& contest, const Players& /*players*/) const {
    if (const std::optional<Player> champion = winnerOf(contest)) {
        ++contest.tally.won[*champion];
    } else if (isOver(contest)) {
        ++contest.tally.drawn;
    }
}

QString DuelFormat::wordsForMovedOn() const {
    return tr("This duel has gone on in another window. Here is where it stands.");
}

void DuelFormat::sayStanding(const Contest& contest, const Game& game, const Players& /*players*/,
                             Prompt& prompt) const {
    const Count index = contest.gameIndex();
    prompt.banner = {fill(tr("Game %1: %2"), index + 1, Stage::titleOf(game.match))};
    prompt.progress.words =
        fill(tr("Win %1 games, and be two ahead. %2–%2 is a draw."), pointsToWin, pointsForDraw);
    prompt.score = {contest.pointsOf(Player::Alice), contest.pointsOf(Player::Bob)};
    for (const Player seat : bothPlayers) {
        Contest after = contest;
        after.winners << seat;
        if (!isOver(contest) && winnerOf(after) == seat) {
            prompt.standing[seat] = tr("Duel point");
        }
    }
    const bool hasBegun = index > 0 || contest.phase != Contest::Phase::Deciding;
    prompt.aside = Offer{.label = tr("New duel"),
                         .intent = intent::StartOver{},
                         .enabled = hasBegun,
                         .question = Sentences::join(
                             {tr("Give up this duel, and start again at 0–0? Nobody wins it."),
                              tallyOf(contest.tally, game)})};
}

void DuelFormat::sayResult(const Contest& contest, const Game& game, Prompt::Tray& tray) const {
    Q_ASSERT(!contest.winners.isEmpty());
    const Player next = deciderOf(contest, contest.gameIndex() + 1);
    tray.title = fill(tr("A point for %1"), game.name(contest.winners.last()));
    tray.detail =
        isOver(contest) ? tr("That ends the duel.") : fill(tr("%1 decides next."), game.name(next));
    tray.buttons = {{tr("Next game"), intent::DealAgain{}, next}};
}

void DuelFormat::sayFinale(const Contest& contest, const Game& game, const Players& /*players*/,
                           Prompt& prompt) const {
    const std::optional<Player> winner = winnerOf(contest);
    const Player leader = winner.value_or(Player::Alice);
    Finale finale{.headline = winner ? fill(tr("%1 wins the duel"), game.name(*winner))
                                     : tr("The duel is a draw"),
                  .figure =
                      fill("%1 – %2", contest.pointsOf(leader), contest.pointsOf(other(leader))),
                  .winner = winner,
                  .celebrates = winner.has_value(),
                  .footer = tallyOf(contest.tally, game)};
    for (Count index = 0; index < contest.winners.size(); ++index) {
        const QString title = Stage::tr(stageOf(contest, index).title);
        if (finale.headings.isEmpty() || finale.headings.last().text != title) {
            finale.headings.append({title, 0});
        }
        ++finale.headings.last().span;
    }
    for (const Player seat : bothPlayers) {
        Finale::Line& line = finale.lines.emplaceBack(Finale::Line{seat, {}});
        for (const Player won : contest.winners) {
            line.pips << (won == seat ? Pip::Won : Pip::Open);
        }
    }
    prompt.finale = finale;
    prompt.tray.title = tr("Another?");
    prompt.tray.detail = fill(tr("%1 decides first next time."), game.name(other(contest.opener)));
    prompt.tray.addMain({tr("Rematch"), intent::StartOver{}, Player::Alice});
}

} // namespace coin
