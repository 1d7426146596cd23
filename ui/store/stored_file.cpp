#include "ui/store/stored_file.h"

#include "ui/files/json_field.h"
#include "ui/text/fill.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>

namespace coin {

std::optional<QJsonObject> StoredFile::load() {
    while (QFile::exists(path_)) {
        try {
            const QJsonObject file = JsonField::parse(Files::read(path_)).object();
            const int version = file["version"].toInt(1);
            if (file["format"].toString(format_.name) != QLatin1String(format_.name)) {
                trouble_ = {Files::setAside(path_)};
            } else if (version <= format_.version) {
                return format_.upgrade != nullptr ? format_.upgrade(file) : file;
            } else {
                stepAside();
                continue;
            }
        } catch (const BadInput&) {
            trouble_ = {Files::setAside(path_)};
        }
        break;
    }
    return std::nullopt;
}

void StoredFile::stepAside() {
    const QString newer = std::exchange(path_, path_ + ".v" + QString::number(format_.version));
    if (!QFile::exists(path_)) {
        trouble_ = {QFileInfo(newer).fileName(), true};
    }
}

void StoredFile::save(const QJsonObject& mine) {
    if (mine == base_) {
        return;
    }
    // Far longer than any save, so a lock this old is one that a killed window left.
    constexpr int staleMs = 10'000;
    QDir().mkpath(QFileInfo(path_).path());
    QLockFile lock(path_ + ".lock");
    lock.setStaleLockTime(staleMs);
    // Where no lock can be made at all, the write below fails too, and names the cause.
    if (!lock.tryLock(2 * staleMs) && lock.error() == QLockFile::LockFailedError) {
        throw Failure(
            fill(tr("Another window keeps “%1” locked."), QDir::toNativeSeparators(path_)));
    }
    const std::optional<QJsonObject> theirs = load();
    QJsonObject merged = theirs ? format_.merge({base_, mine, *theirs}) : mine;
    merged["format"] = format_.name;
    merged["version"] = format_.version;
    Files::write(path_, QJsonDocument(merged).toJson(QJsonDocument::Compact));
    base_ = mine;
}

} // namespace coin
