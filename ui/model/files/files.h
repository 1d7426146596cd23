#pragma once

#include <QCoreApplication>
#include <QFile>

namespace coin {

class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    static constexpr qint64 largestMiB = 4;

    /// Throws BadInput. Never reads past the size limit.
    [[nodiscard]] static QByteArray read(const QString& path, qint64 mostMiB = largestMiB);
    /// The same for a file that has been opened, or has failed to open.
    [[nodiscard]] static QByteArray read(QFile& file, const QString& name,
                                         qint64 mostMiB = largestMiB);
    /// Returns once the bytes are on the disk. Throws Failure, and then a file that was at `path`
    /// is still whole.
    static void write(const QString& path, const QByteArray& bytes);
};

} // namespace coin
