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
    if (entry.inherited) {
        object["inherited"] = true;
    }
    return object;
}

std::optional<History::Entry> entryIn(const QJsonValue& value, bool& whole) {
    const std::optional<Game> game = json::game(value["game"]);
    if (!game) {
        whole = whole && !value.isObject();
        return std::nullopt;
    }
    History::Entry entry{
        .game = *game,
        .ended = value["ended"].toBool(game->match.over()),
        .leftAt = game->match.played(),
        .deal = {.id = json::count(value["deal"]), .counts = value["counts"].toBool()},
        .inherited = value["inherited"].toBool()};
    if (value["decider"].isString()) {
        entry.deal.decider = json::word(value["decider"], GameFile::playerWords, Player::Alice);
    }
    return entry;
}

} // namespace

std::vector<std::size_t> keptGames(const History& history) {
    std::vector<std::size_t> kept;
    for (const bool played : {true, false}) {
        const std::size_t most = kept.size() + gamesKept;
        for (std::size_t index = history.entries().size(); index-- > 0 && kept.size() < most;) {
            const History::Entry& entry = history.entries()[index];
            if (&entry != &history.current() && !entry.inherited &&
                (entry.game.match.recorded() > 0) == played) {
                kept.push_back(index);
            }
        }
    }
    return kept;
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
    recent.resize(std::min(recent.size(), gamesKept));
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (entries[index].inherited && &entries[index] != &history.current()) {
            recent.push_back(index);
        }
    }
    std::ranges::sort(recent, std::greater());
    return recent;
}

Memory memoryOf(const History& history) {
    const std::vector<std::size_t> kept = keptGames(history);
    const QJsonObject current = objectOf(history.current());
    Memory memory{.place = {{"current", current}}};
    for (std::size_t index = 0; const History::Entry& entry : history.entries()) {
        if (&entry == &history.current()) {
            memory.recent.append(current);
        } else if (entry.inherited || std::ranges::count(kept, index) > 0) {
            History::Entry left = entry;
            left.game.match.goTo(entry.reached());
            memory.recent.append(objectOf(left));
        }
        ++index;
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
    const History::Entry current =
        entryIn(memory.place["current"], whole)
            .value_or(entries.empty() || entries.back().inherited ? History::Entry{firstGame}
                                                                  : entries.back());
    std::size_t at = entries.size();
    while (at > 0 &&
           (entries[at - 1].game != current.game || entries[at - 1].ended != current.ended)) {
        --at;
    }
    if (at == 0) {
        entries.push_back(current);
        at = entries.size();
    }
    return {std::move(entries), at - 1};
}

} // namespace coin
