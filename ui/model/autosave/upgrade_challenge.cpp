#include "ui/model/autosave/upgrade.h"

#include "ui/model/challenge/run.h"
#include "ui/model/files/json_values.h"
#include "ui/model/session/memory.h"

#include <QSet>

namespace coin {

namespace {

/// A streak was a number. In a match, each win becomes a miss for the other player, and the game on
/// the table begins the first stage.
QJsonObject withResults(QJsonObject run, const Game& game) {
    constexpr qint64 longestStreak = 10'000;
    Match end = game.match;
    end.goTo(end.recorded());
    const bool settled = run.value("phase") == "settled" && end.over();
    const bool bobChose = run.value("chooser") != "alice";
    const qint64 streak = std::min(countIn(run, "streak"), longestStreak);
    PerPlayer<qint64> misses{countIn(run, "bob"), countIn(run, "alice")};
    QVariantList results(game.isBetweenFriends() ? 0 : streak, true);
    if (settled && !game.isBetweenFriends() && streak == 0) {
        results << false;
    } else if (settled && game.isBetweenFriends()) {
        // This game is in the score already, and a match that is won has no second game.
        const Player chooser = bobChose ? Player::Bob : Player::Alice;
        const bool lost = end.winner() != chooser && misses[chooser] > 0;
        results = QVariantList{!lost} +
                  QVariantList(std::max(misses.alice, misses.bob) >= 3 ? 1 : 0, true);
        misses[chooser] -= lost ? 1 : 0;
    }
    run["results"] = QJsonArray::fromVariantList(results);
    run["opener"] = bobChose ? "bob" : "alice";
    run["aliceCarries"] = misses.alice;
    run["bobCarries"] = misses.bob;
    run["shown"] = false;
    return run;
}

} // namespace

QJsonObject upgradeChallenge(QJsonObject memory) {
    const QJsonArray old = memory.value("list").toArray();
    const QString inView = memory.value("place")["current"].toString();
    QJsonArray runs;
    QString current;
    QSet<QString> climbing;
    // Newest first. A pair's latest match becomes their climb, and any other keeps its coins.
    for (qsizetype index = old.size() - 1; index >= 0; --index) {
        QJsonObject object = old[index].toObject();
        if (const std::optional<Game> game = json::game(object.value("game"))) {
            const QString climb = Run{*game}.key();
            object = withResults(object, *game);
            object["climbs"] = game->isBetweenFriends() && !climbing.contains(climb);
            climbing << climb;
            const QString kind = json::keyOf(game->match.rules()) +
                                 (game->isBetweenFriends() ? " friend" : " computer");
            current = current.isEmpty() && kind == inView ? Run::from(object)->key() : current;
        }
        runs.prepend(object);
    }
    memory["list"] = runs;
    memory["place"] = QJsonObject{{"current", current}};
    return memory;
}

} // namespace coin
