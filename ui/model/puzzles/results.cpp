#include "ui/model/puzzles/results.h"

#include "ui/model/sets/spreadsheet.h"
#include "ui/model/text/fill.h"

namespace coin {

QList<Mark> Results::marksOf(const PlayerRecord& player, const Chapter& chapter) {
    QList<Mark> marks;
    for (const QString& key : chapter.keys) {
        marks << player.puzzles.value(key).mark;
    }
    return marks;
}

Count Results::solvedIn(const QList<Mark>& marks) {
    return marks.count(Mark::Solved) + marks.count(Mark::Star);
}

QString Results::wordsFor(Mark mark) {
    switch (mark) {
    case Mark::New: return tr("not tried");
    case Mark::Tried: return tr("missed");
    case Mark::Solved: return tr("solved with help");
    case Mark::Star: break;
    }
    return tr("solved at once");
}

QString Results::rowOf(const PlayerRecord& player, const Chapter& set) {
    QStringList cells{spreadsheetCell(player.name), spreadsheetCell(set.title)};
    for (const Mark mark : marksOf(player, set)) {
        cells << wordsFor(mark);
    }
    return cells.join(u'\t');
}

QString Results::tableOf(const Players& players, const Chapter& set) {
    QString rows;
    for (const PlayerId& id : players.everyone()) {
        const PlayerRecord& player = players.recordOf(id);
        const auto tried = [&](const QString& key) {
            return player.puzzles.value(key).hadFirstTry;
        };
        if (std::ranges::any_of(set.keys, tried)) {
            const Count atOnce = marksOf(player, set).count(Mark::Star);
            rows += rowOf(player, set) + u'\t' + QString::number(atOnce) + u'\n';
        }
    }
    if (rows.isEmpty()) {
        return {};
    }
    QStringList heading{tr("Name"), tr("Set")};
    for (int number = 1; number <= set.size(); ++number) {
        heading << fill(tr("Puzzle %1"), number);
    }
    heading << tr("Solved at once");
    return heading.join(u'\t') + u'\n' + rows;
}

QStringList Results::belongingsOf(const Players& players, const PlayerId& id) {
    const PlayerRecord& player = players.recordOf(id);
    Count stars = 0;
    Count inChapters = 0;
    for (int number = 1; number <= Chapter::count(); ++number) {
        const QList<Mark> marks = marksOf(player, Chapter::numbered(number));
        stars += marks.count(Mark::Star);
        inChapters += marks.size() - marks.count(Mark::New);
    }
    const auto isTried = [](const PuzzleProgress& each) { return each.mark != Mark::New; };
    const Count inSets = std::ranges::count_if(player.puzzles, isTried) - inChapters;
    const Roster& roster = players.roster();
    const auto friends = std::count_if(
        roster.duels.keyBegin(), roster.duels.keyEnd(),
        [&](const Roster::Pair& pair) { return pair.first == id || pair.second == id; });
    const bool scores =
        std::any_of(roster.scores.keyBegin(), roster.scores.keyEnd(),
                    [&](const ScoreKey& key) { return key.winner == id || key.loser == id; });

    QStringList all;
    if (inChapters > 0) {
        all << fill(tr("Puzzles, with %1 star(s)", nullptr, plural(stars)), stars);
    }
    if (inSets > 0) {
        all << fill(tr("%1 result(s) in a teacher's sets", nullptr, plural(inSets)), inSets);
    }
    if (player.climb || player.bestClimb > 0) {
        all << fill(tr("The climb, with a best of %1"), player.bestClimb);
    }
    if (friends > 0) {
        all << fill(tr("Duels with %1 friend(s)", nullptr, plural(friends)), friends);
    }
    if (scores || !player.runs.isEmpty() || !player.table.isEmpty()) {
        all << tr("Games, scores and medals in Play");
    }
    return all;
}

} // namespace coin
