#include "ui/model/storage/writer.h"

#include "ui/model/text/failure.h"

#include <QSemaphore>
#include <QThreadPool>

namespace coin {
namespace {

/// Its thread never ends. Built with MinGW, a program hangs if it exits while a thread is ending,
/// and the last save comes just before the exit.
QThreadPool& writingThread() {
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool;
        made->setExpiryTimeout(-1);
        made->setMaxThreadCount(1);
        return made;
    }();
    return *pool;
}

} // namespace

Writer::~Writer() {
    QSemaphore finished;
    writingThread().start([&] { finished.release(); });
    finished.acquire();
}

void Writer::run(std::function<void()> work, std::function<void(const QString&)> done) {
    writingThread().start(
        [this, work = std::move(work), done = std::move(done), drops = drops_.load()] {
            if (drops != drops_) {
                return;
            }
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
