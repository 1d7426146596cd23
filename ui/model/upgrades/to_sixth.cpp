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

/// Points that were carried over from an earlier release become the duel's first games.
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
    return withPackedGame(contest);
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
    climb.remove("carried");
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
    for (const QJsonValue each : players.value("matches").toArray()) {
        duels.append(QJsonArray{each[0], each[1], withoutCarriedPoints(each[2].toObject())});
    }
    players["matches"] = duels;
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
    QJsonObject lessons = activities.value("lessons")["place"].toObject();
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
    if (file.contains("players")) {
        file["players"] = sixthPlayers(file.value("players").toObject());
    } else if (!namesAddedPlayer(file)) {
        // Version 5 had no players until one was added or had earned something.
        file["players"] = FifthRoster().object();
    }
    return withoutLists(withOwnTable(file));
}

} // namespace coin::old
