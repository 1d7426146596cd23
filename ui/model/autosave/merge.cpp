#include "ui/model/autosave/merge.h"

namespace coin {
namespace {

/// Starts from their version. Each key that this window has changed gets `combine(key)`.
template <typename Combine>
QJsonObject mergeKeys(const Versions& all, Combine combine) {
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

QJsonObject mergeLatest(const Versions& all) {
    return mergeKeys(all, [&](const QString& key) { return all.mine[key]; });
}

Versions objectsAt(const Versions& all, const QString& key) {
    return {all.base[key].toObject(), all.mine[key].toObject(), all.theirs[key].toObject()};
}

} // namespace

QJsonObject mergeFile(const Versions& file) {
    return mergeKeys(file, [&](const QString& key) -> QJsonValue {
        if (key != "activities") {
            return file.mine[key];
        }
        const Versions all = objectsAt(file, key);
        return mergeKeys(all, [&](const QString& id) { return mergeLatest(objectsAt(all, id)); });
    });
}

} // namespace coin
