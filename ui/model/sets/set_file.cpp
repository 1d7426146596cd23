#include "ui/model/sets/set_file.h"

#include "ui/model/files/game_file.h"
#include "ui/model/files/json_field.h"
#include "ui/model/sets/puzzle.h"
#include "ui/model/text/fill.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace coin {
namespace {

constexpr const char* setFormat = "coin-game-set";

Position readPosition(const JsonField& field) {
    if (!field.hasKeys()) {
        return {field.pair(0, maxTablePile)};
    }
    field.allowOnly({"piles", "question", "answer"});
    const auto line = [&](const QString& key) {
        return field[key] ? field[key].line(SetFile::longestQuestion) : QString();
    };
    return {field["piles"].pair(0, maxTablePile), line("question"), line("answer")};
}

QString jsonString(const QString& text) {
    // Qt writes only whole lists and objects.
    const QByteArray list = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(list.sliced(1, list.size() - 2));
}

QString positionText(const Position& position) {
    const QString piles = GameFile::pairText(position.piles);
    QString words;
    if (!position.question.isEmpty()) {
        words += R"(, "question": )" + jsonString(position.question);
    }
    if (!position.answer.isEmpty()) {
        words += R"(, "answer": )" + jsonString(position.answer);
    }
    return words.isEmpty() ? piles : fill(R"({"piles": %1%2})", piles, words);
}

} // namespace

bool SetFile::isSet(const JsonField& file) {
    try {
        return file["positions"] ||
               file["format"].text().trimmed().compare(setFormat, Qt::CaseInsensitive) == 0;
    } catch (const BadInput&) {
        return false;
    }
}

PositionSet SetFile::read(const JsonField& file) {
    // First, since a newer version may well have keys that are unknown here.
    file.checkFormat(setFormat, 2);
    file.allowOnly({"format", "version", "title", "rules", "task", "opens", "positions"});

    PositionSet set;
    if (const JsonField title = file["title"]) {
        set.title = title.line(longestTitle);
    }
    set.rules = GameFile::readRules(file["rules"]);
    if (const JsonField task = file["task"]) {
        set.task = task.word<Task>(Puzzle::taskWords);
    }
    if (const JsonField opens = file["opens"]) {
        set.opensAsPuzzles = opens.word<int>({"show", "puzzles"}) == 1;
    }
    const JsonField positions = file["positions"];
    if (positions.size() < 1 || positions.size() > mostPositions) {
        positions.refuse(fill(tr("A set holds from 1 to %1 positions, and this one has %2."),
                              mostPositions, positions.size()));
    }
    for (Count index = 0; index < positions.size(); ++index) {
        set.positions.push_back(readPosition(positions.at(index)));
    }
    return set;
}

std::optional<PositionSet> SetFile::stored(const QJsonValue& set) {
    try {
        if (set.isObject()) {
            return read(JsonField(set, {}));
        }
        if (set.toString().isEmpty()) {
            return std::nullopt;
        }
        return read(JsonField::parse(set.toString().toUtf8()));
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

QByteArray SetFile::text(const PositionSet& set) {
    QStringList lines;
    bool needsVersion2 = set.opensAsPuzzles;
    for (const Position& position : set.positions) {
        lines << positionText(position);
        if (!position.answer.isEmpty()) {
            needsVersion2 = true;
        }
    }
    return fill(R"({
  "format": "%1", "version": %2,
  "title": %3,
  "rules": %4,
  "task": "%5",%6
  "positions": [
    %7
  ]
}
)",
                setFormat, needsVersion2 ? 2 : 1, jsonString(set.title),
                GameFile::rulesText(set.rules), Puzzle::taskWords[static_cast<int>(set.task)],
                set.opensAsPuzzles ? R"( "opens": "puzzles",)" : "", lines.join(",\n    "))
        .toUtf8();
}

} // namespace coin
