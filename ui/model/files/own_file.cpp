#include "ui/model/files/own_file.h"

#include "ui/model/files/files.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QTextStream>

namespace coin {
namespace {

/// Gives the name under which the file is now kept.
QString keepAsDamaged(const QString& path, bool (*keep)(const QString&, const QString&)) {
    QString kept = path + ".damaged";
    for (int number = 2; QFile::exists(kept); ++number) {
        kept = path + ".damaged-" + QString::number(number);
    }
    return QFileInfo(keep(path, kept) ? kept : path).fileName();
}

} // namespace

std::optional<QJsonObject> OwnFile::read() {
    while (QFile::exists(path_)) {
        const QByteArray bytes = QFileInfo(path_).size() > largestMiB << 20
                                     ? QByteArray()
                                     : Files::read(path_, largestMiB);
        const QJsonObject file =
            QJsonDocument::fromJson(QTextStream(bytes).readAll().toUtf8()).object();
        if (file.isEmpty() ||
            file["format"].toString(format_.name) != QLatin1String(format_.name)) {
            setAside();
            break;
        }
        if (file["version"].toInt(1) <= format_.version) {
            return format_.upgrade != nullptr ? format_.upgrade(file) : file;
        }
        const QString newer = std::exchange(path_, path_ + ".v" + QString::number(format_.version));
        if (!QFile::exists(path_)) {
            trouble = {QFileInfo(newer).fileName(), true};
        }
    }
    return std::nullopt;
}

void OwnFile::setAside() {
    trouble = {keepAsDamaged(path_, QFile::rename)};
}

QString OwnFile::keepCopy() const {
    return keepAsDamaged(path_, QFile::copy);
}

} // namespace coin
