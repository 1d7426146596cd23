#include "ui/model/files/own_file.h"

#include "ui/model/files/files.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QTextStream>

namespace coin {
namespace {

enum class Keep { ByRenaming, ByCopying };

/// Gives the name under which the file is now kept.
QString keepAsDamaged(const QString& path, Keep how) {
    QString kept = path + ".damaged";
    for (int number = 2; QFile::exists(kept); ++number) {
        kept = path + ".damaged-" + QString::number(number);
    }
    const bool done = how == Keep::ByRenaming ? QFile::rename(path, kept) : QFile::copy(path, kept);
    if (!done) {
        kept = path;
    }
    return QFileInfo(kept).fileName();
}

} // namespace

std::optional<QJsonObject> OwnFile::read() {
    while (QFile::exists(path_)) {
        const bool tooLarge = QFileInfo(path_).size() > (largestMiB << 20);
        const QByteArray bytes = tooLarge ? QByteArray() : Files::read(path_, largestMiB);
        const QJsonObject file =
            QJsonDocument::fromJson(QTextStream(bytes).readAll().toUtf8()).object();
        const QString format = file["format"].toString(format_.name);
        if (file.isEmpty() || format != QLatin1String(format_.name)) {
            setAside();
            break;
        }
        if (file["version"].toInt(1) <= format_.version) {
            return format_.upgrade != nullptr ? format_.upgrade(file) : file;
        }
        // The file is from a newer version, so this version uses one beside it. The user is told
        // only while that second file does not exist.
        const QString newer = path_;
        path_ += ".v" + QString::number(format_.version);
        if (!QFile::exists(path_)) {
            trouble = {.keptAs = QFileInfo(newer).fileName(), .newer = true};
        }
    }
    return std::nullopt;
}

void OwnFile::setAside() {
    trouble = {keepAsDamaged(path_, Keep::ByRenaming)};
}

QString OwnFile::keepCopy() const {
    return keepAsDamaged(path_, Keep::ByCopying);
}

} // namespace coin
