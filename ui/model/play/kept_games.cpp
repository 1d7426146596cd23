#include "ui/model/play/kept_games.h"

#include "ui/model/files/game_file.h"
#include "ui/model/files/json_values.h"

namespace coin {
namespace {

QJsonObject objectOf(const History::Entry& entry) {
    QJsonObject object{{"game", json::of(entry.game)}, {"ended", entry.ended}};
    if (entry.deal.id != 0) {
        object["deal"] = qint64{entry.deal.id};
        object["counts"] = entry.deal.counts;
    }
    if (entry.deal.decider) {
        object["decider"] = json::of(*entry.deal.decider, GameFile::playerWords);
    }
    return object;
}

std::optional<History::Entry> entryIn(const QJsonValue& value, bool& whole) {
    const std::optional<Game> game = json::game(value["game"]);
    if (!game) {
        if (value.isObject()) {
            whole = false;
        }
        return std::nullopt;
    }
    History::Entry entry{
        .game = *game,
        .ended = value["ended"].toBool(game->match.over()),
        .leftAt = game->match.played(),
        .deal = {.id = json::count(value["deal"]), .counts = value["counts"].toBool()}};
    if (value["decider"].isString()) {
        entry.deal.decider = json::word(value["decider"], GameFile::playerWords, Player::Alice);
    }
    return entry;
}

/// A file may hold more played games than are usually kept, and opening it drops none. The room
/// then shrinks by one with each new game.
std::size_t roomIn(const History& history) {
    const std::vector<History::Entry>& entries = history.entries();
    const std::size_t opened = std::min(history.opened(), entries.size());
    std::size_t played = 0;
    for (std::size_t index = 0; index < opened; ++index) {
        const History::Entry& entry = entries[index];
        played += entry.game.match.recorded() > 0 && &entry != &history.current() ? 1U : 0U;
    }
    const std::size_t added = entries.size() - opened;
    return std::max(gamesKept + added, played) - added;
}

} // namespace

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
        std::vector<std::size_t>& list = entry.game.match.recorded() > 0 ? played : unplayed;
        if (list.size() < room) {
            list.push_back(index);
        }
    }
    played.insert(played.end(), unplayed.begin(), unplayed.end());
    return played;
}

std::vector<std::size_t> recentGames(const History& history) {
    const std::vector<History::Entry>& entries = history.entries();
    std::vector<std::size_t> recent = keptGames(history);
    // Letting the other player start makes a second game of the deal, which stands for both.
    std::erase_if(recent, [&](std::size_t index) {
        const History::Entry& entry = entries[index];
        const auto sameDeal = [&](const History::Entry& each) {
            return each.deal.id == entry.deal.id;
        };
        return entry.deal.decider && entry.game.match.recorded() == 0 &&
               std::ranges::count_if(entries, sameDeal) > 1;
    });
    recent.resize(std::min(recent.size(), roomIn(history)));
    std::ranges::sort(recent, std::greater());
    return recent;
}

Memory memoryOf(const History& history) {
    const std::vector<std::size_t> kept = keptGames(history);
    const QJsonObject current = objectOf(history.current());
    Memory memory{.place = {{"current", current}}};
    for (std::size_t index = 0; index < history.entries().size(); ++index) {
        const History::Entry& entry = history.entries()[index];
        if (&entry == &history.current()) {
            memory.recent.append(current);
        } else if (std::ranges::count(kept, index) > 0) {
            History::Entry left = entry;
            left.game.match.goTo(entry.reached());
            memory.recent.append(objectOf(left));
        }
    }
    return memory;
}

History historyIn(const Memory& memory, bool& whole) {
    std::vector<History::Entry> entries;
    for (const auto& value : memory.recent) {
        if (const std::optional<History::Entry> entry = entryIn(value, whole)) {
            entries.push_back(*entry);
        }
    }
    History::Entry current{firstGame};
    if (const std::optional<History::Entry> stored = entryIn(memory.place["current"], whole)) {
        current = *stored;
    } else if (!entries.empty()) {
        current = entries.back();
    }

    // The current game is usually among the recent ones too, and keeps its place there.
    std::optional<std::size_t> at;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (entries[index].game == current.game && entries[index].ended == current.ended) {
            at = index;
        }
    }
    if (!at) {
        at = entries.size();
        entries.push_back(current);
    }
    return {std::move(entries), *at};
}

} // namespace coin
