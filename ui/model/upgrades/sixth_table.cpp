#include "ui/model/upgrades/sixth.h"

#include <QJsonDocument>

// In version 5, Play had one table for everybody.
namespace coin::old {
namespace {

/// One game of that table. Letting the other player start made a second game with the same deal.
struct FifthGame {
    [[nodiscard]] qint64 deal() const { return countIn(object["deal"]); }
    [[nodiscard]] bool asks() const { return object["decider"].isString(); }
    [[nodiscard]] bool hasEnded() const { return object["ended"].toBool(game.match.over()); }

    Game game;
    QJsonObject object;
};

class TableMaker {
public:
    TableMaker(const QJsonObject& play, QJsonObject records, const QString& owner)
        : records_(std::move(records)), place_(play["place"].toObject()),
          owner_(records_.value(owner).toObject()) {
        for (const QJsonValue each : play["list"].toArray()) {
            if (const std::optional<FifthGame> game = read(each)) {
                games_ << *game;
            }
        }
        findCurrent();
    }

    /// Whether the player's last decision, which had yet to count, is that of the game on the
    /// table.
    [[nodiscard]] bool callIsOnTable() const {
        const QJsonValue call = owner_["lastCall"];
        return !games_.isEmpty() && !call["counted"].toBool(true) && !games_[at_].hasEnded() &&
               games_[at_].deal() == countIn(call["deal"]);
    }

    [[nodiscard]] QString text() const {
        if (games_.isEmpty()) {
            return {};
        }
        QJsonObject table{{"hides", place_["hidesFromFriends"].toBool()}};
        QJsonArray games;
        for (qsizetype index = 0; index < games_.size(); ++index) {
            if (index == at_) {
                table["at"] = games.size();
            }
            if (index == at_ || !isOnlyAQuestion(games_[index])) {
                games.append(objectFor(games_[index], index == at_ && callIsOnTable()));
            }
        }
        table["games"] = games;
        return QString::fromUtf8(QJsonDocument(table).toJson(QJsonDocument::Compact));
    }

    bool whole = true;

private:
    std::optional<FifthGame> read(const QJsonValue& value) {
        const std::optional<Game> game = gameIn(value["game"]);
        if (!game) {
            whole = whole && !value.isObject();
            return std::nullopt;
        }
        return FifthGame{*game, value.toObject()};
    }

    /// The game on the table is usually among the recent ones too, and keeps its place there.
    void findCurrent() {
        std::optional<FifthGame> current = read(place_["current"]);
        // With none on the table, the newest is put there. That must not be an old contest's.
        if (!current && !games_.isEmpty() && games_.last().object.value("inherited").toBool()) {
            const QString name = owner_["name"].toString();
            const bool isUnnamed = name == "Alice" || name == "Bob";
            current = {{Match(Rules::classic(), {5, 22}),
                        {{isUnnamed ? QString() : name, {}}, {{}, Level::Medium}}},
                       {}};
        }
        at_ = games_.size() - 1;
        const auto isCurrent = [&](const FifthGame& each) {
            return each.game == current->game && each.hasEnded() == current->hasEnded();
        };
        while (current && at_ >= 0 && !isCurrent(games_.at(at_))) {
            --at_;
        }
        if (current && at_ < 0) {
            at_ = games_.size();
            games_ << *current;
        }
    }

    /// A deal and its decision are now one game.
    [[nodiscard]] bool isOnlyAQuestion(const FifthGame& game) const {
        return game.asks() && game.game.match.recorded() == 0 &&
               std::ranges::count(games_, game.deal(), &FifthGame::deal) > 1;
    }

    [[nodiscard]] QString idOf(const Game& game, Player seat) const {
        for (auto each = records_.begin(); game.isHuman(seat) && each != records_.end(); ++each) {
            if (nameKey(each->toObject().value("name").toString()) ==
                nameKey(game.plainName(seat))) {
                return each.key();
            }
        }
        return {};
    }

    static QString stakeOf(const FifthGame& game, bool hasCall) {
        Match end = game.game.match;
        end.goTo(end.recorded());
        if (game.hasEnded()) {
            return end.over() ? "counted" : "changed";
        }
        // Any other decision against the computer has been counted already, or had help.
        const bool isDecided = !game.asks() || end.recorded() > 0;
        const bool stillCounts = game.deal() == 0 || game.object["counts"].toBool() || hasCall ||
                                 (isDecided && game.game.isBetweenFriends());
        return stillCounts ? "counts" : "again";
    }

    [[nodiscard]] QJsonObject objectFor(const FifthGame& kept, bool hasCall) const {
        const Game& game = kept.game;
        QJsonObject object{{"match", sixthMatch(game.match)}};
        for (const Player seat : bothPlayers) {
            object[wordFor(seat)] =
                QJsonArray{game.seats[seat].name, wordFor(game.seats[seat].computer),
                           idOf(game, seat), stakeOf(kept, hasCall)};
        }
        if (kept.deal() != 0) {
            object["decider"] =
                kept.asks() ? kept.object["decider"] : wordFor(other(game.match.first()));
        }
        if (hasCall && !owner_["lastCall"]["right"].toBool()) {
            object["endsRun"] = true;
        }
        return object;
    }

    const QJsonObject records_;
    const QJsonObject place_;
    const QJsonObject owner_;
    QList<FifthGame> games_;
    qsizetype at_ = 0;
};

/// A decision that had yet to count does so now, unless its game goes on.
QJsonObject withRuns(QJsonObject record, bool gameGoesOn) {
    const QJsonValue call = record.take("lastCall");
    const QJsonValue streaks = record.take("streaks");
    QJsonObject runs = streaks.toObject();
    if (!call["counted"].toBool(true) && !gameGoesOn) {
        const QString rules = call["rules"].toString();
        const qint64 count = call["right"].toBool() ? countIn(runs.value(rules)[0]) + 1 : 0;
        runs[rules] = QJsonArray{count, std::max(count, countIn(runs.value(rules)[1]))};
    }
    if (streaks.isObject()) {
        record["runs"] = runs; // Otherwise it is damaged, which the reader will say.
    }
    return record;
}

QString lastChosen(const QJsonObject& file, const QJsonObject& records) {
    const QString chosen = file["player"].toString();
    QString id = file["players"]["aliases"][chosen].toString(chosen);
    for (auto each = records.begin(); !records.contains(id) && each != records.end(); ++each) {
        if (each->toObject().value("name") == "Alice") {
            id = each.key();
        }
    }
    return id;
}

} // namespace

QJsonObject withOwnTable(QJsonObject file) {
    QJsonObject players = file.value("players").toObject();
    QJsonObject records = players.value("records").toObject();
    if (records.isEmpty()) {
        return file; // It is damaged, which the reader will say.
    }
    const QString owner = lastChosen(file, records);
    const TableMaker table(file.value("activities")["play"].toObject(), records, owner);
    for (const QString& id : records.keys()) {
        QJsonObject record =
            withRuns(records.value(id).toObject(), id == owner && table.callIsOnTable());
        record["table"] = id == owner ? table.text() : QString();
        records[id] = record;
    }
    players["records"] = records;
    file["players"] = players;
    if (!table.whole) {
        file["lostAGame"] = true;
    }
    return file;
}

} // namespace coin::old
