#include "ui/model/upgrades/spelling.h"
#include "ui/model/upgrades/steps.h"

namespace coin::old {

namespace {

/// A streak was a number. In a match, each win becomes a miss for the other player, and the game on
/// the table begins the first stage.
QJsonObject withResults(QJsonObject run, const Game& game) {
    constexpr qint64 longestStreak = 10'000;
    constexpr qint64 winsInMatch = 3;
    Match end = game.match;
    end.goTo(end.recorded());
    const bool settled = run.value("phase") == "settled" && end.over();
    const bool bobChose = run.value("chooser") != "alice";
    const qint64 streak = std::min<qint64>(countIn(run.value("streak")), longestStreak);
    PerPlayer<qint64> misses{countIn(run.value("bob")), countIn(run.value("alice"))};
    QVariantList results;
    if (!game.isBetweenFriends()) {
        results.fill(true, streak);
        if (settled && streak == 0) {
            results << false;
        }
    } else if (settled) {
        const Player chooser = bobChose ? Player::Bob : Player::Alice;
        const bool lost = end.winner() != chooser && misses[chooser] > 0;
        results << !lost;
        // A match that was won has no second game to play in this stage.
        if (std::max(misses.alice, misses.bob) >= winsInMatch) {
            results << true;
        }
        if (lost) {
            --misses[chooser]; // It was in the score already, and is now among the results.
        }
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
    QJsonArray runs;
    for (const QJsonValue each : memory.value("list").toArray()) {
        const std::optional<Game> game = gameIn(each["game"]);
        runs.append(game ? withResults(each.toObject(), *game) : each);
    }
    memory["list"] = runs;
    return memory;
}

} // namespace coin::old
