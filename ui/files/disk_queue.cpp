#include "ui/files/disk_queue.h"

#include "ui/text/failure.h"

namespace coin {

DiskQueue::DiskQueue() {
    pool_.setMaxThreadCount(1);
    pool_.setExpiryTimeout(-1); // An idle thread then never wakes.
}

void DiskQueue::run(std::function<void()> work, std::function<void(const QString&)> done) {
    pool_.start([this, work = std::move(work), done = std::move(done)] {
        QString failure;
        try {
            work();
        } catch (const Failure& error) {
            failure = error.message();
        }
        QMetaObject::invokeMethod(
            this, [done, failure] { done(failure); }, Qt::QueuedConnection);
    });
}

} // namespace coin
