#include "ui/model/files/own_file.h"

#include "ui/model/files/files.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QTextStream>

namespace coin {
namespace {

/// Gives the name under which `keep` has kept the file, or nothing if it failed.
template <typename Keep>
QString keepAsDamaged(const QString& path, Keep keep) {
    QString kept = path + ".damaged";
    for (int number = 2; QFile::exists(kept); ++number) {
        kept = path + ".damaged-" + QString::number(number);
    }
    return keep(kept) ? QFileInfo(kept).fileName() : QString();
}

} // namespace

QString OwnFile::Trouble::whereKept() const {
    if (keptAs.isEmpty()) {
        return {};
    }
    return fill(newer ? tr("The newer file is kept as %1.") : tr("The damaged file is kept as %1."),
                keptAs);
}

std::optional<QJsonObject> OwnFile::read() {
    while (const std::optional<QByteArray> held = bytes()) {
        const QJsonObject file = parse(*held);
        if (file.isEmpty()) {
            setAside();
            break;
        }
        if (!isNewer(file)) {
            return file;
        }
        // This version uses a file beside the newer one. The user is told only while that second
        // file does not exist.
        const QString newer = path_;
        path_ += ".v" + QString::number(format_.version);
        if (!QFile::exists(path_)) {
            trouble = {.keptAs = QFileInfo(newer).fileName(), .newer = true};
        }
    }
    return std::nullopt;
}

std::optional<QByteArray> OwnFile::bytes() const {
    const QFileInfo file(path_);
    if (!file.exists()) {
        return std::nullopt;
    }
    return file.size() > (largestMiB << 20) ? QByteArray() : Files::read(path_, largestMiB);
}

QJsonObject OwnFile::parse(const QByteArray& bytes) const {
    const QJsonObject file =
        QJsonDocument::fromJson(QTextStream(bytes).readAll().toUtf8()).object();
    const QString format = file["format"].toString(format_.name);
    return format == QLatin1String(format_.name) ? file : QJsonObject();
}

bool OwnFile::isNewer(const QJsonObject& file) const {
    return file["version"].toInt(1) > format_.version;
}

QJsonObject OwnFile::stamped(QJsonObject file) const {
    file["format"] = format_.name;
    file["version"] = format_.version;
    return file;
}

void OwnFile::setAside() {
    trouble = {
        keepAsDamaged(path_, [this](const QString& kept) { return QFile::rename(path_, kept); })};
}

void OwnFile::keepCopy() {
    // On a full disk, QFile::copy may leave an empty file and report success.
    const auto copy = [this](const QString& kept) {
        return failureIn([&] { Files::write(kept, Files::read(path_, largestMiB)); }).isEmpty();
    };
    trouble = {keepAsDamaged(path_, copy)};
}

} // namespace coin
