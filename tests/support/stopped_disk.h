#pragma once

#include "ui/model/files/writer.h"

#include <QCoreApplication>
#include <QSemaphore>

namespace coin {

/// While it lives, the one writing thread is held, as by a disk that has stopped. No save ends
/// meanwhile, so none can bring a window another's news at a moment that the test did not choose.
class StoppedDisk {
public:
    StoppedDisk() {
        holder_.finish();
        holder_.run([this] { released_.acquire(); }, [](const QString& /*failure*/) {});
        QCoreApplication::sendPostedEvents(); // The saves that have ended report now.
    }
    ~StoppedDisk() { released_.release(); }
    Q_DISABLE_COPY_MOVE(StoppedDisk)

private:
    QSemaphore released_;
    Writer holder_;
};

} // namespace coin
