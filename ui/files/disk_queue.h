#pragma once

#include <QMutex>
#include <QObject>
#include <QWaitCondition>

#include <functional>

namespace coin {

/// Does file work in order on another thread, so that a slow disk never stalls the window.
class DiskQueue : public QObject {
public:
    DiskQueue() = default;
    /// Waits for the work that is left.
    ~DiskQueue() override;
    Q_DISABLE_COPY_MOVE(DiskQueue)

    /// `work` may throw Failure. `done` then gets its message, else an empty one, on this thread.
    void run(std::function<void()> work, std::function<void(const QString&)> done);
    /// Forgets work that has not begun, where later work supersedes it.
    void dropWaiting();

private:
    struct Job {
        std::function<void()> work;
        std::function<void(const QString&)> done;
    };

    void drain();

    QMutex mutex_;
    QWaitCondition drained_;
    QList<Job> waiting_;
    bool draining_ = false;
};

} // namespace coin
