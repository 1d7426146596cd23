#pragma once

#include "ui/model/text/failure.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QLockFile>

namespace coin {

/// Another window is saving, or has hung while it was.
class FileIsLocked : public Failure {
public:
    using Failure::Failure;
};

/// While it lasts, no other window saves that file.
class FileLock {
    Q_DECLARE_TR_FUNCTIONS(FileLock)

public:
    /// Long enough for a lock with no owner to go stale, and short enough for a quit to wait.
    static constexpr std::chrono::milliseconds patience{1'200};

    /// Makes the file's folder too. Throws FileIsLocked, or Failure if nothing can be written
    /// there.
    FileLock(const QString& path, QDeadlineTimer giveUp);

private:
    QLockFile lock_;
};

} // namespace coin
