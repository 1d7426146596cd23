#include "ui/model/storage/files.h"

#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"

#include <QDir>
#include <QSaveFile>
#include <QThread>

namespace coin {

QByteArray Files::read(const QString& path) {
    constexpr qint64 limit = largestMiB << 20;
    constexpr qint64 chunk = 1 << 16;
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) {
        // A pipe or a device reports no size, so the limit is also checked while reading.
        for (QByteArray part; file.size() <= limit && bytes.size() <= limit &&
                              !(part = file.read(chunk)).isEmpty();) {
            bytes += part;
        }
    }
    const QString shown = QDir::toNativeSeparators(path);
    if (file.error() != QFile::NoError) {
        throw BadInput(fill(tr("Cannot read “%1”: %2."), shown,
                            QFileInfo(path).isDir() ? tr("it is a folder") : file.errorString()));
    }
    if (file.size() > limit || bytes.size() > limit) {
        throw BadInput(
            fill(tr("Cannot read “%1”: a game or a set holds at most %2 MiB."), shown, largestMiB));
    }
    return bytes;
}

QString Files::setAside(const QString& path) {
    QString aside = path + ".damaged";
    for (int copy = 2; QFile::exists(aside); ++copy) {
        aside = path + ".damaged-" + QString::number(copy);
    }
    return QFileInfo(QDir().rename(path, aside) ? aside : path).fileName();
}

void Files::write(const QString& path, const QByteArray& bytes) {
    // Windows will not replace a file while another window or a virus scanner is reading it.
    constexpr int attempts = 8;
    constexpr unsigned long pauseMs = 25;
    for (int attempt = 1;; ++attempt) {
        // On a full disk commit() alone reports success and leaves an empty file, hence the flush.
        QSaveFile file(path);
        if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
            file.commit()) {
            return;
        }
        if (file.error() != QFile::RenameError || attempt == attempts) {
            throw Failure(fill(tr("Cannot write “%1”: %2."), QDir::toNativeSeparators(path),
                               file.errorString()));
        }
        QThread::msleep(pauseMs);
    }
}

} // namespace coin
