#include "ui/model/lessons/own_sets.h"

#include "ui/model/files/json_values.h"
#include "ui/model/session/rules_choice.h"

#include <QDir>

namespace coin {
namespace {

/// Each file has a key of its own in the memory, so that the files of two windows are all kept.
constexpr QLatin1String filePrefix("file ");

OwnSets::Entry entryOf(const PositionSet& set, const QFileInfo& file) {
    return {.path = file.absoluteFilePath(),
            .title = set.title.isEmpty() ? file.completeBaseName() : set.title,
            .positions = std::ssize(set.positions),
            .preset = RulesChoice::of(set.rules).preset(),
            .forPupils = set.opensAsPuzzles};
}

/// On a stick, the program and its sets move together.
QDir besideProgram() {
    return {QCoreApplication::applicationDirPath()};
}

QString textOf(const std::optional<PositionSet>& set) {
    return set ? QString::fromUtf8(SetFile::text(*set)) : QString();
}

} // namespace

void OwnSets::note(const PositionSet& set, const QString& path) {
    if (path.isEmpty()) {
        unsaved_ = set;
        return;
    }
    if (unsaved_ == set) {
        unsaved_.reset();
    }
    remember(entryOf(set, QFileInfo(path)));
}

QList<OwnSets::Entry> OwnSets::entries() const {
    QList<Entry> all(files_.rbegin(), files_.rend());
    if (unsaved_) {
        all.prepend(entryOf(*unsaved_, {}));
    }
    return all;
}

void OwnSets::remember(const Entry& entry) {
    files_.removeIf([&](const Entry& each) { return each.path == entry.path; });
    files_.append(entry);
    files_ = files_.last(std::min<Count>(files_.size(), mostFiles));
}

void OwnSets::keepIn(Memory& memory) const {
    memory["setFile"] = textOf(shown);
    memory["unsavedSet"] = textOf(unsaved_);
    for (int order = 0; const Entry& file : files_) {
        memory[filePrefix + file.path] =
            QJsonObject{{"order", order++},
                        {"fromProgram", besideProgram().relativeFilePath(file.path)},
                        {"title", file.title},
                        {"positions", qint64{file.positions}},
                        {"preset", qint64{file.preset}},
                        {"forPupils", file.forPupils}};
    }
}

void OwnSets::restore(const Memory& memory) {
    files_.clear();
    QStringList keys = memory.keys();
    keys.removeIf([](const QString& key) { return !key.startsWith(filePrefix); });
    std::ranges::stable_sort(keys, {},
                             [&](const QString& key) { return memory[key]["order"].toInt(); });
    for (const QString& key : std::as_const(keys)) {
        const QJsonObject file = memory[key].toObject();
        const QString path = key.sliced(filePrefix.size());
        const QString moved =
            QDir::cleanPath(besideProgram().filePath(file["fromProgram"].toString()));
        const bool hasMoved = !QFile::exists(path) && QFileInfo(moved).isFile();
        remember({.path = hasMoved ? moved : path,
                  .title = file["title"].toString().left(SetFile::longestTitle),
                  .positions = json::count(file["positions"]),
                  .preset = json::count(file["preset"]),
                  .forPupils = file["forPupils"].toBool()});
    }
    shown = SetFile::stored(memory["setFile"]);
    unsaved_ = SetFile::stored(memory["unsavedSet"]);
}

} // namespace coin
