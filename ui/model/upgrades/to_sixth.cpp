#include "ui/model/upgrades/fifth.h"
#include "ui/model/upgrades/sixth.h"
#include "ui/model/upgrades/steps.h"

namespace coin::old {
namespace {

/// For a contest or an attempt. A game that cannot be read stays, so that the reader tells of it.
QJsonObject withPackedGame(QJsonObject holder) {
    if (const std::optional<Game> game = gameIn(holder.value("game"))) {
        holder["game"] = sixthMatch(game->match);
    }
    return holder;
}

/// Points that were carried over from an earlier release become the match's first games.
QJsonObject withoutCarriedPoints(QJsonObject contest) {
    constexpr qint64 mostPoints = 100;
    const QJsonValue carried = contest.take("carried");
    QJsonArray winners = contest.value("winners").toArray();
    bool bobOpens = contest.value("opener") == "bob";
    for (const Player seat : {Player::Bob, Player::Alice}) {
        const qint64 points = std::min(countIn(carried[static_cast<int>(seat)]), mostPoints);
        for (qint64 point = 0; point < points; ++point) {
            winners.prepend(wordFor(seat));
            bobOpens = !bobOpens; // The same friend must still decide the game on the table.
        }
    }
    contest["winners"] = winners;
    contest["opener"] = wordFor(bobOpens ? Player::Bob : Player::Alice);
    return contest;
}

/// A match went to six points with a lead of two, and was drawn at eight all. A duel ends at its
/// length, or four games later if it is level. So this keeps a finished match finished, and lets
/// any other go on to the end of the next pair of games.
qint64 lengthOfDuel(const QJsonArray& winners, bool settled) {
    const qint64 played = winners.size();
    const qint64 alice = std::count(winners.begin(), winners.end(), QJsonValue("alice"));
    const qint64 most = std::max(alice, played - alice);
    const qint64 least = played - most;
    if (settled && (least >= 8 || (most >= 6 && most - least >= 2))) {
        return most == least ? played - 4 : played;
    }
    const qint64 onTable = played - (settled ? 1 : 0);
    return std::max<qint64>(8, (onTable / 2 + 2) * 2);
}

/// A game that cannot be read is left out, so that the reader tells of it.
QJsonObject duelFrom(const QJsonObject& match) {
    std::optional<Game> game = gameIn(match["game"]);
    if (!game) {
        return {};
    }
    Match& table = game->match;
    table.goTo(table.recorded());
    const QJsonArray winners = match["winners"].toArray();
    const bool settled = match["phase"] == "settled" && table.over() && !winners.isEmpty();
    const bool bobDecides = (match["opener"] == "bob") == (winners.size() % 2 == 0);
    const Player decider = bobDecides ? Player::Bob : Player::Alice;
    const bool hasLetStart = match["phase"] != "choosing" && table.first() != decider;
    const bool playing = !settled && (table.recorded() > 0 || hasLetStart);
    QString phase = settled ? "settled" : "playing";
    if (!settled && !playing) {
        phase = "deciding";
        table = Match(table.rules(), table.start(), decider);
    }
    QJsonArray results;
    for (const QJsonValue winner : winners) {
        results.append(QJsonArray{winner, 1, false});
    }
    QJsonArray recent;
    recent.append(arrayOf(table.start()));
    return {{"kind", "mixed"},
            {"length", lengthOfDuel(winners, settled)},
            {"opener", match["opener"]},
            {"results", results},
            {"phase", phase},
            {"game", sixthMatch(table)},
            {"answer", playing ? QJsonValue("prove") : QJsonValue()},
            {"recent", recent},
            {"won", match["won"].toArray()},
            {"drawn", countIn(match["drawn"])}};
}

/// A lost stage was passed, and is now dealt again. So a win follows each loss that the climb has
/// gone on from, and it keeps its stage and its lives.
QJsonObject withLostStagesPassed(QJsonObject climb) {
    const QJsonArray before = climb.value("winners").toArray();
    const bool settled = climb.value("phase") == "settled";
    QJsonArray winners;
    for (qsizetype index = 0; index < before.size(); ++index) {
        winners.append(before[index]);
        const bool isOnTable = settled && index == before.size() - 1;
        if (before[index] == "bob" && !isOnTable) {
            winners.append("alice");
        } else if (before[index] == "bob") {
            climb["finaleWaits"] = false; // Losing stage 10 no longer reaches the top.
        }
    }
    climb["winners"] = winners;
    for (const char* matchOnly : {"carried", "opener", "won", "drawn"}) {
        climb.remove(matchOnly);
    }
    return withPackedGame(climb);
}

QJsonObject sixthRecord(QJsonObject record) {
    if (record.value("climb").isObject()) {
        record["climb"] = withLostStagesPassed(record.value("climb").toObject());
    }
    if (record.value("attempts").isArray()) {
        QJsonArray attempts;
        for (const QJsonValue attempt : record.value("attempts").toArray()) {
            attempts.append(withPackedGame(attempt.toObject()));
        }
        record["attempts"] = attempts;
    }
    return record;
}

QJsonObject sixthPlayers(QJsonObject players) {
    if (!players.value("matches").isArray()) {
        return players; // It is damaged, which the reader will say.
    }
    QJsonObject records = players.value("records").toObject();
    for (const QString& id : records.keys()) {
        records[id] = sixthRecord(records.value(id).toObject());
    }
    players["records"] = records;
    QJsonArray duels;
    for (const QJsonValue each : players.take("matches").toArray()) {
        duels.append(
            QJsonArray{each[0], each[1], duelFrom(withoutCarriedPoints(each[2].toObject()))});
    }
    players["duels"] = duels;
    qint64 age = 0;
    for (const QJsonValue receipt : players.value("receipts").toArray()) {
        age += countIn(receipt[1]);
    }
    players["age"] = age;
    return players;
}

bool namesAddedPlayer(const QJsonObject& file) {
    const QStringList unnamed{"", "alice", "bob"};
    return !unnamed.contains(file["player"].toString()) ||
           !unnamed.contains(file["friend"].toString());
}

/// An activity had a place and a list. Of the lists, only the teacher's files are left.
QJsonObject withoutLists(QJsonObject file) {
    const QJsonObject activities = file.value("activities").toObject();
    QJsonObject lessons = withoutAnySize(activities.value("lessons")["place"].toObject());
    int order = 0;
    for (const QJsonValue each : activities.value("lessons")["list"].toArray()) {
        QJsonObject set = each.toObject();
        set["order"] = order++;
        if (const QString path = set.take("path").toString(); !path.isEmpty()) {
            lessons["file " + path] = set;
        }
    }
    file["activities"] = QJsonObject{{"puzzles", activities.value("puzzles")["place"].toObject()},
                                     {"lessons", lessons}};
    return file;
}

} // namespace

QJsonArray sixthMatch(const Match& match) {
    // Each move is the index of its way, lowest bit first, in as many bits as the last index needs.
    const Ways& ways = match.rules().ways();
    QByteArray moves;
    int used = 0;
    for (Count turn = 0; turn < match.recorded(); ++turn) {
        const Count index = ways.indexOf(match.moveAt(turn));
        for (Count bit = 1; bit < ways.size(); bit *= 2, ++used) {
            if (used % 8 == 0) {
                moves.append('\0');
            }
            if ((index & bit) != 0) {
                moves.back() = static_cast<char>(moves.back() | 1 << used % 8);
            }
        }
    }
    const QJsonArray values = arrayOf(match.rules().values());
    const QJsonArray piles = arrayOf(match.start());
    return {values[0],
            values[1],
            qint64{match.rules().target()},
            match.rules().ending() == Ending::LastMoveLoses,
            piles[0],
            piles[1],
            match.first() == Player::Bob,
            qint64{match.recorded()},
            qint64{match.played()},
            QString::fromLatin1(moves.toBase64())};
}

QJsonObject toSixth(QJsonObject file) {
    const QJsonValue challenge = file.value("activities")["challenge"];
    if (file.value("current") == "challenge") {
        file["current"] = challenge["place"]["kind"] == "match" ? "duel" : "climb";
    }
    if (!file.contains("players") && !namesAddedPlayer(file)) {
        // Version 5 had no players until one was added or had earned something.
        file["players"] = FifthRoster().object();
    }
    if (file.contains("players")) {
        file["players"] = sixthPlayers(file.value("players").toObject());
    }
    return withoutLists(withOwnTable(file));
}

} // namespace coin::old
