#include "ui/model/upgrades/fifth.h"

namespace coin::old {

QJsonObject unseated(const Match& match) {
    return objectOf({match, {.bob = {.name = {}, .computer = Level::Perfect}}});
}

FifthContest FifthContest::swapped() const {
    FifthContest turned = *this;
    turned.match = Match(match.rules(), match.start(), other(match.first()));
    for (Count turn = 0; turn < match.recorded(); ++turn) {
        turned.match.play(match.moveAt(turn));
    }
    for (Player& winner : turned.winners) {
        winner = other(winner);
    }
    turned.opener = other(opener);
    turned.carried = {carried.bob, carried.alice};
    turned.won = {won.bob, won.alice};
    return turned;
}

QJsonObject FifthContest::object() const {
    QJsonArray words;
    for (const Player winner : winners) {
        words.append(wordFor(winner));
    }
    return {{"game", unseated(match)},
            {"phase", phase},
            {"shown", shown},
            {"winners", words},
            {"opener", wordFor(opener)},
            {"carried", QJsonArray{carried.alice, carried.bob}},
            {"finaleWaits", finaleWaits},
            {"record", setsRecord},
            {"won", QJsonArray{won.alice, won.bob}},
            {"drawn", drawn},
            {"seed", seed},
            {"number", number},
            {"step", 1}};
}

QJsonObject FifthPlayer::object() const {
    QJsonObject marks;
    for (const auto& [key, puzzle] : puzzles.asKeyValueRange()) {
        marks[key] = QJsonArray{puzzle.mark, puzzle.hadFirstTry, puzzle.streak, 0};
    }
    QJsonArray begun;
    std::ranges::copy(attempts, std::back_inserter(begun));
    QJsonObject runs;
    for (const auto& [rules, streak] : streaks.asKeyValueRange()) {
        runs[rules] = QJsonArray{streak.count, streak.best};
    }
    const QJsonObject noCall{{"deal", 0}, {"rules", ""}, {"right", false}, {"counted", true}};
    QJsonObject record{{"name", name},         {"puzzles", marks},       {"attempts", begun},
                       {"finishedChapter", 0}, {"bestClimb", bestClimb}, {"streaks", runs},
                       {"lastCall", noCall}};
    if (climb) {
        record["climb"] = climb->object();
    }
    return record;
}

QJsonObject FifthRoster::object() const {
    QJsonObject records;
    for (const auto& [id, player] : players.asKeyValueRange()) {
        records[id] = player.object();
    }
    QJsonArray wins;
    for (const auto& [score, count] : scores.asKeyValueRange()) {
        const auto& [rules, winner, loser] = score;
        wins.append(QJsonArray{rules, winner, loser, count});
    }
    QJsonArray pairs;
    for (const auto& [ids, match] : matches.asKeyValueRange()) {
        pairs.append(QJsonArray{ids.first, ids.second, match.object()});
    }
    QJsonArray receipts;
    receipts.append(QJsonArray{"upgrade", 1});
    return {{"records", records},
            {"aliases", QJsonObject()},
            {"scores", wins},
            {"matches", pairs},
            {"receipts", receipts}};
}

} // namespace coin::old
