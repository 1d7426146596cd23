#include "ui/model/storage/merge.h"

#include "ui/model/session/memory.h"

namespace coin {
namespace {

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
        return part == "place" ? mergeSettings(objectsAt(all, part))
                               : mergeCounts(objectsAt(all, part), part == "tallies");
    });
}

} // namespace

QJsonObject mergeSettings(const Objects& file) {
    return mergeKeys(file, [&](const QString& key) { return file.mine[key]; });
}

QJsonObject mergeAutosave(const Objects& file) {
    if (file.mine["clearings"] != file.base["clearings"]) {
        return file.mine;
    }
    return mergeKeys(file, [&](const QString& key) -> QJsonValue {
        const Objects all = objectsAt(file, key);
        return key == "activities"
                   ? mergeKeys(all,
                               [&](const QString& id) { return mergeMemory(objectsAt(all, id)); })
                   : file.mine[key];
    });
}

} // namespace coin
