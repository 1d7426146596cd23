#include "ui/model/autosave/shared_file.h"

#include "ui/model/files/files.h"
#include "ui/model/session/memory.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"

#include <QDir>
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

/// Theirs, with `combine(key)` for each key that this window has changed.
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

/// A count falls only where this window's player has cleared it.
QJsonObject mergeCounts(const Objects& all, bool add) {
    return mergeKeys(all, [&](const QString& key) {
        const qint64 mine = countIn(all.mine, key);
        const qint64 gain = mine - countIn(all.base, key);
        const qint64 theirs = countIn(all.theirs, key);
        const qint64 merged = gain < 0 ? mine : std::max(mine, add ? theirs + gain : theirs);
        return merged > 0 ? QJsonValue(merged) : QJsonValue::Undefined;
    });
}

/// The other window's items count as recent, and so go just before this window's latest.
QJsonArray mergeLists(const Versions<QJsonArray>& all) {
    QJsonArray merged = all.mine;
    for (const auto& item : all.theirs) {
        if (!all.base.contains(item) && !all.mine.contains(item)) {
            merged.insert(merged.size() - (all.mine.isEmpty() ? 0 : 1), item);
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
        if (part == "firsts") {
            const Objects tries = objectsAt(all, part);
            return mergeKeys(tries, [&](const QString& key) {
                return (tries.mine.contains(key) && tries.theirs.contains(key) ? tries.theirs
                                                                               : tries.mine)[key];
            });
        }
        return part == "place" ? mergeLatest(objectsAt(all, part))
                               : mergeCounts(objectsAt(all, part), part == "tallies");
    });
}

QJsonObject mergeFile(const Objects& file) {
    return mergeKeys(file, [&](const QString& key) -> QJsonValue {
        const Objects all = objectsAt(file, key);
        return key == "activities"
                   ? mergeKeys(all,
                               [&](const QString& id) { return mergeMemory(objectsAt(all, id)); })
                   : file.mine[key];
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
        // Saves will merge with it once it can be read again, and until then say why they fail.
        trouble = {QFileInfo(path_).fileName()};
        return std::nullopt;
    }
}

std::optional<int> SharedFile::save(const QJsonObject& mine) {
    latest_ = {};
    if (mine == base_) {
        const QJsonObject theirs = load().value_or(QJsonObject());
        latest_ = theirs["clearings"].toInt() == mine["clearings"].toInt() ? theirs : QJsonObject();
        return std::nullopt;
    }
    // Qt cannot ask after the owner of a lock that is empty or from another computer, so age must
    // tell. A living owner is safe at any age: it also holds the system's lock on that file.
    constexpr int staleMs = 1'000;
    constexpr int patienceMs = 20'000;
    QDir().mkpath(QFileInfo(path_).path());
    QLockFile lock(path_ + ".lock");
    lock.setStaleLockTime(staleMs);
    // Where no lock can be made at all, the write below fails too, and names the cause.
    if (!lock.tryLock(patienceMs) && lock.error() == QLockFile::LockFailedError) {
        throw Failure(
            fill(tr("Another window keeps “%1” locked."), QDir::toNativeSeparators(path_)));
    }
    const std::optional<QJsonObject> theirs = read();
    const int myMark = mine["clearings"].toInt();
    const int theirMark = theirs ? (*theirs)["clearings"].toInt() : 0;
    const bool cleared = myMark != base_.value("clearings").toInt();
    if (!cleared && myMark >= 0 && theirMark > 0 && theirMark != myMark) {
        return theirMark;
    }
    // A window that has cleared replaces everything, unless it only followed another that did.
    QJsonObject merged = !theirs || (cleared && myMark != theirMark)
                             ? mine
                             : mergeFile({cleared ? QJsonObject() : base_, mine, *theirs});
    merged["format"] = format_.name;
    merged["version"] = format_.version;
    QByteArray bytes;
    while ((bytes = textOf(QJsonDocument(merged))).size() > Files::largestMiB << 20) {
        if (!dropOldItems(merged)) {
            throw Failure(fill(tr("Cannot write “%1”: it would hold more than %2 MiB."),
                               QDir::toNativeSeparators(path_), Files::largestMiB));
        }
    }
    Files::write(path_, bytes);
    base_ = mine;
    latest_ = merged;
    return std::nullopt;
}

} // namespace coin
