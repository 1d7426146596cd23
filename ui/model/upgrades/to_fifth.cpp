#include "ui/model/upgrades/fifth.h"
#include "ui/model/upgrades/steps.h"

#include <QRegularExpression>

namespace coin::old {
namespace {

constexpr Count stagesToTop = 10;
constexpr Count lives = 3;

/// Names with the same key became one player.
QString keyOfName(const QString& name) {
    return name.simplified().normalized(QString::NormalizationForm_KC).toCaseFolded();
}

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
        Count misses = countIn(object[seat == Player::Alice ? "aliceCarries" : "bobCarries"]);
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
        return settled() && games % 2 == 0 && (games >= 2 * stagesToTop || misses >= 3);
    }
    /// With a phase that suits its game and these results.
    [[nodiscard]] FifthContest contest(const QList<Player>& winners) const {
        FifthContest made{.match = game.match,
                          .phase = "playing",
                          .shown = object["shown"].toBool(),
                          .setsRecord = object["record"].toBool(),
                          .winners = winners,
                          .opener = object["opener"] == "bob" ? Player::Bob : Player::Alice,
                          .seed = countIn(object["seed"]),
                          .number = countIn(object["number"])};
        made.match.goTo(made.match.recorded());
        if (settled() && made.match.over() && !winners.isEmpty()) {
            made.phase = "settled";
        } else if (!settled() && object["phase"] != "playing" && made.match.recorded() == 0) {
            made.phase = "choosing";
        }
        return made;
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
            if (const std::optional<Game> game = gameIn(each["game"])) {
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

    FifthRoster roster;
    QString owner; ///< Of the stars and the climb.
    QString ownersFriend;
    QJsonArray recentGames; ///< Oldest first.
    bool whole = true;

private:
    /// Keys hold names in lower case. Games and the list of pupils have them as they were typed.
    void noteSpellings() {
        const auto note = [this](const QString& name) {
            spellings_[keyOfName(name)] = name.simplified();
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
    QString idOf(const QString& name) {
        for (const auto& [id, player] : roster.players.asKeyValueRange()) {
            if (keyOfName(player.name) == keyOfName(name)) {
                return id;
            }
        }
        QString id = "earlier" + QString::number(roster.players.size());
        roster.players[id] = {spellings_.value(keyOfName(name), name.simplified())};
        return id;
    }
    QString idOf(const Game& game, Player seat) { return idOf(game.plainName(seat)); }

    /// A key in a teacher's set ended in a line break and the pupil's name.
    FifthPlayer& recordFor(const QString& oldKey) {
        const QString name = oldKey.section(u'\n', 1);
        return roster.players[name.trimmed().isEmpty() ? owner : idOf(name)];
    }
    FifthPlayer::Puzzle& progressFor(const QString& oldKey) {
        return recordFor(oldKey).puzzles[oldKey.section(u'\n', 0, 0)];
    }

    void takePuzzles() {
        const QJsonObject marks = puzzles_["records"].toObject();
        const QJsonObject firsts = puzzles_["firsts"].toObject();
        const QJsonObject place = puzzles_["place"].toObject();
        for (const QString& key : marks.keys() + firsts.keys()) {
            // In a set, a star counted only if it came from the first try.
            const bool inChapter = !key.contains(u' ');
            const qint64 highest = inChapter || firsts[key].toBool() ? starMark : solvedMark;
            FifthPlayer::Puzzle& progress = progressFor(key);
            progress.mark = std::max(progress.mark, std::min(countIn(marks[key]), highest));
            progress.hadFirstTry = progress.mark > 0 || firsts.contains(key);
        }
        const QJsonObject streaks = place["inRow"].toObject();
        for (const QString& key : streaks.keys()) {
            progressFor(key).streak = countIn(streaks[key]);
        }
        const QString prefix = "attempt ";
        QStringList attempts = place.keys().filter(prefix);
        std::ranges::sort(attempts, {},
                          [&](const QString& key) { return place[key]["order"].toInt(); });
        for (const QString& stored : std::as_const(attempts)) {
            takeAttempt(stored.sliced(prefix.size()), place[stored].toObject());
        }
    }

    void takeAttempt(const QString& oldKey, const QJsonObject& attempt) {
        const std::optional<Game> game = gameIn(attempt["game"]);
        if (!game) {
            whole = false;
            return;
        }
        const QString key = oldKey.section(u'\n', 0, 0);
        const auto isOfPuzzle = [&](const QJsonObject& each) { return each["key"] == key; };
        if (std::ranges::any_of(recordFor(oldKey).attempts, isOfPuzzle)) {
            return;
        }
        const QString phase = attempt["phase"].toString();
        const bool knownPhase = QStringList{"playing", "solved", "missed"}.contains(phase);
        const bool helped = attempt["helped"].toBool();
        progressFor(oldKey).hadFirstTry |= helped;
        recordFor(oldKey).attempts << QJsonObject{
            {"key", key},
            {"piles", QJsonArray{countIn(attempt["piles"][0]), countIn(attempt["piles"][1])}},
            {"game", unseated(game->match)},
            {"phase", knownPhase ? phase : "asking"},
            {"helped", helped}};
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
        QMap<std::pair<QString, QString>, QMap<FifthRoster::Score, qint64>> byComputerNames;
        for (const QString& key : tallies.keys()) {
            const QRegularExpressionMatch parts = form.match(key);
            if (!parts.hasMatch() || countIn(tallies[key]) == 0) {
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
            // Braces work from left to right, so the winner gets the earlier id.
            const FifthRoster::Score score{parts.captured(1), side(winnersGroup),
                                           side(losersGroup)};
            qint64& wins =
                byComputerNames[{computerName(winnersGroup), computerName(losersGroup)}][score];
            wins = std::max(wins, countIn(tallies[key]));
        }
        for (const QMap<FifthRoster::Score, qint64>& scores : std::as_const(byComputerNames)) {
            for (const auto& [key, wins] : scores.asKeyValueRange()) {
                roster.scores[key] += wins;
            }
        }
    }

    void takeRuns() {
        QJsonObject bests = challenge_["records"].toObject();
        roster.players[owner].bestClimb = countIn(bests.take("climb"));
        for (const OldRun& run : std::as_const(runs_)) {
            if (run.isMatch()) {
                takeMatch(run);
            } else if (run.object["climbs"].toBool()) {
                takeClimb(run);
            } else {
                const QString rules = keyOf(run.game.match.rules());
                const qint64 count = run.won() == run.results().size() ? run.won() : 0;
                const qint64 best = std::max(count, countIn(bests.take(rules)));
                FifthPlayer& player = roster.players[idOf(run.game, run.game.challenger())];
                player.streaks[rules] = {.count = count, .best = best};
                keepAsRecent(run.game);
            }
        }
        for (const QString& rules : bests.keys()) {
            if (const Count best = countIn(bests[rules]); best > 0) {
                roster.players[owner].streaks[rules].best = best;
            }
        }
    }

    void takeClimb(const OldRun& run) {
        const Player climber = run.game.challenger();
        QList<Player> winners;
        for (const QJsonValue won : run.results()) {
            winners << (won.toBool() ? climber : other(climber));
        }
        FifthContest climb = run.contest(winners);
        const bool isOver = winners.count(other(climber)) >= lives;
        climb.finaleWaits = climb.phase == "settled" && (isOver || winners.size() == stagesToTop);
        FifthPlayer& player = roster.players[owner];
        if (!player.climb) {
            player.climb = climber == Player::Bob ? climb.swapped() : climb;
        }
        player.bestClimb = std::max<qint64>(player.bestClimb, winners.count(climber));
    }

    /// The runs come newest first, so a pair's first is the one that goes on.
    void takeMatch(const OldRun& run) {
        const std::pair<QString, QString> pair{idOf(run.game, Player::Alice),
                                               idOf(run.game, Player::Bob)};
        if (roster.matches.contains(std::minmax(pair.first, pair.second))) {
            keepAsRecent(run.game);
            return;
        }
        FifthContest match = run.contest({});
        match.opener = run.deciderOf(run.results().size());
        match.carried = {run.missesOf(Player::Bob), run.missesOf(Player::Alice)};
        if (run.matchIsOver()) {
            const auto [alice, bob] = std::exchange(match.carried, {});
            match.won = {alice > bob ? 1 : 0, bob > alice ? 1 : 0};
            match.drawn = alice == bob ? 1 : 0;
        }
        if (run.settled() && run.game.match.recorded() > 0) {
            keepAsRecent(run.game); // Its result is among the misses already.
            // The next game. Starting wins the one deal, and loses the other.
            const Coins piles = match.seed % 2 == 0 ? Coins{4, 43} : Coins{5, 43};
            match.match = Match(Rules::classic(), piles, match.opener);
            match.phase = "choosing";
            match.shown = false;
        }
        roster.matches.insert(std::minmax(pair.first, pair.second),
                              pair.first < pair.second ? match : match.swapped());
        if (ownersFriend.isEmpty() && (pair.first == owner || pair.second == owner)) {
            ownersFriend = pair.first == owner ? pair.second : pair.first;
        }
    }

    void keepAsRecent(const Game& game) {
        recentGames.prepend(
            QJsonObject{{"game", objectOf(game)}, {"ended", true}, {"inherited", true}});
    }

    const QJsonObject play_;
    const QJsonObject puzzles_;
    const QJsonObject challenge_;
    QList<OldRun> runs_; ///< Newest first.
    QMap<QString, QString> spellings_;
};

} // namespace

QJsonObject toFifth(QJsonObject file) {
    QJsonObject activities = file.value("activities").toObject();
    if (QJsonObject lessons = activities.value("lessons").toObject(); !lessons.isEmpty()) {
        lessons["place"] = withoutCutPages(lessons.value("place").toObject());
        activities["lessons"] = lessons;
    }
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
    file["players"] = made.roster.object();
    file["player"] = made.owner;
    file["friend"] = made.ownersFriend;
    if (!made.whole) {
        file["lostAGame"] = true;
    }
    return file;
}

} // namespace coin::old
