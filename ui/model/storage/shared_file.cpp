#include "ui/model/storage/shared_file.h"

#include "ui/model/storage/json_field.h"
#include "ui/model/text/fill.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>

namespace coin {
namespace {

/// Empty for a damaged file. Throws Failure for one that cannot be read, which may well be whole.
QJsonObject objectIn(const QString& path) {
    const QByteArray bytes =
        QFileInfo(path).size() > Files::largestMiB << 20 ? QByteArray() : Files::read(path);
    try {
        return JsonField::parse(bytes).object();
    } catch (const BadInput&) {
        return {};
    }
}

} // namespace

std::optional<QJsonObject> SharedFile::load() {
    try {
        return read();
    } catch (const Failure&) {
        // Saves will merge with it once it can be read again, and until then say why they fail.
        trouble_ = {QFileInfo(path_).fileName()};
        return std::nullopt;
    }
}

std::optional<QJsonObject> SharedFile::read() {
    for (; QFile::exists(path_); stepAside()) {
        const QJsonObject file = objectIn(path_);
        if (file.isEmpty() ||
            file["format"].toString(format_.name) != QLatin1String(format_.name)) {
            trouble_ = {Files::setAside(path_)};
            break;
        }
        if (file["version"].toInt(1) <= format_.version) {
            return format_.upgrade != nullptr ? format_.upgrade(file) : file;
        }
    }
    return std::nullopt;
}

void SharedFile::stepAside() {
    const QString newer = std::exchange(path_, path_ + ".v" + QString::number(format_.version));
    if (!QFile::exists(path_)) {
        trouble_ = {QFileInfo(newer).fileName(), true};
    }
}

void SharedFile::save(const QJsonObject& mine) {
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
    const std::optional<QJsonObject> theirs = read();
    QJsonObject merged = theirs ? format_.merge({base_, mine, *theirs}) : mine;
    merged["format"] = format_.name;
    merged["version"] = format_.version;
    Files::write(path_, QJsonDocument(merged).toJson(QJsonDocument::Compact));
    base_ = mine;
}

} // namespace coin
