#include "ui/model/files/files.h"

#include "ui/model/text/fill.h"

#include <QDir>
#include <QSaveFile>
#include <QStringDecoder>
#include <QThread>

#include <cerrno>
#include <cstdlib>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace coin {
namespace {

/// Writes the bytes and syncs them, since commit() would not notice a full disk or quota. Gives the
/// cause of a failure, or else nothing.
QString writeThrough(QSaveFile& file, const QByteArray& bytes) {
    // A write that partly succeeds reports no cause, so the rest is tried, to get one.
    qint64 done = 0;
    while (done < bytes.size()) {
        const qint64 written = file.write(bytes.constData() + done, bytes.size() - done);
        if (written <= 0) {
            return file.errorString();
        }
        done += written;
    }
// Some file systems have no way to sync, which is no failure.
#ifdef Q_OS_WIN
    // These are Windows' own codes, from _doserrno, since errno only says EBADF.
    constexpr int invalidFunction = 1;
    constexpr int notSupported = 50;
    constexpr int invalidParameter = 87;
    const int cause = _commit(file.handle()) == 0 ? 0 : static_cast<int>(_doserrno);
    const bool synced = cause == 0 || cause == invalidFunction || cause == notSupported ||
                        cause == invalidParameter;
#else
    const int cause = fsync(file.handle()) == 0 ? 0 : errno;
    const bool synced = cause == 0 || cause == EINVAL || cause == ENOTSUP;
#endif
    return synced ? QString() : qt_error_string(cause);
}

/// Leaves the file to be committed.
QString prepare(QSaveFile& file, const QByteArray& bytes) {
    const bool opened = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    return opened ? writeThrough(file, bytes) : file.errorString();
}

[[noreturn]] void throwCannotWrite(const QString& path, const QString& cause) {
#ifdef Q_OS_WIN
    constexpr int diskFull = 112;
    constexpr int quotaExceeded = 1295;
#else
    constexpr int diskFull = ENOSPC;
    constexpr int quotaExceeded = EDQUOT;
#endif
    const QString message =
        fill(Files::tr("Cannot write “%1”: %2."), QDir::toNativeSeparators(path), cause);
    // Qt hands on only the system's words, and not its code.
    if (cause == qt_error_string(diskFull) || cause == qt_error_string(quotaExceeded)) {
        throw DiskIsFull(message);
    }
    throw Failure(message);
}

} // namespace

QByteArray Files::read(const QString& path, qint64 mostMiB) {
    QFile file(path);
    std::ignore = file.open(QIODevice::ReadOnly);
    const QString name = QDir::toNativeSeparators(path);
    QByteArray bytes = readWithinLimit(file, name, mostMiB);
    throwIfFailed(file, name);
    return bytes;
}

QByteArray Files::read(std::FILE* stream, const QString& name) {
    QFile file;
    std::ignore = file.open(stream, QIODevice::ReadOnly);
    QByteArray bytes = readWithinLimit(file, name, largestMiB);
    // On Windows, Qt reports the end of a pipe as an error.
    if (std::feof(stream) == 0) {
        throwIfFailed(file, name);
    }
    return bytes;
}

QString Files::decode(const QByteArray& bytes) {
    const QStringConverter::Encoding encoding =
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    return decoder(bytes);
}

QByteArray Files::readWithinLimit(QFile& file, const QString& name, qint64 mostMiB) {
    const qint64 limit = mostMiB << 20;
    QByteArray bytes;
    // A pipe reports no size, and gives only what its writer has written so far.
    while (file.isOpen() && bytes.size() <= limit) {
        const QByteArray part = file.read(1 << 16);
        if (part.isEmpty()) {
            break;
        }
        bytes += part;
    }
    if (bytes.size() > limit) {
        throw BadInput(fill(tr("Cannot read “%1”: it holds more than %2 MiB."), name, mostMiB));
    }
    return bytes;
}

void Files::throwIfFailed(const QFile& file, const QString& name) {
    if (file.error() == QFile::NoError) {
        return;
    }
    QString cause = file.errorString();
    if (QFileInfo(file).isDir()) {
        cause = tr("it is a folder");
    } else if (name.contains(QChar::ReplacementCharacter)) {
        cause = tr("its name is not UTF-8, so rename it");
    }
    throw BadInput(fill(tr("Cannot read “%1”: %2."), name, cause));
}

void Files::write(const QString& path, const QByteArray& bytes) {
    // Windows will not replace a file while another window or a virus scanner is reading it.
    constexpr int attempts = 8;
    constexpr unsigned long pauseMs = 25;
    for (int attempt = 1;; ++attempt) {
        QSaveFile file(path);
        const QString cause = prepare(file, bytes);
        if (cause.isEmpty() && file.commit()) {
            return;
        }
        if (file.error() != QFile::RenameError || attempt == attempts) {
            throwCannotWrite(path, cause.isEmpty() ? file.errorString() : cause);
        }
        QThread::msleep(pauseMs);
    }
}

void Files::checkWritable(const QString& path) {
    QSaveFile file(path);
    if (const QString cause = prepare(file, " "); !cause.isEmpty()) {
        throwCannotWrite(path, cause);
    }
}

} // namespace coin
