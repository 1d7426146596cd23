#include "ui/model/files/file_lock.h"

#include "ui/model/files/files.h"
#include "ui/model/text/fill.h"

#include <QDir>
#include <QThread>

namespace coin {

FileLock::FileLock(const QString& path, QDeadlineTimer giveUp) : lock_(path + ".lock") {
    // Qt cannot tell whether a lock's owner is alive if the lock is empty or from another computer.
    // So an old lock counts as stale. That is safe for a living owner, which also holds the
    // system's lock on that file.
    constexpr int staleMs = 1'000;
    constexpr int pauseMs = 20;
    QDir().mkpath(QFileInfo(path).path());
    lock_.setStaleLockTime(staleMs);
    while (!lock_.tryLock(pauseMs)) {
        // Windows also denies permission for a lock that its last owner is still deleting.
        if (lock_.error() != QLockFile::LockFailedError) {
            Files::checkWritable(path);
            QThread::msleep(pauseMs);
        }
        if (giveUp.hasExpired()) {
            throw FileIsLocked(
                fill(tr("Another window keeps “%1” locked."), QDir::toNativeSeparators(path)));
        }
    }
}

} // namespace coin
