#include "ui/model/storage/upgrade.h"

#include "ui/model/storage/json_values.h"

#include <QJsonArray>

namespace coin {

/// Version 1 had one game, one score and one best streak. They go to that game's players and rules.
QJsonObject upgradeAutosave(const QJsonObject& file) {
    if (file.contains("activities")) {
        return file;
    }
    Game game = json::game(file["game"]).value_or(Game{});
    const QString rules = json::keyOf(game.match.rules());
    QJsonObject challenge{{"records", QJsonObject{{rules, file["bestStreak"]}}}};

    const bool challenging = file["challenge"].isObject();
    if (challenging) {
        QJsonObject run = file["challenge"].toObject();
        run["game"] = json::of(game);
        const QString key = rules + u' ' + run["opponent"].toString("computer");
        challenge["place"] = QJsonObject{{"current", key}};
        challenge["list"] = QJsonArray{run};
        // On the table of Play, the challenge's own piles would show its answer.
        game.match = Match(game.match.rules(), Game{}.match.start());
    }

    const QJsonObject entry{{"game", json::of(game)},
                            {"ended", !challenging && file["scored"].toBool(game.match.over())}};
    const QJsonObject play{
        {"place", QJsonObject{{"current", entry}}},
        {"list", QJsonArray{entry}},
        {"tallies", QJsonObject{{json::winsKey(game, Player::Alice), file["score"][0]},
                                {json::winsKey(game, Player::Bob), file["score"][1]}}}};
    return {{"current", challenging ? "challenge" : "play"},
            {"activities", QJsonObject{{"play", play}, {"challenge", challenge}}}};
}

} // namespace coin
