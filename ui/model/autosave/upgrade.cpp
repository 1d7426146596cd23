#include "ui/model/autosave/upgrade.h"

#include "ui/model/files/game_file.h"
#include "ui/model/files/json_values.h"
#include "ui/model/puzzles/chapter.h"
#include "ui/model/sets/puzzle.h"

#include <QRegularExpression>

namespace coin {

namespace {

/// The chapters' piles in version 2. Their rules and tasks are today's.
// clang-format off
constexpr std::array<std::array<Coins, 6>, 6> oldChapters{{
    {{{2, 8}, {3, 13}, {6, 7}, {4, 30}, {9, 27}, {7, 46}}},
    {{{3, 11}, {2, 14}, {5, 17}, {6, 40}, {4, 18}, {8, 32}}},
    {{{6, 9}, {3, 18}, {8, 21}, {6, 24}, {12, 11}, {11, 19}}},
    {{{12, 18}, {16, 49}, {17, 33}, {21, 44}, {24, 75}, {26, 57}}},
    {{{9, 27}, {25, 42}, {13, 41}, {29, 55}, {17, 56}, {21, 66}}},
    {{{24, 28}, {20, 34}, {22, 31}, {30, 45}, {30, 42}, {28, 45}}},
}};
// clang-format on

// The marks of puzzles, as every version has stored them.
constexpr int triedMark = 1;
constexpr int solvedMark = 2;
constexpr int starMark = 3;

std::optional<Chapter> teachersSetIn(const QJsonValue& stored) {
    const std::optional<PositionSet> set = SetFile::stored(stored);
    return set ? std::optional(Chapter::ofTeacher(*set)) : std::nullopt;
}

QString oldKeyOf(const PositionSet& set, Coins piles) {
    return QString("%1 %2 %3,%4")
        .arg(json::keyOf(set.rules),
             json::of(Puzzle(set.rules, set.task, piles).task, Puzzle::taskWords))
        .arg(piles.first)
        .arg(piles.second);
}

/// Marks and half-played games move from a puzzle's piles to its chapter or set.
QJsonObject puzzlesFromSecond(const QJsonObject& memory) {
    const QJsonObject old = memory["place"].toObject();
    const QJsonObject oldMarks = memory["records"].toObject();
    const QJsonValue open = old["puzzle"];
    QJsonObject marks = oldMarks;
    QJsonObject state{{"set", old["set"]}};
    const auto move = [&](int chapter, int number, const PositionSet& set, Coins piles,
                          const QString& key) {
        const QString oldKey = oldKeyOf(set, piles);
        const bool isOpen =
            open["chapter"].toInt(-1) == chapter && open["number"].toInt() == number;
        marks.remove(oldKey);
        marks.insert(key, oldMarks[oldKey]);
        const QJsonValue game = isOpen ? open["game"] : old["halfPlayed"][oldKey];
        if (game.isObject()) {
            state["attempt " + key] = QJsonObject{
                {"piles", QJsonArray{qint64{piles.first}, qint64{piles.second}}},
                {"game", game},
                {"phase", isOpen ? open["phase"] : "playing"},
                {"helped", oldMarks[oldKey] == triedMark || oldMarks[oldKey] == solvedMark}};
        }
        if (isOpen) {
            state["open"] =
                QJsonObject{{"chapter", chapter}, {"number", number}, {"listed", open["listed"]}};
        }
    };
    for (int chapter = 1; chapter <= std::ssize(oldChapters); ++chapter) {
        const Chapter today = Chapter::numbered(chapter);
        const auto& oldPiles = oldChapters.at(static_cast<std::size_t>(chapter - 1));
        for (int number = 1; number <= std::ssize(oldPiles); ++number) {
            move(chapter, number, today.set, oldPiles.at(static_cast<std::size_t>(number - 1)),
                 today.keyOf(number));
        }
    }
    if (const std::optional<Chapter> own = teachersSetIn(old["set"])) {
        for (int number = 1; number <= own->size(); ++number) {
            move(Chapter::teachers, number, own->set, own->position(number).piles,
                 own->keyOf(number));
        }
    }
    // The other marks go to a set with no title. The next set that has those piles takes them over.
    for (const QString& key : marks.keys()) {
        if (const QStringList parts = key.split(u' '); parts.size() == 3) {
            marks.insert(Chapter::digestOf(parts[0] + parts[1]) + u' ' + parts[2], marks.take(key));
        }
    }
    return {{"place", state}, {"records", marks}};
}

/// Version 3 had a position's number in its key, and so lost it when a row was added above.
QJsonObject puzzlesFromThird(QJsonObject memory) {
    static const QRegularExpression numbered(
        R"(^(?<prefix>attempt |)(?<set>\w{10})\.(?<number>\d+)(?<piles> \d+,\d+)$)");
    const std::optional<Chapter> own = teachersSetIn(memory.value("place")["set"]);
    for (const char* part : {"place", "records"}) {
        QJsonObject kept = memory.value(part).toObject();
        for (const QString& key : kept.keys()) {
            const QRegularExpressionMatch old = numbered.match(key);
            if (!old.hasMatch()) {
                continue;
            }
            const QString bare = old.captured("set") + old.captured("piles");
            const int number = old.captured("number").toInt();
            // Only the open set can tell positions with the same piles apart.
            const bool inOpenSet = own && number >= 1 && number <= own->size() &&
                                   own->keyOf(number).section(u'#', 0, 0) == bare;
            const QString newKey = inOpenSet ? own->keyOf(number) : bare;
            kept.insert(old.captured("prefix") + newKey, kept.take(key));
        }
        memory[part] = kept;
    }
    return memory;
}

/// A set's results go to the pupil's name that was stored with them, if there is one. Each result
/// also says how the first try went.
QJsonObject withNames(const QJsonObject& memory) {
    static const QRegularExpression ofSet(R"(^(attempt )?\w{10} \d)");
    const QString name = memory["place"]["pupil"].toString().simplified();
    const auto named = [&](const QJsonObject& old) {
        QJsonObject renamed;
        for (const QString& key : old.keys()) {
            const bool getsName = key.contains(ofSet) && !name.isEmpty();
            const QString newKey = getsName ? key + u'\n' + name.toCaseFolded() : key;
            renamed[newKey] = old[key];
        }
        return renamed;
    };
    const QJsonObject marks = named(memory["records"].toObject());
    QJsonObject firsts;
    for (const QString& key : marks.keys().filter(ofSet)) {
        firsts[key] = marks[key] == starMark;
    }
    return {{"place", named(memory["place"].toObject())},
            {"list", name.isEmpty() ? QJsonArray() : QJsonArray{name}},
            {"records", marks},
            {"firsts", firsts}};
}

/// As versions 2 to 4 spelt it.
QString oldWinsKey(const Game& game, Player winner) {
    const auto side = [&](Player seat) {
        const bool anyLevel = !game.isHuman(seat) && game.match.rules().forced();
        return game.plainName(seat).toCaseFolded() + u'/' +
               GameFile::wordFor(anyLevel ? Level::Perfect : game.seats[seat].computer);
    };
    return json::keyOf(game.match.rules()) + ": " + side(winner) + " against " +
           side(other(winner));
}

/// Version 1 had one game, one score and one best streak. They go to that game's players and rules.
QJsonObject upgradeFromFirst(const QJsonObject& file) {
    const std::optional<Game> stored = json::game(file["game"]);
    Game game = stored.value_or(Game{});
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

    // A game that cannot be read is passed on as it is, so that the player is told of it.
    const QJsonObject entry{{"game", stored ? json::of(game) : file["game"]},
                            {"ended", !challenging && file["scored"].toBool(game.match.over())}};
    const QJsonObject play{
        {"place", QJsonObject{{"current", entry}}},
        {"list", QJsonArray{entry}},
        {"tallies", QJsonObject{{oldWinsKey(game, Player::Alice), file["score"][0]},
                                {oldWinsKey(game, Player::Bob), file["score"][1]}}}};
    return {
        {"current", challenging ? "challenge" : "play"},
        {"activities", QJsonObject{{"play", play}, {"challenge", upgradeChallenge(challenge)}}}};
}

/// From version 2 or 3 to version 4.
QJsonObject upgradeToFourth(const QJsonObject& file) {
    const int version = file["version"].toInt();
    QJsonObject activities = file["activities"].toObject();
    const QJsonObject puzzles = activities.value("puzzles").toObject();
    activities["puzzles"] =
        withNames(version < 3 ? puzzlesFromSecond(puzzles) : puzzlesFromThird(puzzles));
    activities["challenge"] = upgradeChallenge(activities.value("challenge").toObject());
    if (QJsonObject lessons = activities.value("lessons").toObject(); !lessons.isEmpty()) {
        lessons["place"] =
            upgradeLessons(lessons.value("place").toObject(), lessons.value("list").toArray());
        activities["lessons"] = lessons;
    }
    QJsonObject upgraded = file;
    upgraded["activities"] = activities;
    return upgraded;
}

QJsonObject upgradeToFifth(QJsonObject file) {
    QJsonObject activities = file.value("activities").toObject();
    if (QJsonObject lessons = activities.value("lessons").toObject(); !lessons.isEmpty()) {
        lessons["place"] = withoutCutPages(lessons.value("place").toObject());
        activities["lessons"] = lessons;
        file["activities"] = activities;
    }
    return withPlayers(file);
}

} // namespace

QJsonObject upgradeAutosave(const QJsonObject& file) {
    if (!file.contains("activities")) {
        return upgradeToFifth(upgradeFromFirst(file));
    }
    const int version = file["version"].toInt();
    if (version >= autosaveVersion) {
        return file;
    }
    return upgradeToFifth(version < 4 ? upgradeToFourth(file) : file);
}

} // namespace coin
