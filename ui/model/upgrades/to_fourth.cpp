#include "engine/tip.h"
#include "ui/model/upgrades/spelling.h"
#include "ui/model/upgrades/steps.h"

#include <QRegularExpression>

namespace coin::old {

namespace {

struct OldChapter {
    const char* rulesAndTask;
    std::array<Coins, 6> piles;
};

/// As version 2 had them.
// clang-format off
constexpr std::array<OldChapter, 6> oldChapters{{
    {"75,10,115,wins call", {{{2, 8}, {3, 13}, {6, 7}, {4, 30}, {9, 27}, {7, 46}}}},
    {"75,10,115,wins tip",  {{{3, 11}, {2, 14}, {5, 17}, {6, 40}, {4, 18}, {8, 32}}}},
    {"25,10,115,wins win",  {{{6, 9}, {3, 18}, {8, 21}, {6, 24}, {12, 11}, {11, 19}}}},
    {"25,10,115,wins win",  {{{12, 18}, {16, 49}, {17, 33}, {21, 44}, {24, 75}, {26, 57}}}},
    {"25,10,115,loses win", {{{9, 27}, {25, 42}, {13, 41}, {29, 55}, {17, 56}, {21, 66}}}},
    {"15,10,115,wins win",  {{{24, 28}, {20, 34}, {22, 31}, {30, 45}, {30, 42}, {28, 45}}}},
}};
// clang-format on

/// The number that stands for the teacher's set.
constexpr int teachersChapter = 0;

/// Where the set's task could not be done, the puzzle asked only who wins.
QString rulesAndTaskOf(const PositionSet& set, Coins piles) {
    const bool canBeDone = set.task == Task::Tip ? fewestToTip(set.rules, piles).has_value()
                                                 : !set.rules.ways().within(piles).empty();
    return keyOf(set.rules) + u' ' + wordFor(canBeDone ? set.task : Task::Call);
}

/// Marks and half-played games move from a puzzle's piles to its chapter or set.
QJsonObject puzzlesFromSecond(const QJsonObject& memory) {
    const QJsonObject old = memory["place"].toObject();
    const QJsonObject oldMarks = memory["records"].toObject();
    const QJsonValue open = old["puzzle"];
    QJsonObject marks = oldMarks;
    QJsonObject state{{"set", old["set"]}};
    const auto move = [&](int chapter, int number, const QString& rulesAndTask, Coins piles,
                          const QString& key) {
        const QString oldKey = rulesAndTask + QString(" %1,%2").arg(piles.first).arg(piles.second);
        const bool isOpen =
            open["chapter"].toInt(-1) == chapter && open["number"].toInt() == number;
        marks.remove(oldKey);
        marks.insert(key, oldMarks[oldKey]);
        const QJsonValue game = isOpen ? open["game"] : old["halfPlayed"][oldKey];
        if (game.isObject()) {
            state["attempt " + key] = QJsonObject{
                {"piles", arrayOf(piles)},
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
        const auto& [rulesAndTask, piles] = oldChapters.at(static_cast<std::size_t>(chapter - 1));
        for (int number = 1; number <= std::ssize(piles); ++number) {
            move(chapter, number, rulesAndTask, piles.at(static_cast<std::size_t>(number - 1)),
                 QString("%1.%2").arg(chapter).arg(number));
        }
    }
    if (const std::optional<PositionSet> own = setIn(old["set"])) {
        const QStringList keys = keysOf(*own);
        for (int index = 0; index < keys.size(); ++index) {
            const Coins piles = own->positions[static_cast<std::size_t>(index)].piles;
            move(teachersChapter, index + 1, rulesAndTaskOf(*own, piles), piles, keys[index]);
        }
    }
    // The other marks go to a set with no title. The next set that has those piles takes them over.
    for (const QString& key : marks.keys()) {
        if (const QStringList parts = key.split(u' '); parts.size() == 3) {
            marks.insert(digestOf(parts[0] + parts[1]) + u' ' + parts[2], marks.take(key));
        }
    }
    return {{"place", state}, {"records", marks}};
}

/// Version 3 had a position's number in its key, and so lost it when a row was added above.
QJsonObject puzzlesFromThird(QJsonObject memory) {
    static const QRegularExpression numbered(
        R"(^(?<prefix>attempt |)(?<set>\w{10})\.(?<number>\d+)(?<piles> \d+,\d+)$)");
    const std::optional<PositionSet> own = setIn(memory.value("place")["set"]);
    const QStringList ownKeys = own ? keysOf(*own) : QStringList();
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
            const QString ownKey = ownKeys.value(number - 1);
            const QString newKey = ownKey.section(u'#', 0, 0) == bare ? ownKey : bare;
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
               wordFor(anyLevel ? Level::Perfect : game.seats[seat].computer);
    };
    return keyOf(game.match.rules()) + ": " + side(winner) + " against " + side(other(winner));
}

} // namespace

/// Version 1 had one game, one score and one best streak. They go to that game's players and rules.
QJsonObject firstToFourth(const QJsonObject& file) {
    constexpr Coins firstPiles{5, 22};
    const std::optional<Game> stored = gameIn(file["game"]);
    Game game = stored.value_or(Game{Match(Rules::classic(), firstPiles),
                                     {.bob = {.name = {}, .computer = Level::Perfect}}});
    const QString rules = keyOf(game.match.rules());
    QJsonObject challenge{{"records", QJsonObject{{rules, file["bestStreak"]}}}};

    const bool challenging = file["challenge"].isObject();
    if (challenging) {
        QJsonObject run = file["challenge"].toObject();
        run["game"] = objectOf(game);
        const QString key = rules + u' ' + run["opponent"].toString("computer");
        challenge["place"] = QJsonObject{{"current", key}};
        challenge["list"] = QJsonArray{run};
        // On the table of Play, the challenge's own piles would show its answer.
        game.match = Match(game.match.rules(), firstPiles);
    }

    // A game that cannot be read is passed on as it is, so that the player is told of it.
    const QJsonObject entry{{"game", stored ? objectOf(game) : file["game"]},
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

QJsonObject toFourth(const QJsonObject& file) {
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

} // namespace coin::old
