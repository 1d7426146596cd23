#pragma once

#include "ui/model/upgrades/spelling.h"

#include <QMap>

/// The players and their results, as version 5 kept them.
namespace coin::old {

/// A climb or a match.
struct FifthContest {
    /// With the two players in each other's seats.
    [[nodiscard]] FifthContest swapped() const;
    [[nodiscard]] QJsonObject object() const;

    Match match;
    QString phase; ///< "choosing", "playing" or "settled".
    bool shown = false;
    bool finaleWaits = false;
    bool setsRecord = false;
    QList<Player> winners{};
    Player opener = Player::Alice;
    PerPlayer<qint64> carried{};
    PerPlayer<qint64> won{};
    qint64 drawn = 0;
    qint64 seed = 0;
    qint64 number = 0;
};

struct FifthPlayer {
    struct Puzzle {
        qint64 mark = 0;
        bool hadFirstTry = false;
        qint64 streak = 0;
    };
    struct Streak {
        qint64 count = 0;
        qint64 best = 0;
    };

    [[nodiscard]] QJsonObject object() const;

    QString name;
    QMap<QString, Puzzle> puzzles{};
    QList<QJsonObject> attempts{};
    std::optional<FifthContest> climb{};
    qint64 bestClimb = 0;
    QMap<QString, Streak> streaks{};
};

struct FifthRoster {
    /// The rules, the winner and the loser.
    using Score = std::tuple<QString, QString, QString>;

    [[nodiscard]] QJsonObject object() const;

    QMap<QString, FifthPlayer> players{{"alice", {"Alice"}}, {"bob", {"Bob"}}}; ///< By their ids.
    QMap<Score, qint64> scores{};
    QMap<std::pair<QString, QString>, FifthContest> matches{}; ///< The lesser id has Alice's seat.
};

/// A puzzle's or a contest's game, whose seats mean nothing.
[[nodiscard]] QJsonObject unseated(const Match& match);

} // namespace coin::old
