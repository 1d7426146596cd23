#include "ui/model/files/json_values.h"

#include "ui/model/files/game_file.h"
#include "ui/model/files/json_field.h"
#include "ui/model/text/fill.h"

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

QString winsKey(const Game& game, Player player) {
    const auto who = [&](Player each) {
        const std::optional<Level> computer = game.seats[each].computer;
        // Where every move is forced, the levels are one and the same opponent.
        const Level level =
            game.match.rules().forced() ? Level::Perfect : computer.value_or(Level::Perfect);
        return game.plainName(each).toCaseFolded() + u'/' +
               (computer ? GameFile::kindWords[1 + static_cast<int>(level)]
                         : GameFile::kindWords[0]);
    };
    return fill("%1: %2 against %3", keyOf(game.match.rules()), who(player), who(other(player)));
}

} // namespace coin::json
