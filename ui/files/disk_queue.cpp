#include "ui/files/disk_queue.h"

#include "ui/text/failure.h"

#include <QThreadPool>

namespace coin {
namespace {

/// Its threads never end. Built with MinGW, a program hangs if it exits while a thread is ending,
/// and the last save comes just before the exit.
QThreadPool& diskThreads() {
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool;
        made->setExpiryTimeout(-1);
        made->setMaxThreadCount(4);
        return made;
    }();
    return *pool;
}

} // namespace

DiskQueue::~DiskQueue() {
    const QMutexLocker lock(&mutex_);
    while (draining_) {
        drained_.wait(&mutex_);
    }
}

void DiskQueue::run(std::function<void()> work, std::function<void(const QString&)> done) {
    const QMutexLocker lock(&mutex_);
    waiting_.append({std::move(work), std::move(done)});
    if (!std::exchange(draining_, true)) {
        diskThreads().start([this] { drain(); });
    }
}

void DiskQueue::dropWaiting() {
    const QMutexLocker lock(&mutex_);
    waiting_.clear();
}

void DiskQueue::drain() {
    QMutexLocker lock(&mutex_);
    while (!waiting_.isEmpty()) {
        const Job job = waiting_.takeFirst();
        lock.unlock();
        QString failure;
        try {
            job.work();
        } catch (const Failure& error) {
            failure = error.message();
        }
        QMetaObject::invokeMethod(
            this, [done = job.done, failure] { done(failure); }, Qt::QueuedConnection);
        lock.relock();
    }
    draining_ = false;
    drained_.wakeAll();
}

} // namespace coin
