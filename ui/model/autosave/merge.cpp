#include "ui/model/autosave/merge.h"

#include "ui/model/files/files.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <map>

namespace coin {
namespace {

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

QJsonObject mergeFile(const Objects& file) {
    return mergeKeys(file, [&](const QString& key) -> QJsonValue {
        if (key != "activities") {
            return file.mine[key];
        }
        const Objects all = objectsAt(file, key);
        return mergeKeys(all, [&](const QString& id) { return mergeMemory(objectsAt(all, id)); });
    });
}

QByteArray trimmedText(QJsonObject& file) {
    QByteArray bytes = textOf(QJsonDocument(file));
    while (bytes.size() > Files::largestMiB << 20 && dropOldItems(file)) {
        bytes = textOf(QJsonDocument(file));
    }
    return bytes;
}

} // namespace coin
