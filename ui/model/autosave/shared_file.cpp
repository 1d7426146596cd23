#include "ui/model/autosave/shared_file.h"

#include "ui/model/files/files.h"
#include "ui/model/text/fill.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>

#include <map>

namespace coin {
namespace {

/// What this window last saved, what it has now, and what is on disk, where another window may
/// have saved in between.
template <typename Value>
struct Versions {
    Value base;
    Value mine;
    Value theirs;
};
using Objects = Versions<QJsonObject>;

/// Starts from their version. Each key that this window has changed gets `combine(key)`.
template <typename Combine>
QJsonObject mergeKeys(const Objects& all, Combine combine) {
    QJsonObject merged = all.theirs;
    QStringList keys = all.base.keys() + all.mine.keys();
    keys.removeDuplicates();
    for (const QString& key : keys) {
        if (all.mine[key] != all.base[key]) {
            merged.insert(key, combine(key)); // An undefined value removes the key.
        }
    }
    return merged;
}

QJsonObject mergeLatest(const Objects& all) {
    return mergeKeys(all, [&](const QString& key) { return all.mine[key]; });
}

Objects objectsAt(const Objects& all, const QString& key) {
    return {all.base[key].toObject(), all.mine[key].toObject(), all.theirs[key].toObject()};
}

/// The other window's items count as recent, and so go just before this window's latest.
QJsonArray mergeLists(const Versions<QJsonArray>& all) {
    QJsonArray merged = all.mine;
    for (const auto& item : all.theirs) {
        if (!all.base.contains(item) && !all.mine.contains(item)) {
            const qsizetype place = all.mine.isEmpty() ? merged.size() : merged.size() - 1;
            merged.insert(place, item);
        }
    }
    return merged;
}

QJsonObject mergeMemory(const Objects& all) {
    return mergeKeys(all, [&](const QString& part) -> QJsonValue {
        if (part == "list") {
            return mergeLists(
                {all.base[part].toArray(), all.mine[part].toArray(), all.theirs[part].toArray()});
        }
        return mergeLatest(objectsAt(all, part));
    });
}

QJsonObject mergeFile(const Objects& file) {
    return mergeKeys(file, [&](const QString& key) -> QJsonValue {
        if (key != "activities") {
            return file.mine[key];
        }
        const Objects all = objectsAt(file, key);
        return mergeKeys(all, [&](const QString& id) { return mergeMemory(objectsAt(all, id)); });
    });
}

QByteArray textOf(const QJsonDocument& document) {
    return document.toJson(QJsonDocument::Compact);
}

/// Drops the oldest quarter of the largest list. False where each is down to its latest item.
bool dropOldItems(QJsonObject& file) {
    QJsonObject activities = file.value("activities").toObject();
    std::map<qsizetype, QString> bySize;
    for (const QString& id : activities.keys()) {
        if (const QJsonArray list = activities.value(id)["list"].toArray(); list.size() > 1) {
            bySize[textOf(QJsonDocument(list)).size()] = id;
        }
    }
    if (bySize.empty()) {
        return false;
    }
    const QString& id = bySize.rbegin()->second;
    QJsonObject memory = activities.value(id).toObject();
    const QVariantList items = memory.value("list").toArray().toVariantList();
    memory["list"] = QJsonArray::fromVariantList(items.mid((items.size() + 3) / 4));
    activities[id] = memory;
    file["activities"] = activities;
    return true;
}

} // namespace

std::optional<QJsonObject> SharedFile::load() {
    try {
        return read();
    } catch (const Failure&) {
        // Once the file can be read again, saves will merge with it. Until then they fail, and say
        // why.
        trouble = {QFileInfo(path_).fileName()};
        return std::nullopt;
    }
}

bool SharedFile::isClearedElsewhere(const QJsonObject& mine, const QJsonObject& theirs) const {
    const int myMark = mine["clearings"].toInt();
    const int theirMark = theirs["clearings"].toInt();
    const bool clearedHere = myMark != base_["clearings"].toInt();
    return !clearedHere && myMark >= 0 && theirMark > 0 && theirMark != myMark;
}

SharedFile::Saved SharedFile::save(const QJsonObject& mine, const Amend& players,
                                   QDeadlineTimer giveUp) {
    if (mine == base_ && !players) {
        const QJsonObject theirs = load().value_or(QJsonObject());
        return {.file = theirs, .clearedElsewhere = isClearedElsewhere(mine, theirs)};
    }
    // Qt cannot tell whether a lock's owner is alive if the lock is empty or from another computer.
    // So an old lock counts as stale. That is safe for a living owner, which also holds the
    // system's lock on that file.
    constexpr int staleMs = 1'000;
    constexpr int pauseMs = 20;
    QDir().mkpath(QFileInfo(path_).path());
    QLockFile lock(path_ + ".lock");
    lock.setStaleLockTime(staleMs);
    // Where no lock can be made at all, the write below fails too, and names the cause.
    while (!lock.tryLock(pauseMs) && lock.error() == QLockFile::LockFailedError) {
        if (giveUp.hasExpired()) {
            throw FileIsLocked(
                fill(tr("Another window keeps “%1” locked."), QDir::toNativeSeparators(path_)));
        }
    }
    const std::optional<QJsonObject> found = read();
    const QJsonObject theirs = found.value_or(QJsonObject());
    if (isClearedElsewhere(mine, theirs)) {
        return {.file = theirs, .clearedElsewhere = true};
    }
    // A window that has cleared replaces everything, unless it only followed another that did.
    const bool clearedHere = mine["clearings"].toInt() != base_.value("clearings").toInt();
    const bool replaces = !found || (clearedHere && mine["clearings"] != theirs["clearings"]);
    QJsonObject merged = mine;
    if (!replaces) {
        merged = mergeFile(
            {.base = clearedHere ? QJsonObject() : base_, .mine = mine, .theirs = theirs});
    }
    merged.insert("players", players ? players(theirs["players"]) : theirs["players"]);
    merged["format"] = format_.name;
    merged["version"] = format_.version;
    const QByteArray bytes = textWithinLimit(merged);
    Files::write(path_, bytes);
    base_ = mine;
    return {merged, bytes};
}

QByteArray SharedFile::textWithinLimit(QJsonObject& file) const {
    QByteArray bytes = textOf(QJsonDocument(file));
    while (bytes.size() > Files::largestMiB << 20 && dropOldItems(file)) {
        bytes = textOf(QJsonDocument(file));
    }
    // What players have earned is never dropped, so it may take the file past the usual limit.
    if (bytes.size() > largestMiB << 20) {
        throw Failure(fill(tr("Cannot write “%1”: it would hold more than %2 MiB."),
                           QDir::toNativeSeparators(path_), largestMiB));
    }
    return bytes;
}

} // namespace coin
