#include "ui/model/challenge/friend_match.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

#include <array>

namespace coin {
namespace {

Roster::Pair pairOf(const Players& players) {
    return {players.idOf(), players.idOf(Players::Role::Friend)};
}

QString tallyOf(const Tally& tally, const Game& game) {
    QString won = fill(FriendMatch::tr("Matches so far: %1 %2, %3 %4."), game.name(Player::Alice),
                       tally.won.alice, game.name(Player::Bob), tally.won.bob);
    if (tally.drawn == 0) {
        return won;
    }
    return Sentences::join({won, fill(FriendMatch::tr("Drawn: %1."), tally.drawn)});
}

} // namespace

PerPlayer<Seat> FriendMatch::seats() const {
    return {};
}

std::optional<Contest> FriendMatch::keptBy(const Players& players) const {
    return players.roster().matchOf(pairOf(players));
}

void FriendMatch::keep(const Contest& contest, Players& players) const {
    players.edit(
        [pair = pairOf(players), contest](Roster& roster) { roster.keepMatch(pair, contest); });
}

Player FriendMatch::deciderOf(const Contest& contest, Count gameIndex) const {
    return gameIndex % 2 == 0 ? contest.opener : other(contest.opener);
}

/// Each stage is one game for each friend. After these five, the climb's order goes on.
const Stage& FriendMatch::stageOf(Count gameIndex) const {
    constexpr std::array<Count, 5> firstStages{1, 3, 4, 6, 8};
    const Count stage = gameIndex / 2;
    if (stage < std::ssize(firstStages)) {
        return Stage::at(firstStages.at(static_cast<std::size_t>(stage)));
    }
    return Stage::at(firstStages.back() + 1 + stage - std::ssize(firstStages));
}

/// Each game has coins of its own, or the second friend could use the round that the first has
/// found.
Count FriendMatch::drawOf(Count gameIndex) const {
    return gameIndex;
}

std::optional<Player> FriendMatch::winnerOf(const Contest& contest) {
    for (const Player seat : bothPlayers) {
        const Count points = contest.pointsOf(seat);
        if (points >= pointsToWin && points - contest.pointsOf(other(seat)) >= leadToWin) {
            return seat;
        }
    }
    return std::nullopt;
}

bool FriendMatch::isOver(const Contest& contest) const {
    const Count fewerPoints =
        std::min(contest.pointsOf(Player::Alice), contest.pointsOf(Player::Bob));
    return winnerOf(contest) || fewerPoints >= pointsForDraw;
}

void FriendMatch::settle(Contest& contest, Player winner, const Players& /*players*/) const {
    contest.winners << winner;
    contest.finaleWaits = isOver(contest);
    if (const std::optional<Player> champion = winnerOf(contest)) {
        ++contest.tally.won[*champion];
    } else if (isOver(contest)) {
        ++contest.tally.drawn;
    }
}

void FriendMatch::sayStanding(const Contest& contest, const Game& game, const Players& /*players*/,
                              Prompt& prompt) const {
    const Count index = contest.gameIndex();
    const Stage& stage = stageOf(index);
    prompt.banner = {stage.suits(game.match.rules())
                         ? fill(tr("Game %1: %2"), index + 1, Stage::tr(stage.title))
                         : fill(tr("Game %1"), index + 1)};
    prompt.progress.words =
        fill(tr("Win %1 games, and be two ahead. %2–%2 is a draw."), pointsToWin, pointsForDraw);
    prompt.score = {contest.pointsOf(Player::Alice), contest.pointsOf(Player::Bob)};
    for (const Player seat : bothPlayers) {
        Contest after = contest;
        after.winners << seat;
        if (!isOver(contest) && winnerOf(after) == seat) {
            prompt.standing[seat] = tr("Match point");
        }
    }
    const bool hasBegun = index > 0 || contest.phase != Contest::Phase::Deciding ||
                          contest.carried != PerPlayer<Count>{};
    prompt.aside = Offer{.label = tr("New match"),
                         .intent = intent::StartOver{},
                         .enabled = hasBegun,
                         .question = Sentences::join(
                             {tr("Give up this match, and start again at 0–0? Nobody wins it."),
                              tallyOf(contest.tally, game)})};
}

void FriendMatch::sayResult(const Contest& contest, const Game& game, Prompt::Tray& tray) const {
    Q_ASSERT(!contest.winners.isEmpty());
    const Player next = deciderOf(contest, contest.gameIndex() + 1);
    tray.title = fill(tr("A point for %1"), game.name(contest.winners.last()));
    tray.detail = isOver(contest) ? tr("That ends the match.")
                                  : fill(tr("%1 decides next."), game.name(next));
    tray.buttons = {{tr("Next game"), intent::DealAgain{}, next}};
}

void FriendMatch::sayFinale(const Contest& contest, const Game& game, const Players& /*players*/,
                            Prompt& prompt) const {
    const std::optional<Player> winner = winnerOf(contest);
    const Player leader = winner.value_or(Player::Alice);
    Finale finale{.headline = winner ? fill(tr("%1 wins the match"), game.name(*winner))
                                     : tr("The match is a draw"),
                  .figure =
                      fill("%1 – %2", contest.pointsOf(leader), contest.pointsOf(other(leader))),
                  .winner = winner,
                  .celebrates = winner.has_value(),
                  .footer = tallyOf(contest.tally, game)};
    for (Count index = 0; index < contest.winners.size(); ++index) {
        const QString title = Stage::tr(stageOf(index).title);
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
    prompt.tray.addMain({tr("Rematch"), intent::DealAgain{}, Player::Alice});
}

} // namespace coin
