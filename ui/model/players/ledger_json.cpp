#include "ui/model/players/ledger_json.h"

#include "ui/model/files/game_file.h"
#include "ui/model/files/json_values.h"
#include "ui/model/files/packed_match.h"

#include <QJsonArray>

namespace coin::json {
namespace {

// In the order of their enums.
const QStringList attemptPhaseWords{"asking", "playing", "solved", "missed"};
const QStringList climbPhaseWords{"choosing", "playing", "settled"};
const QStringList duelPhaseWords{"idle", "deciding", "answering", "playing", "settled"};
const QStringList duelKindWords{"classic", "mixed", "hard"};
const QStringList answerWords{"believe", "prove"};

QJsonArray pairOf(Count first, Count second) {
    return {qint64{first}, qint64{second}};
}

PerPlayer<Count> perPlayerIn(const QJsonValue& pair) {
    return {count(pair[0]), count(pair[1])};
}

Player playerIn(const QJsonValue& value) {
    return word(value, GameFile::playerWords, Player::Alice);
}

QJsonObject objectOf(const ClimbState& climb) {
    QJsonArray winners;
    for (const Player winner : climb.winners) {
        winners.append(of(winner, GameFile::playerWords));
    }
    return {{"game", packed(climb.match)},
            {"phase", of(climb.phase, climbPhaseWords)},
            {"shown", climb.shown},
            {"winners", winners},
            {"finaleWaits", climb.finaleWaits},
            {"firstStage", qint64{climb.firstStage}},
            {"record", climb.setsRecord},
            {"seed", qint64{climb.seed}},
            {"number", qint64{climb.number}},
            {"step", qint64{climb.step}}};
}

QJsonObject objectOf(const DuelState& duel) {
    QJsonArray results;
    for (const auto& [scorer, points, bluff] : duel.results) {
        results.append(QJsonArray{of(scorer, GameFile::playerWords), qint64{points}, bluff});
    }
    QJsonArray recent;
    for (const Coins piles : duel.recent) {
        recent.append(pairOf(piles.first, piles.second));
    }
    return {{"kind", of(duel.kind, duelKindWords)},
            {"length", qint64{duel.length}},
            {"opener", of(duel.opener, GameFile::playerWords)},
            {"results", results},
            {"phase", of(duel.phase, duelPhaseWords)},
            {"game", packed(duel.match)},
            {"answer", duel.answer ? QJsonValue(of(*duel.answer, answerWords)) : QJsonValue()},
            {"recent", recent},
            {"won", pairOf(duel.tally.won.alice, duel.tally.won.bob)},
            {"drawn", qint64{duel.tally.drawn}}};
}

/// A class has thousands of these, so each is a short list: mark, first try, streak and step.
QJsonArray arrayOf(const PuzzleProgress& progress) {
    return {static_cast<int>(progress.mark), progress.hadFirstTry, qint64{progress.streak},
            qint64{progress.step}};
}

PuzzleProgress progressIn(const QJsonArray& list) {
    return {.mark = static_cast<Mark>(std::min(count(list.at(0)), static_cast<Count>(Mark::Star))),
            .hadFirstTry = list.at(1).toBool(),
            .streak = count(list.at(2)),
            .step = count(list.at(3))};
}

QJsonObject objectOf(const PlayerRecord& record) {
    QJsonObject puzzles;
    for (const auto& [key, progress] : record.puzzles.asKeyValueRange()) {
        puzzles[key] = arrayOf(progress);
    }
    QJsonArray attempts;
    for (const Attempt& attempt : record.attempts) {
        attempts.append(QJsonObject{{"key", attempt.key},
                                    {"piles", pairOf(attempt.piles.first, attempt.piles.second)},
                                    {"game", packed(attempt.match)},
                                    {"phase", of(attempt.phase, attemptPhaseWords)},
                                    {"helped", attempt.helped}});
    }
    QJsonObject runs;
    for (const auto& [rules, run] : record.runs.asKeyValueRange()) {
        runs[rules] = pairOf(run.count, run.best);
    }
    QJsonObject object{{"name", record.name},
                       {"puzzles", puzzles},
                       {"attempts", attempts},
                       {"finishedChapter", record.finishedChapter},
                       {"bestClimb", qint64{record.bestClimb}},
                       {"runs", runs},
                       {"table", record.table}};
    if (record.climb) {
        object["climb"] = objectOf(*record.climb);
    }
    return object;
}

std::optional<Attempt> attemptIn(const QJsonObject& object) {
    const std::optional<Match> left = unpacked(object["game"]);
    if (!left) {
        return std::nullopt;
    }
    return Attempt{.key = object["key"].toString(),
                   .piles = {count(object["piles"][0]), count(object["piles"][1])},
                   .match = *left,
                   .phase = word(object["phase"], attemptPhaseWords, Attempt::Phase::Asking),
                   .helped = object["helped"].toBool()};
}

/// Mends a phase that does not suit the game.
std::optional<ClimbState> climbIn(const QJsonObject& object) {
    using Phase = ClimbState::Phase;
    const std::optional<Match> left = unpacked(object["game"]);
    if (!left) {
        return std::nullopt;
    }
    ClimbState read{.match = *left,
                    .phase = word(object["phase"], climbPhaseWords, Phase::Deciding),
                    .shown = object["shown"].toBool(),
                    .finaleWaits = object["finaleWaits"].toBool(),
                    .firstStage = count(object["firstStage"]),
                    .setsRecord = object["record"].toBool(),
                    .seed = count(object["seed"]),
                    .number = count(object["number"]),
                    .step = count(object["step"])};
    for (const QJsonValue winner : object["winners"].toArray()) {
        read.winners << playerIn(winner);
    }
    read.match.goTo(read.match.recorded());
    const bool undecided = read.phase == Phase::Deciding && read.match.recorded() == 0;
    const bool settled =
        read.phase == Phase::Settled && read.match.over() && !read.winners.isEmpty();
    if (!undecided && !settled) {
        read.phase = Phase::Playing;
    }
    read.finaleWaits = read.finaleWaits && settled;
    return read;
}

std::optional<DuelState> duelIn(const QJsonObject& object) {
    static const QStringList keys = objectOf(DuelState{}).keys();
    const std::optional<Match> left = unpacked(object["game"]);
    if (!left || object.keys() != keys) {
        return std::nullopt;
    }
    DuelState read{.kind = word(object["kind"], duelKindWords, DuelState::Kind::Mixed),
                   .length = count(object["length"]),
                   .opener = playerIn(object["opener"]),
                   .phase = word(object["phase"], duelPhaseWords, DuelState::Phase::Idle),
                   .match = *left,
                   .tally = {perPlayerIn(object["won"]), count(object["drawn"])}};
    read.match.goTo(read.match.recorded());
    if (object["answer"].isString()) {
        read.answer = word(object["answer"], answerWords, DuelState::Answer::ProveIt);
    }
    for (const QJsonValue each : object["results"].toArray()) {
        read.results.append({playerIn(each[0]), count(each[1]), each[2].toBool()});
    }
    for (const QJsonValue each : object["recent"].toArray()) {
        read.recent.append({count(each[0]), count(each[1])});
    }
    return read.isSound() ? std::optional(read) : std::nullopt;
}

/// Whether it has every key of a record, each of its own kind, and no other. Under a misspelt key,
/// results would be lost without a word.
bool isWholeRecord(const QJsonObject& object) {
    static const QJsonObject sample = objectOf(PlayerRecord{});
    for (auto each = sample.begin(); each != sample.end(); ++each) {
        if (object[each.key()].type() != each->type()) {
            return false;
        }
    }
    return object.size() == sample.size() + (object.contains("climb") ? 1 : 0);
}

PlayerRecord recordIn(const QJsonObject& object, Losses& losses) {
    PlayerRecord record{.name = object["name"].toString(),
                        .finishedChapter = object["finishedChapter"].toInt(),
                        .bestClimb = count(object["bestClimb"]),
                        .table = object["table"].toString()};
    if (!isWholeRecord(object)) {
        losses.add(Losses::Part::Results, record.name);
    }
    const QJsonObject puzzles = object["puzzles"].toObject();
    for (auto each = puzzles.begin(); each != puzzles.end(); ++each) {
        record.puzzles.insert(record.puzzles.cend(), each.key(), progressIn(each->toArray()));
    }
    for (const QJsonValue each : object["attempts"].toArray()) {
        if (const std::optional<Attempt> read = attemptIn(each.toObject())) {
            record.attempts << *read;
        } else {
            losses.add(Losses::Part::Puzzle, record.name);
        }
    }
    if (object.contains("climb")) {
        record.climb = climbIn(object["climb"].toObject());
        if (!record.climb) {
            losses.add(Losses::Part::Climb, record.name);
        }
    }
    const QJsonObject runs = object["runs"].toObject();
    for (const QString& rules : runs.keys()) {
        record.runs[rules] = {count(runs[rules][0]), count(runs[rules][1])};
    }
    return record;
}

} // namespace

QJsonObject of(const Ledger& ledger) {
    const Roster& roster = ledger.roster;
    QJsonObject records;
    for (const auto& [id, record] : roster.players.asKeyValueRange()) {
        records[id] = objectOf(record);
    }
    QJsonObject aliases;
    for (const auto& [id, own] : roster.aliases.asKeyValueRange()) {
        aliases[id] = own;
    }
    QJsonArray scores;
    for (const auto& [key, wins] : roster.scores.asKeyValueRange()) {
        scores.append(QJsonArray{key.rules, key.winner, key.loser, qint64{wins}});
    }
    QJsonArray duels;
    for (const auto& [seats, duel] : roster.duels.asKeyValueRange()) {
        duels.append(QJsonArray{seats.first, seats.second, objectOf(duel)});
    }
    QJsonArray receipts;
    for (const Ledger::Receipt& receipt : ledger.receipts) {
        receipts.append(QJsonArray{receipt.window, qint64{receipt.edits}});
    }
    return {{"records", records}, {"aliases", aliases},   {"scores", scores},
            {"duels", duels},     {"receipts", receipts}, {"age", qint64{ledger.age}}};
}

Ledger ledger(const QJsonObject& object, Losses& losses) {
    Roster roster{.players = {}};
    const QJsonObject records = object["records"].toObject();
    // There is always an Alice and a Bob.
    if (records.size() < std::ssize(bothPlayers)) {
        losses.add(Losses::Part::Players);
    } else if (!object["scores"].isArray() || !object["duels"].isArray()) {
        losses.add(object["scores"].isArray() ? Losses::Part::Duel : Losses::Part::Scores);
    } else if (!object["aliases"].isObject() || !object["receipts"].isArray()) {
        losses.add(Losses::Part::Unknown);
    }
    for (const PlayerId& id : records.keys()) {
        PlayerRecord record = recordIn(records[id].toObject(), losses);
        if (record.name.trimmed().isEmpty()) {
            record.name = id; // Any name will do, to keep what they have earned.
        }
        roster.players[id] = record;
    }
    const QJsonObject aliases = object["aliases"].toObject();
    for (const PlayerId& id : aliases.keys()) {
        roster.aliases[id] = aliases[id].toString();
    }
    roster.addUnnamed();
    for (const QJsonValue each : object["scores"].toArray()) {
        const ScoreKey key{
            .rules = each[0].toString(), .winner = each[1].toString(), .loser = each[2].toString()};
        roster.scores[key] = count(each[3]);
    }
    for (const QJsonValue each : object["duels"].toArray()) {
        if (const std::optional<DuelState> duel = duelIn(each[2].toObject())) {
            roster.keepDuel({each[0].toString(), each[1].toString()}, std::nullopt, *duel);
        } else {
            losses.add(Losses::Part::Duel);
        }
    }
    QList<Ledger::Receipt> receipts;
    for (const QJsonValue each : object["receipts"].toArray()) {
        receipts.append({each[0].toString(), count(each[1])});
    }
    return {roster, receipts, count(object["age"])};
}

} // namespace coin::json
