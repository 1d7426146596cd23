#include "ui/model/upgrades/spelling.h"

#include "ui/model/files/json_values.h"
#include "ui/model/sets/set_file.h"

#include <QCryptographicHash>
#include <QMap>

namespace coin::old {
namespace {

QString endingWord(Ending ending) {
    return ending == Ending::LastMoveWins ? "wins" : "loses";
}

} // namespace

std::optional<Game> gameIn(const QJsonValue& value) {
    return json::game(value);
}

std::optional<PositionSet> setIn(const QJsonValue& value) {
    return SetFile::stored(value);
}

qint64 countIn(const QJsonValue& value) {
    const qint64 number = value.toInteger();
    return number > 0 && number <= 1'000'000'000 ? number : 0;
}

QJsonObject objectOf(const Game& game) {
    const Match& match = game.match;
    QJsonArray moves;
    for (Count turn = 0; turn < match.recorded(); ++turn) {
        moves.append(arrayOf(match.moveAt(turn)));
    }
    QJsonObject object{{"format", "coin-game"},
                       {"version", 1},
                       {"rules", QJsonObject{{"coins", arrayOf(match.rules().values())},
                                             {"target", qint64{match.rules().target()}},
                                             {"lastMove", endingWord(match.rules().ending())}}},
                       {"piles", arrayOf(match.start())},
                       {"first", wordFor(match.first())},
                       {"moves", moves},
                       {"played", qint64{match.played()}}};
    for (const Player player : bothPlayers) {
        QJsonObject seat{{"kind", wordFor(game.seats[player].computer)}};
        if (!game.seats[player].name.isEmpty()) {
            seat["name"] = game.seats[player].name;
        }
        object[wordFor(player)] = seat;
    }
    return object;
}

QJsonArray arrayOf(Coins coins) {
    return {qint64{coins.first}, qint64{coins.second}};
}

QString wordFor(Player player) {
    return player == Player::Alice ? "alice" : "bob";
}

QString wordFor(std::optional<Level> computer) {
    if (!computer) {
        return "human";
    }
    if (computer == Level::Perfect) {
        return "computer";
    }
    return computer == Level::Easy ? "easy" : "medium";
}

QString wordFor(Task task) {
    if (task == Task::Call) {
        return "call";
    }
    return task == Task::Tip ? "tip" : "win";
}

QString keyOf(const Rules& rules) {
    return QString("%1,%2,%3,%4")
        .arg(rules.values().first)
        .arg(rules.values().second)
        .arg(rules.target())
        .arg(endingWord(rules.ending()));
}

QString digestOf(const QString& identity) {
    return QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Md5).toHex().left(10);
}

QStringList keysOf(const PositionSet& set) {
    const QString digest = digestOf(keyOf(set.rules) + wordFor(set.task) + set.title);
    QStringList keys;
    QMap<QString, int> timesMet;
    for (const Position& position : set.positions) {
        const QString key =
            QString("%1 %2,%3").arg(digest).arg(position.piles.first).arg(position.piles.second);
        const int times = ++timesMet[key];
        keys << (times == 1 ? key : key + u'#' + QString::number(times));
    }
    return keys;
}

} // namespace coin::old
