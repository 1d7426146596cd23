#include "ui/model/sets/set_file.h"

#include "ui/model/storage/game_file.h"
#include "ui/model/storage/json_field.h"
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
    field.allowOnly({"piles", "question"});
    const JsonField question = field["question"];
    return {field["piles"].pair(0, maxTablePile),
            question ? question.line(SetFile::longestQuestion) : QString()};
}

QString jsonString(const QString& text) {
    // Qt writes only whole lists and objects.
    const QByteArray list = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(list.sliced(1, list.size() - 2));
}

QString positionText(const Position& position) {
    const QString piles = GameFile::pairText(position.piles);
    return position.question.isEmpty()
               ? piles
               : fill(R"({"piles": %1, "question": %2})", piles, jsonString(position.question));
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
    file.checkFormat(setFormat, 1);
    file.allowOnly({"format", "version", "title", "rules", "task", "positions"});

    PositionSet set;
    if (const JsonField title = file["title"]) {
        set.title = title.line(longestTitle);
    }
    set.rules = GameFile::readRules(file["rules"]);
    if (const JsonField task = file["task"]) {
        set.task = task.word<Task>(taskWords);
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

PositionSet SetFile::load(const QString& path) {
    return JsonField::load(path, read);
}

QByteArray SetFile::text(const PositionSet& set) {
    QStringList lines;
    for (const Position& position : set.positions) {
        lines << positionText(position);
    }
    return fill(R"({
  "format": "%1", "version": 1,
  "title": %2,
  "rules": %3,
  "task": "%4",
  "positions": [
    %5
  ]
}
)",
                setFormat, jsonString(set.title), GameFile::rulesText(set.rules),
                taskWords[static_cast<int>(set.task)], lines.join(",\n    "))
        .toUtf8();
}

} // namespace coin
