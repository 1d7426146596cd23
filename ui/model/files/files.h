#pragma once

#include "ui/model/text/failure.h"

#include <QCoreApplication>
#include <QFile>

#include <cstdio>

namespace coin {

/// The disk, or the user's share of it, has no room for a file.
class DiskIsFull : public Failure {
public:
    using Failure::Failure;
};

class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    static constexpr qint64 largestMiB = 4;

    /// Throws BadInput. Never reads past the size limit.
    [[nodiscard]] static QByteArray read(const QString& path, qint64 mostMiB = largestMiB);
    /// The same for a stream, such as standard input. Messages call it `name`.
    [[nodiscard]] static QByteArray read(std::FILE* stream, const QString& name);
    /// UTF-8, unless a byte-order mark says otherwise.
    [[nodiscard]] static QString decode(const QByteArray& bytes);
    /// Returns once the bytes are on the disk. Throws Failure, and then a file that was at `path`
    /// is still whole.
    static void write(const QString& path, const QByteArray& bytes);
    /// Throws the Failure that writing even one byte there would. It changes nothing.
    static void checkWritable(const QString& path);

private:
    [[nodiscard]] static QByteArray readWithinLimit(QFile& file, const QString& name,
                                                    qint64 mostMiB);
    static void throwIfFailed(const QFile& file, const QString& name);
};

} // namespace coin
