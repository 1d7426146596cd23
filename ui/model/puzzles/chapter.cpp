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
     QT_TRANSLATE_NOOP("Chapter", "Two ways make 115 now. Try each in your head, and see who moves last. If neither way wins, go second.")},
    {QT_TRANSLATE_NOOP("Chapter", "Partners"), QT_TRANSLATE_NOOP("Chapter", "Set whole rounds aside"),
     QT_TRANSLATE_NOOP("Chapter", "The two ways together make a round: 4 × 25 + 13 × 10.")},
    {QT_TRANSLATE_NOOP("Chapter", "Upside down"), QT_TRANSLATE_NOOP("Chapter", "The last move loses"),
     QT_TRANSLATE_NOOP("Chapter", "Now whoever moves last loses. Set rounds aside as before, but keep one back if no way would fit without it.")},
    {QT_TRANSLATE_NOOP("Chapter", "Four ways"), QT_TRANSLATE_NOOP("Chapter", "No habit will save you"),
     QT_TRANSLATE_NOOP("Chapter", "The last move wins again. Ways 1 and 4 are partners, and so are ways 2 and 3.")},
}};
// clang-format on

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
    const PositionSet& set = chapterSets().at(static_cast<std::size_t>(number - 1));
    const auto* words = std::ranges::find_if(
        chapterWords, [&](const ChapterWords& each) { return set.title == each.title; });
    return words == chapterWords.end()
               ? own(set)
               : Chapter{set, tr(words->title), tr(words->subtitle), tr(words->idea)};
}

std::optional<Chapter> Chapter::stored(const QJsonValue& set) {
    const std::optional<PositionSet> found = SetFile::stored(set);
    return found ? std::optional(own(*found)) : std::nullopt;
}

QString Chapter::keyOf(int chapter, int number) {
    return QString("%1.%2").arg(chapter).arg(number);
}

QString Chapter::digestOf(const QString& identity) {
    return QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Md5).toHex().left(10);
}

QString Chapter::keyOf(int number) const {
    const Coins piles = position(number).piles;
    const auto earlier = std::ranges::count(
        set.positions.begin(), set.positions.begin() + number - 1, piles, &Position::piles);
    return digestOf(json::keyOf(set.rules) + json::of(set.task, Puzzle::taskWords) + set.title) +
           QString(" %1,%2").arg(piles.first).arg(piles.second) +
           (earlier > 0 ? QString("#%1").arg(earlier + 1) : QString());
}

Chapter Chapter::own(const PositionSet& set) {
    return {set, set.title.isEmpty() ? tr("Your teacher's puzzles") : set.title};
}

} // namespace coin
