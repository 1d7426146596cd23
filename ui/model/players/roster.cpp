#include "ui/model/players/roster.h"

#include "ui/model/files/game_file.h"
#include "ui/model/files/json_values.h"

namespace coin {

std::optional<PlayerId> Roster::find(const QString& name) const {
    // Each prompt asks, mostly with the very spelling, and a key for every player takes time.
    for (const auto& [id, record] : players.asKeyValueRange()) {
        if (record.name == name) {
            return id;
        }
    }
    const QString wanted = nameKey(name);
    for (const auto& [id, record] : players.asKeyValueRange()) {
        if (nameKey(record.name) == wanted) {
            return id;
        }
    }
    return std::nullopt;
}

std::optional<PlayerId> Roster::resolve(const PlayerId& id) const {
    const PlayerId own = aliases.value(id, id);
    return players.contains(own) ? std::optional(own) : std::nullopt;
}

PlayerRecord* Roster::recordToChange(const PlayerId& id) {
    const std::optional<PlayerId> own = resolve(id);
    return own ? &players[*own] : nullptr;
}

bool Roster::hasWon(const PlayerId& id) const {
    const PlayerRecord player = players.value(id);
    const auto isSolved = [](const PuzzleProgress& each) { return each.mark >= Mark::Solved; };
    const auto isBegun = [](Run each) { return each.best > 0; };
    bool won = player.bestClimb > 0 || std::ranges::any_of(player.puzzles, isSolved) ||
               std::ranges::any_of(player.runs, isBegun);
    for (const auto& [key, wins] : scores.asKeyValueRange()) {
        won = won || (key.winner == id && wins > 0);
    }
    for (const auto& [pair, duel] : duels.asKeyValueRange()) {
        const Player seat = pair.first == id ? Player::Alice : Player::Bob;
        const bool takesPart = pair.first == id || pair.second == id;
        won = won || (takesPart && duel.pointsOf(seat) + duel.tally.won[seat] > 0);
    }
    return won;
}

void Roster::add(const PlayerId& id, const QString& name) {
    if (const std::optional<PlayerId> earlier = find(name)) {
        aliases[id] = *earlier;
    } else {
        players[id] = {name};
    }
}

void Roster::rename(const PlayerId& id, const QString& name) {
    const std::optional<PlayerId> holder = find(name);
    PlayerRecord* record = recordToChange(id);
    if (record != nullptr && (!holder || holder == resolve(id))) {
        record->name = name;
        addUnnamed();
    }
}

void Roster::remove(const PlayerId& id) {
    const std::optional<PlayerId> gone = resolve(id);
    if (!gone) {
        return;
    }
    players.remove(*gone);
    scores.removeIf([&](QMap<ScoreKey, Count>::iterator each) {
        return each.key().winner == gone || each.key().loser == gone;
    });
    duels.removeIf([&](QMap<Pair, DuelState>::iterator each) {
        return each.key().first == gone || each.key().second == gone;
    });
    // The id must never pass to another player, whom an open window would take for this one.
    aliases[*gone] = PlayerId();
    addUnnamed();
}

void Roster::addUnnamed() {
    for (const Player seat : bothPlayers) {
        if (find(standardName(seat))) {
            continue;
        }
        // Not a random id, since every window must arrive at the same one.
        PlayerId id = QString(standardName(seat)).toLower();
        while (players.contains(id) || aliases.contains(id)) {
            id += u'+';
        }
        players[id] = {standardName(seat)};
    }
}

ScoreKey Roster::scoreKeyOf(const Game& game, Player winner) const {
    return {json::keyOf(game.match.rules()), sideOf(game, winner), sideOf(game, other(winner))};
}

QString Roster::sideOf(const Game& game, Player seat) const {
    if (game.isHuman(seat)) {
        return find(game.plainName(seat)).value_or("guest " + nameKey(game.plainName(seat)));
    }
    // Where every move is forced, the levels are one and the same opponent.
    const Level level =
        game.match.rules().forced() ? Level::Perfect : game.seats[seat].computer.value();
    const QString word = GameFile::wordFor(level);
    // Two computers of one level still have a score each.
    return game.hasHuman() ? "level " + word : "level " + word + u' ' + standardName(seat);
}

void Roster::addWin(ScoreKey key) {
    key.winner = aliases.value(key.winner, key.winner);
    key.loser = aliases.value(key.loser, key.loser);
    if (!key.winner.isEmpty() && !key.loser.isEmpty()) {
        ++scores[key];
    }
}

Run Roster::runOf(const PlayerId& id, const QString& rules) const {
    const std::optional<PlayerId> own = resolve(id);
    return own ? players.constFind(*own)->runs.value(rules) : Run{};
}

std::optional<DuelState> Roster::duelOf(const Pair& seats) const {
    const bool inOrder = seats.first < seats.second;
    const auto found = duels.find(std::minmax(seats.first, seats.second));
    if (found == duels.end()) {
        return std::nullopt;
    }
    return inOrder ? *found : found->withSeatsSwapped();
}

void Roster::keepDuel(const Pair& seats, const std::optional<DuelState>& before,
                      const DuelState& next) {
    const std::optional<PlayerId> left = resolve(seats.first);
    const std::optional<PlayerId> right = resolve(seats.second);
    if (left && right && duelOf({*left, *right}) == before) {
        duels[std::minmax(*left, *right)] = *left < *right ? next : next.withSeatsSwapped();
    }
}

} // namespace coin
