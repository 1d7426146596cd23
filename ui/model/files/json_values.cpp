#include "ui/model/files/json_values.h"

#include "ui/model/files/game_file.h"
#include "ui/model/files/json_field.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace coin::json {

QJsonObject of(const Game& game) {
    // The moves go in directly: a long game's text would be slow to write and to parse again.
    const Match& match = game.match;
    QJsonObject object =
        QJsonDocument::fromJson(GameFile::text(game.restarted(match.first()))).object();
    QJsonArray moves;
    for (Count turn = 0; turn < match.recorded(); ++turn) {
        moves.append(
            QJsonArray{qint64{match.moveAt(turn).first}, qint64{match.moveAt(turn).second}});
    }
    object["moves"] = moves;
    object["played"] = qint64{match.played()};
    return object;
}

std::optional<Game> game(const QJsonValue& value) {
    try {
        return GameFile::read(JsonField(value, {}));
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

Count count(const QJsonValue& value) {
    constexpr Count largest = 1'000'000'000;
    const Count number = value.toInteger();
    return number > 0 && number <= largest ? number : 0;
}

QString keyOf(const Rules& rules) {
    return QString("%1,%2,%3,")
               .arg(rules.values().first)
               .arg(rules.values().second)
               .arg(rules.target()) +
           of(rules.ending(), GameFile::endingWords);
}

} // namespace coin::json
