#include "ui/model/play/referee.h"

#include "ui/model/files/json_values.h"

namespace coin {
namespace {

void makePractice(Stakes& stakes, Player seat, Stake why) {
    if (stakes.of[seat] == Stake::Counts) {
        stakes.of[seat] = why;
    }
}

void makePracticeForBoth(Stakes& stakes, Stake why) {
    for (const Player seat : bothPlayers) {
        makePractice(stakes, seat, why);
    }
}

void replaceStakes(Stakes& stakes, Stake from, Stake to) {
    for (const Player seat : bothPlayers) {
        if (stakes.of[seat] == from) {
            stakes.of[seat] = to;
        }
    }
}

bool hasSeveralWays(const Rules& rules, Coins piles) {
    return rules.ways().within(piles).size() > 1;
}

bool isChoice(const Match& match, std::optional<Player> decider, Count turn) {
    const bool isDecision = turn == 0 && decider == match.first();
    return isDecision || hasSeveralWays(match.rules(), match.pilesAt(turn));
}

/// Who is at the keyboard on that player's turn. Undoing the computer's choice, or looking at the
/// map while it thinks, is the human's doing.
Player handsOf(const Game& game, Player mover) {
    return game.isHuman(mover) || !game.hasHuman() ? mover : other(mover);
}

Ruling::RunOf runOf(const History::Entry& entry) {
    return {entry.players[entry.decider.value()], json::keyOf(entry.game.match.rules())};
}

} // namespace

void Ruling::applyTo(Roster& roster) const {
    if (point) {
        roster.addWin(*point);
    }
    for (const RunOf& ended : endedRuns) {
        if (PlayerRecord* record = roster.recordToChange(ended.player)) {
            record->runs[ended.rules].count = 0;
        }
    }
    if (PlayerRecord* record = longerRun ? roster.recordToChange(longerRun->player) : nullptr) {
        Run& run = record->runs[longerRun->rules];
        ++run.count;
        run.best = std::max(run.best, run.count);
    }
}

bool Referee::isPractice(const History::Entry& entry, Player seat) {
    const Stake stake = entry.stakes.of[seat];
    return stake == Stake::Counted ? !entry.game.match.over() : stake != Stake::Counts;
}

ScoreKey Referee::scoreKeyOf(const History::Entry& entry, Player winner, const Roster& roster) {
    const ScoreKey byName = roster.scoreKeyOf(entry.game, winner);
    return {byName.rules, roster.resolve(entry.players[winner]).value_or(byName.winner),
            roster.resolve(entry.players[other(winner)]).value_or(byName.loser)};
}

std::optional<Player> Referee::runner(const History::Entry& entry) {
    return entry.decider == entry.game.loneHuman() ? entry.decider : std::nullopt;
}

bool Referee::isFlawless(const History::Entry& entry) {
    const Match& match = entry.game.match;
    for (Count turn = 0; turn <= match.played(); ++turn) {
        if (match.winnerAt(turn) != runner(entry)) {
            return false;
        }
    }
    return true;
}

std::optional<Player> Referee::whoPaysForHelp(const History::Entry& entry) {
    const Game& game = entry.game;
    const Match& match = game.match;
    const Player seat = handsOf(game, match.mover());
    if (!game.isHuman(seat) || entry.stakes.of[seat] != Stake::Counts) {
        return std::nullopt;
    }
    const auto leavesChoice = [&](Coins way) {
        return hasSeveralWays(match.rules(), match.piles() - way);
    };
    const bool hasChoice = seat == match.mover()
                               ? isChoice(match, entry.decider, match.played())
                               : std::ranges::any_of(match.legalWays(), leavesChoice);
    return hasChoice ? std::optional(seat) : std::nullopt;
}

Stakes Referee::ofSamePiles() {
    return {.of = {Stake::Again, Stake::Again}};
}

Stakes Referee::ofOpened(const Game& game) {
    return game.match.recorded() > 0 ? Stakes{.of = {Stake::File, Stake::File}} : Stakes{};
}

Stakes Referee::ofEditTo(const History::Entry& entry) {
    const Match& match = entry.game.match;
    if (match.over() && match.played() > 0) {
        return {};
    }
    Stakes stakes{.of = entry.stakes.of};
    replaceStakes(stakes, Stake::Counted, Stake::Changed);
    if (entry.hasBegun()) {
        makePracticeForBoth(stakes, Stake::Changed);
    }
    return stakes;
}

void Referee::noteHelp(Stake help) {
    if (const std::optional<Player> seat = whoPaysForHelp(entry())) {
        makePractice(entry().stakes, *seat, help);
    }
}

Ruling Referee::noteNewSeat(Player seat) {
    // The player is leaving this game, as it was.
    Ruling ruling;
    endRunFor(entry(), ruling);
    entry().stakes.wonMedal = false;
    replaceStakes(entry().stakes, Stake::Counted, Stake::Changed);
    // With the computer in the decider's seat, the table shows who wins.
    if (entry().hasBegun() || entry().decider == seat) {
        makePracticeForBoth(entry().stakes, Stake::Changed);
    }
    return ruling;
}

/// A decision that was made before the mistake cannot be saved up for the next run.
void Referee::endRunFor(History::Entry& flawed, Ruling& ruling) {
    if (!std::exchange(flawed.stakes.endsRun, false)) {
        return;
    }
    ruling.endedRuns << runOf(flawed);
    for (History::Entry& each : history_.liveEntries()) {
        if (each.hasBegun() && each.game.match.rules() == flawed.game.match.rules() &&
            runner(each) && each.stakes.of[each.decider.value()] == Stake::Counts) {
            each.stakes.outOfRun = true;
        }
    }
}

Ruling Referee::judge(Change change, const Roster& roster) {
    Ruling ruling;
    const Match& match = entry().game.match;
    noteUndoneChoices();
    if (change == Change::Move) {
        notePlay();
        if (match.over()) {
            settle(roster, ruling);
        }
    }
    for (History::Entry& each : history_.liveEntries()) {
        const bool isLeft = &each != &entry();
        if (isLeft || match.over()) {
            endRunFor(each, ruling);
        }
        if (!isLeft) {
            continue;
        }
        each.stakes.wonMedal = false;
        // Another game with its piles gives a deal's answer away.
        const Match& left = each.game.match;
        if (each.decider && left.start() == match.start() && left.rules() == match.rules()) {
            makePracticeForBoth(each.stakes, Stake::Again);
        }
    }
    return ruling;
}

void Referee::noteUndoneChoices() {
    const Game& game = entry().game;
    if (entry().undone) {
        makePractice(entry().stakes, entry().decider.value(), Stake::Undone);
    }
    // Piles only shrink, so a player whose next turn was no choice had none later.
    const Match& match = entry().undone ? *entry().undone : game.match;
    for (Count turn = match.played(); turn < std::min(match.played() + 2, match.recorded());
         ++turn) {
        if (isChoice(match, entry().decider, turn)) {
            makePractice(entry().stakes, handsOf(game, match.moverAt(turn)), Stake::Undone);
        }
    }
}

void Referee::notePlay() {
    Stakes& stakes = entry().stakes;
    replaceStakes(stakes, Stake::Counted, Stake::Replayed);
    stakes.wonMedal = false;
    const std::optional<Player> seat = runner(entry());
    if (!seat || stakes.of[*seat] != Stake::Counts) {
        return;
    }
    // Some decision always wins, so before it the win was the runner's.
    const Match& match = entry().game.match;
    const Count sinceDecision = match.played() - (entry().letsStart() ? 0 : 1);
    const bool hadWin = sinceDecision == 0 || match.winnerAt(match.played() - 1) == seat;
    if (hadWin && match.winner() != seat) {
        stakes.endsRun = true;
    }
}

void Referee::settle(const Roster& roster, Ruling& ruling) {
    Stakes& stakes = entry().stakes;
    const Player winner = entry().game.match.winner();
    if (stakes.of[winner] == Stake::Counts) {
        ruling.point = scoreKeyOf(entry(), winner, roster);
        if (isFlawless(entry()) && !stakes.outOfRun) {
            ruling.longerRun = runOf(entry());
            const Run run = roster.runOf(ruling.longerRun->player, ruling.longerRun->rules);
            stakes.wonMedal = !run.hasMedal() && run.count + 1 == Run::forMedal;
        }
    }
    replaceStakes(stakes, Stake::Counts, Stake::Counted);
}

} // namespace coin
