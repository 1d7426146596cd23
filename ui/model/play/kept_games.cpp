#include "ui/model/play/kept_games.h"

#include "ui/model/files/json_values.h"

namespace coin {
namespace {

QJsonObject objectOf(const History::Entry& entry) {
    return {{"game", json::of(entry.game)}, {"ended", entry.ended}};
}

std::optional<History::Entry> entryIn(const QJsonValue& value, bool& whole) {
    const std::optional<Game> game = json::game(value["game"]);
    whole = whole && (game || !value.isObject());
    return game ? std::optional(History::Entry{*game, value["ended"].toBool(game->match.over()),
                                               game->match.played()})
                : std::nullopt;
}

} // namespace

std::vector<std::size_t> keptGames(const History& history) {
    std::vector<std::size_t> kept;
    for (const bool played : {true, false}) {
        const std::size_t most = kept.size() + gamesKept;
        for (std::size_t index = history.entries().size(); index-- > 0 && kept.size() < most;) {
            const History::Entry& entry = history.entries()[index];
            if (&entry != &history.current() && (entry.game.match.recorded() > 0) == played) {
                kept.push_back(index);
            }
        }
    }
    return kept;
}

Memory memoryOf(const History& history) {
    const std::vector<std::size_t> kept = keptGames(history);
    const QJsonObject current = objectOf(history.current());
    Memory memory{.place = {{"current", current}}};
    for (std::size_t index = 0; const History::Entry& entry : history.entries()) {
        if (&entry == &history.current()) {
            memory.recent.append(current);
        } else if (std::ranges::count(kept, index) > 0) {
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
            .value_or(entries.empty() ? History::Entry{firstGame} : entries.back());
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
