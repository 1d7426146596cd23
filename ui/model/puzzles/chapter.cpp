#include "ui/model/puzzles/chapter.h"

#include "ui/model/files/files.h"
#include "ui/model/files/json_field.h"
#include "ui/model/files/json_values.h"
#include "ui/model/sets/puzzle.h"

#include <QCryptographicHash>
#include <QDir>

namespace coin {
namespace {

struct ChapterWords {
    const char* title;
    const char* subtitle;
    const char* idea;
};

// clang-format off
constexpr std::array<ChapterWords, 6> chapterWords{{
    {QT_TRANSLATE_NOOP("Chapter", "Call the winner"), QT_TRANSLATE_NOOP("Chapter", "Choose who starts"),
     QT_TRANSLATE_NOOP("Chapter", "A turn takes one 75 and four 10s. Count the turns: if there is an odd number of them, whoever starts has the last one, and wins.")},
    {QT_TRANSLATE_NOOP("Chapter", "Tip the game"), QT_TRANSLATE_NOOP("Chapter", "Add the fewest coins to win"),
     QT_TRANSLATE_NOOP("Chapter", "You start and would lose. One more turn changes the winner, and that turn needs enough in both piles.")},
    {QT_TRANSLATE_NOOP("Chapter", "Your first choice"), QT_TRANSLATE_NOOP("Chapter", "One decision settles it"),
     QT_TRANSLATE_NOOP("Chapter", "Two ways make 115 now. Point at each to see what it leaves, and work out who moves last. If neither way wins, go second.")},
    {QT_TRANSLATE_NOOP("Chapter", "Partners"), QT_TRANSLATE_NOOP("Chapter", "Set whole rounds aside"),
     ""},
    {QT_TRANSLATE_NOOP("Chapter", "Upside down"), QT_TRANSLATE_NOOP("Chapter", "The last move loses"),
     QT_TRANSLATE_NOOP("Chapter", "Now whoever moves last loses. Set rounds aside as before, and find the choice that leaves the last turn to the computer.")},
    {QT_TRANSLATE_NOOP("Chapter", "Four ways"), QT_TRANSLATE_NOOP("Chapter", "No habit will save you"),
     QT_TRANSLATE_NOOP("Chapter", "The last move wins again. Each way has a partner, as the cards show. Set the rounds aside, and try each way on the rest.")},
}};
// clang-format on

QString digestOf(const QString& identity) {
    return QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Md5).toHex().left(10);
}

const std::vector<PositionSet>& chapterSets() {
    static const std::vector<PositionSet> sets = [] {
        std::vector<PositionSet> read;
        for (const QFileInfo& file : QDir(":/puzzles").entryInfoList(QDir::Files, QDir::Name)) {
            read.push_back(SetFile::read(JsonField::parse(Files::read(file.filePath()))));
        }
        return read;
    }();
    return sets;
}

} // namespace

int Chapter::count() {
    return static_cast<int>(chapterSets().size());
}

Chapter Chapter::numbered(int number) {
    constexpr int chapterOnWays = 3;
    constexpr int chapterOnRounds = 4;
    const auto index = static_cast<std::size_t>(number - 1);
    const PositionSet& set = chapterSets().at(index);
    const ChapterWords& words = chapterWords.at(index);
    // Progress stays on a puzzle's number, whatever its piles become in a later release.
    QStringList keys;
    for (std::size_t puzzle = 1; puzzle <= set.positions.size(); ++puzzle) {
        keys << QString("%1.%2").arg(number).arg(puzzle);
    }
    return {.set = set,
            .keys = keys,
            .title = tr(words.title),
            .subtitle = tr(words.subtitle),
            .idea = tr(words.idea),
            .bringsIdea = number == 1 || number == chapterOnWays || number == chapterOnRounds,
            .knowsRounds = number >= chapterOnRounds,
            .guidesRounds = number == chapterOnRounds,
            .streakForStar = 3,
            .sequel = number < count() ? Sequel::NextChapter : Sequel::Climb};
}

Chapter Chapter::ofTeacher(const PositionSet& set) {
    // A result belongs to the set's title, rules and task, and follows its piles from row to row.
    const QString digest =
        digestOf(json::keyOf(set.rules) + json::of(set.task, Puzzle::taskWords) + set.title);
    QStringList keys;
    QMap<QString, int> timesMet;
    for (const Position& position : set.positions) {
        const QString key =
            QString("%1 %2,%3").arg(digest).arg(position.piles.first).arg(position.piles.second);
        const int times = ++timesMet[key];
        keys << (times == 1 ? key : key + u'#' + QString::number(times));
    }
    return {.set = set,
            .keys = keys,
            .title = set.title.isEmpty() ? tr("Your teacher's puzzles") : set.title,
            .onNewPiles = tr("These are new piles, of the same kind as your teacher's.")};
}

} // namespace coin
