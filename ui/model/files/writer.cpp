#include "ui/model/files/writer.h"

#include "ui/model/text/failure.h"

#include <QCoreApplication>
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
    waitForThread();
}

void Writer::run(std::function<void()> work, std::function<void(const QString&)> done) {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back({std::move(work), std::move(done)});
    writingThread().start([this] { workOnNext(); });
}

void Writer::dropWaiting() {
    const std::scoped_lock lock(mutex_);
    waiting_.clear();
}

void Writer::finish() {
    waitForThread();
    customEvent(nullptr);
}

std::optional<Writer::Job> Writer::takeFrom(std::deque<Job>& jobs) {
    const std::scoped_lock lock(mutex_);
    std::optional<Job> job;
    if (!jobs.empty()) {
        job = std::move(jobs.front());
        jobs.pop_front();
    }
    return job;
}

void Writer::workOnNext() {
    if (std::optional<Job> job = takeFrom(waiting_)) {
        job->failure = failureIn(job->work);
        const std::scoped_lock lock(mutex_);
        finished_.push_back(std::move(*job));
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    }
}

void Writer::waitForThread() {
    QSemaphore idle;
    writingThread().start([&] { idle.release(); });
    idle.acquire();
    // ThreadSanitizer cannot see into Qt's semaphore, but it does see this.
    const std::scoped_lock lock(mutex_);
}

void Writer::customEvent(QEvent* /*event*/) {
    while (const std::optional<Job> job = takeFrom(finished_)) {
        job->done(job->failure);
    }
}

} // namespace coin
