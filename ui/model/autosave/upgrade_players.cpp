#include "ui/model/autosave/upgrade.h"

#include "ui/model/challenge/climb.h"
#include "ui/model/challenge/friend_match.h"
#include "ui/model/files/json_values.h"
#include "ui/model/players/ledger_json.h"

#include <QRegularExpression>

namespace coin {
namespace {

/// A climb, a streak or a match, as version 4 kept it.
struct OldRun {
    [[nodiscard]] bool isMatch() const { return game.isBetweenFriends(); }
    [[nodiscard]] bool settled() const { return object["phase"] == "settled"; }
    [[nodiscard]] QJsonArray results() const { return object["results"].toArray(); }
    [[nodiscard]] Count won() const { return results().toVariantList().count(true); }

    /// Each stage of a match was two games, and the friend who went second opened the next stage.
    [[nodiscard]] Player deciderOf(Count index) const {
        const Player opener = object["opener"] == "bob" ? Player::Bob : Player::Alice;
        const Player opensStage = index / 2 % 2 == 0 ? opener : other(opener);
        return index % 2 == 0 ? opensStage : other(opensStage);
    }
    [[nodiscard]] Count missesOf(Player seat) const {
        Count misses = json::count(object[seat == Player::Alice ? "aliceCarries" : "bobCarries"]);
        const QJsonArray all = results();
        for (Count index = 0; index < all.size(); ++index) {
            if (!all[index].toBool() && deciderOf(index) == seat) {
                ++misses;
            }
        }
        return misses;
    }
    [[nodiscard]] bool matchIsOver() const {
        const Count games = results().size();
        const Count misses = std::max(missesOf(Player::Alice), missesOf(Player::Bob));
        return settled() && games % 2 == 0 && (games >= 2 * Stage::count || misses >= 3);
    }

    QJsonObject object;
    Game game;
};

/// Gathers the names and results of all activities into one roster.
class RosterMaker {
public:
    explicit RosterMaker(const QJsonObject& activities)
        : play_(activities["play"].toObject()), puzzles_(activities["puzzles"].toObject()),
          challenge_(activities["challenge"].toObject()) {
        for (const QJsonValue each : challenge_["list"].toArray()) {
            if (const std::optional<Game> game = json::game(each["game"])) {
                runs_.prepend({each.toObject(), *game});
            } else {
                whole = false;
            }
        }
        noteSpellings();
        const auto climb = std::ranges::find_if(runs_, [](const OldRun& run) {
            return !run.isMatch() && run.object["climbs"].toBool();
        });
        owner = climb == runs_.end() ? idOf("Alice") : idOf(climb->game, climb->game.challenger());
        takePuzzles();
        takeScores();
        takeRuns();
    }

    Roster roster;
    PlayerId owner; ///< Of the stars and the climb.
    PlayerId ownersFriend;
    QJsonArray recentGames; ///< Oldest first.
    bool whole = true;

private:
    /// Keys hold names in lower case. Games and the list of pupils have them as they were typed.
    void noteSpellings() {
        const auto note = [this](const QString& name) {
            spellings_[nameKey(name)] = name.simplified();
        };
        const auto noteSeats = [&](const QJsonValue& game) {
            note(game["alice"]["name"].toString());
            note(game["bob"]["name"].toString());
        };
        for (const QJsonObject& memory : {play_, challenge_}) {
            for (const QJsonValue each : memory["list"].toArray()) {
                noteSeats(each["game"]);
            }
        }
        for (const QJsonValue each : puzzles_["place"].toObject()) {
            noteSeats(each["game"]);
        }
        for (const QJsonValue each : puzzles_["list"].toArray()) {
            note(each.toString());
        }
    }

    /// Not a random id, since two windows may both upgrade the file.
    PlayerId idOf(const QString& name) {
        if (const std::optional<PlayerId> known = roster.find(name)) {
            return *known;
        }
        PlayerId id = "earlier" + QString::number(roster.players.size());
        roster.add(id, spellings_.value(nameKey(name), name.simplified()));
        return id;
    }
    PlayerId idOf(const Game& game, Player seat) { return idOf(game.plainName(seat)); }

    /// A key in a teacher's set ended in a line break and the pupil's name.
    PlayerRecord& recordFor(const QString& oldKey) {
        const QString name = oldKey.section(u'\n', 1);
        return roster.players[name.trimmed().isEmpty() ? owner : idOf(name)];
    }
    PuzzleProgress& progressFor(const QString& oldKey) {
        return recordFor(oldKey).puzzles[oldKey.section(u'\n', 0, 0)];
    }

    void takePuzzles() {
        const QJsonObject marks = puzzles_["records"].toObject();
        const QJsonObject firsts = puzzles_["firsts"].toObject();
        const QJsonObject place = puzzles_["place"].toObject();
        for (const QString& key : marks.keys() + firsts.keys()) {
            // In a set, a star counted only if it came from the first try.
            const bool inChapter = !key.contains(u' ');
            const Mark highest = inChapter || firsts[key].toBool() ? Mark::Star : Mark::Solved;
            const auto mark =
                static_cast<Mark>(std::min(json::count(marks[key]), static_cast<Count>(highest)));
            PuzzleProgress& progress = progressFor(key);
            progress.mark = std::max(progress.mark, mark);
            progress.hadFirstTry = progress.mark != Mark::New || firsts.contains(key);
        }
        const QJsonObject streaks = place["inRow"].toObject();
        for (const QString& key : streaks.keys()) {
            progressFor(key).streak = json::count(streaks[key]);
        }
        const QString prefix = "attempt ";
        QStringList attempts = place.keys().filter(prefix);
        std::ranges::sort(attempts, {},
                          [&](const QString& key) { return place[key]["order"].toInt(); });
        for (const QString& stored : std::as_const(attempts)) {
            const QString key = stored.sliced(prefix.size());
            const std::optional<Attempt> attempt =
                json::attempt(key.section(u'\n', 0, 0), place[stored].toObject());
            if (!attempt) {
                whole = false;
            } else if (recordFor(key).attemptAt(attempt->key) == nullptr) {
                progressFor(key).hadFirstTry |= attempt->helped;
                recordFor(key).attempts << *attempt;
            }
        }
    }

    void takeScores() {
        static const QRegularExpression form(
            "^(\\S+): (.*)/(human|easy|medium|computer) against (.*)/(human|easy|medium|computer)$");
        // The groups that hold the two names. Each is followed by that player's kind.
        constexpr int winnersGroup = 2;
        constexpr int losersGroup = 4;
        const QJsonObject tallies = play_["tallies"].toObject();
        // Names that are now equal keep the better score. Wins against computers that had different
        // names add up.
        QMap<std::pair<QString, QString>, QMap<ScoreKey, Count>> byComputerNames;
        for (const QString& key : tallies.keys()) {
            const QRegularExpressionMatch parts = form.match(key);
            if (!parts.hasMatch() || json::count(tallies[key]) == 0) {
                continue;
            }
            const bool hasHuman = parts.captured(winnersGroup + 1) == "human" ||
                                  parts.captured(losersGroup + 1) == "human";
            const auto side = [&](int group) -> QString {
                const QString name = parts.captured(group);
                const QString kind = parts.captured(group + 1);
                if (kind == "human") {
                    return idOf(name);
                }
                const QString seat = name == "bob" ? " Bob" : " Alice";
                return "level " + kind + (hasHuman ? QString() : seat);
            };
            const auto computerName = [&](int group) {
                return parts.captured(group + 1) == "human" ? QString() : parts.captured(group);
            };
            const ScoreKey score{.rules = parts.captured(1),
                                 .winner = side(winnersGroup),
                                 .loser = side(losersGroup)};
            Count& wins =
                byComputerNames[{computerName(winnersGroup), computerName(losersGroup)}][score];
            wins = std::max(wins, json::count(tallies[key]));
        }
        for (const QMap<ScoreKey, Count>& scores : std::as_const(byComputerNames)) {
            for (const auto& [key, wins] : scores.asKeyValueRange()) {
                roster.scores[key] += wins;
            }
        }
    }

    void takeRuns() {
        QJsonObject bests = challenge_["records"].toObject();
        roster.players[owner].bestClimb = json::count(bests.take("climb"));
        for (const OldRun& run : std::as_const(runs_)) {
            if (run.isMatch()) {
                takeMatch(run);
            } else if (run.object["climbs"].toBool()) {
                takeClimb(run);
            } else {
                const QString rules = json::keyOf(run.game.match.rules());
                const Count count = run.won() == run.results().size() ? run.won() : 0;
                const Count best = std::max(count, json::count(bests.take(rules)));
                PlayerRecord& player = roster.players[idOf(run.game, run.game.challenger())];
                player.streaks[rules] = {.count = count, .best = best};
                keepAsRecent(run.game);
            }
        }
        for (const QString& rules : bests.keys()) {
            if (const Count best = json::count(bests[rules]); best > 0) {
                roster.players[owner].streaks[rules].best = best;
            }
        }
    }

    void takeClimb(const OldRun& run) {
        const Player climber = run.game.challenger();
        QJsonArray winners;
        for (const QJsonValue won : run.results()) {
            winners.append(won.toBool() == (climber == Player::Alice) ? "alice" : "bob");
        }
        QJsonObject object = run.object;
        object["winners"] = winners;
        Contest climb = json::contest(object).value();
        if (climber == Player::Bob) {
            climb = climb.withSeatsSwapped();
        }
        climb.finaleWaits = climb.phase == Contest::Phase::Settled &&
                            (Climb().isOver(climb) || climb.winners.size() == Stage::count);
        climb.step = 1;
        roster.players[owner].keep(climb);
    }

    /// The runs come newest first, so a pair's first is the one that goes on.
    void takeMatch(const OldRun& run) {
        const Roster::Pair pair{idOf(run.game, Player::Alice), idOf(run.game, Player::Bob)};
        if (roster.matchOf(pair)) {
            keepAsRecent(run.game);
            return;
        }
        QJsonObject object = run.object;
        object.remove("results");
        Contest match = json::contest(object).value();
        match.opener = run.deciderOf(run.results().size());
        match.carried = {run.missesOf(Player::Bob), run.missesOf(Player::Alice)};
        match.step = 1;
        if (run.matchIsOver()) {
            const auto [alice, bob] = std::exchange(match.carried, {});
            match.tally = {.won = {alice > bob ? 1 : 0, bob > alice ? 1 : 0},
                           .drawn = alice == bob ? 1 : 0};
        }
        if (run.settled() && run.game.match.recorded() > 0) {
            keepAsRecent(run.game); // Its result is among the misses already.
            match = FriendMatch().withNextGame(match);
        }
        roster.keepMatch(pair, match);
        if (ownersFriend.isEmpty() && (pair.first == owner || pair.second == owner)) {
            ownersFriend = pair.first == owner ? pair.second : pair.first;
        }
    }

    void keepAsRecent(const Game& game) {
        recentGames.prepend(
            QJsonObject{{"game", json::of(game)}, {"ended", true}, {"inherited", true}});
    }

    const QJsonObject play_;
    const QJsonObject puzzles_;
    const QJsonObject challenge_;
    QList<OldRun> runs_; ///< Newest first.
    QMap<QString, QString> spellings_;
};

} // namespace

QJsonObject withPlayers(QJsonObject file) {
    QJsonObject activities = file.value("activities").toObject();
    const RosterMaker made(activities);

    QJsonArray games = made.recentGames;
    for (const QJsonValue each : activities.value("play")["list"].toArray()) {
        games.append(each);
    }
    const QJsonObject playsPlace = activities.value("play")["place"].toObject();
    const QJsonValue puzzles = activities.value("puzzles")["place"];
    const QString inView = activities.value("challenge")["place"]["current"].toString();
    const bool atMatch =
        (inView.contains(u'\n') || inView.endsWith("friend")) && !made.ownersFriend.isEmpty();
    activities["play"] = QJsonObject{{"place", playsPlace}, {"list", games}};
    activities["puzzles"] =
        QJsonObject{{"place", QJsonObject{{"set", puzzles["set"]}, {"open", puzzles["open"]}}}};
    activities["challenge"] =
        QJsonObject{{"place", QJsonObject{{"kind", atMatch ? "match" : "climb"}}}};

    file["activities"] = activities;
    file["players"] = json::of(Ledger{made.roster, {{"upgrade", 1}}});
    file["player"] = made.owner;
    file["friend"] = made.ownersFriend;
    if (!made.whole) {
        file["lostAGame"] = true;
    }
    return file;
}

} // namespace coin
