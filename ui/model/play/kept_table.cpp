#include "ui/model/play/kept_table.h"

#include "ui/model/files/game_file.h"
#include "ui/model/files/json_values.h"
#include "ui/model/files/packed_match.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace coin {
namespace {

/// In the order of the enum.
const QStringList stakeWords{"counts", "counted", "undone",  "hint", "working", "group",
                             "next",   "again",   "changed", "file", "replayed"};

QJsonObject objectOf(const History::Entry& entry) {
    QJsonObject object{{"match", json::packed(entry.undone ? *entry.undone : entry.game.match)}};
    for (const Player player : bothPlayers) {
        const Seat& seat = entry.game.seats[player];
        object[json::of(player, GameFile::playerWords)] =
            QJsonArray{seat.name, GameFile::wordFor(seat.computer), entry.players[player],
                       json::of(entry.stakes.of[player], stakeWords)};
    }
    if (entry.decider) {
        object["decider"] = json::of(*entry.decider, GameFile::playerWords);
    }
    for (const auto& [key, holds] :
         {std::pair("undone", entry.undone.has_value()), std::pair("endsRun", entry.stakes.endsRun),
          std::pair("outOfRun", entry.stakes.outOfRun),
          std::pair("wonMedal", entry.stakes.wonMedal)}) {
        if (holds) {
            object[key] = true;
        }
    }
    return object;
}

std::optional<History::Entry> entryIn(const QJsonValue& value) {
    const std::optional<Match> match = json::unpacked(value["match"]);
    if (!match) {
        return std::nullopt;
    }
    History::Entry entry{.game = {*match},
                         .leftAt = match->played(),
                         .stakes = {.endsRun = value["endsRun"].toBool(),
                                    .outOfRun = value["outOfRun"].toBool(),
                                    .wonMedal = value["wonMedal"].toBool()}};
    for (const Player player : bothPlayers) {
        const QJsonValue seat = value[json::of(player, GameFile::playerWords)];
        const auto kind = json::word(seat[1], GameFile::kindWords, GameFile::Kind::Human);
        entry.game.seats[player] = {seat[0].toString(), GameFile::levelOf(kind)};
        entry.players[player] = seat[2].toString();
        entry.stakes.of[player] = json::word(seat[3], stakeWords, Stake::Changed);
    }
    if (value["decider"].isString()) {
        entry.decider = json::word(value["decider"], GameFile::playerWords, Player::Alice);
    }
    if (entry.decider && value["undone"].toBool()) {
        entry.undone = match;
        entry.game = entry.game.restarted(*entry.decider);
    }
    return entry;
}

/// A table may hold more played games than are usually kept, and opening it drops none. The room
/// then shrinks by one with each new game.
std::size_t roomIn(const History& history) {
    const std::vector<History::Entry>& entries = history.entries();
    const std::size_t opened = std::min(history.opened(), entries.size());
    std::size_t played = 0;
    for (std::size_t index = 0; index < opened; ++index) {
        const History::Entry& entry = entries[index];
        played += entry.hasBegun() && &entry != &history.current() ? 1U : 0U;
    }
    const std::size_t added = entries.size() - opened;
    return std::max(gamesKept + added, played) - added;
}

/// The indices of the games to keep, besides the current one. First come up to `gamesKept` games
/// that have begun, newest first, and then as many others. They are counted apart because each edit
/// of a pile makes a game, which must not crowd out a played one.
std::vector<std::size_t> keptGames(const History& history) {
    const std::vector<History::Entry>& entries = history.entries();
    const std::size_t room = roomIn(history);
    std::vector<std::size_t> played;
    std::vector<std::size_t> unplayed;
    for (std::size_t age = 0; age < entries.size(); ++age) {
        const std::size_t index = entries.size() - 1 - age;
        const History::Entry& entry = entries[index];
        if (&entry == &history.current()) {
            continue;
        }
        std::vector<std::size_t>& list = entry.hasBegun() ? played : unplayed;
        if (list.size() < room) {
            list.push_back(index);
        }
    }
    played.insert(played.end(), unplayed.begin(), unplayed.end());
    return played;
}

} // namespace

std::vector<std::size_t> recentGames(const History& history) {
    std::vector<std::size_t> recent = keptGames(history);
    recent.resize(std::min(recent.size(), roomIn(history)));
    std::ranges::sort(recent, std::greater());
    return recent;
}

QString KeptTable::textOf(const History& history, bool hidesFromFriends) {
    const std::vector<std::size_t> kept = keptGames(history);
    QJsonObject table{{"hides", hidesFromFriends}};
    QJsonArray games;
    for (std::size_t index = 0; index < history.entries().size(); ++index) {
        const History::Entry& entry = history.entries()[index];
        if (&entry == &history.current()) {
            table["at"] = games.size();
            games.append(objectOf(entry));
        } else if (std::ranges::count(kept, index) > 0) {
            games.append(objectOf(entry.asLeft()));
        }
    }
    table["games"] = games;
    return QString::fromUtf8(QJsonDocument(table).toJson(QJsonDocument::Compact));
}

std::optional<KeptTable> KeptTable::in(const QString& text) {
    const QJsonDocument table = QJsonDocument::fromJson(text.toUtf8());
    std::vector<History::Entry> entries;
    for (const QJsonValue game : table["games"].toArray()) {
        if (const std::optional<History::Entry> entry = entryIn(game)) {
            entries.push_back(*entry);
        }
    }
    if (entries.empty()) {
        return std::nullopt;
    }
    const auto at =
        std::min(static_cast<std::size_t>(json::count(table["at"])), entries.size() - 1);
    return KeptTable{{std::move(entries), at}, table["hides"].toBool()};
}

} // namespace coin
