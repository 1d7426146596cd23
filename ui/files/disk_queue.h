#pragma once

#include <QThreadPool>

#include <functional>

namespace coin {

/// Does file work in order on a thread of its own, so that a slow disk never stalls the window.
/// Its destructor waits for the work that is left.
class DiskQueue : public QObject {
public:
    DiskQueue();

    /// `work` may throw Failure. `done` then gets its message, else an empty one, on this thread.
    void run(std::function<void()> work, std::function<void(const QString&)> done);
    /// Forgets work that has not begun, where later work supersedes it.
    void dropWaiting() { pool_.clear(); }
    void wait() { pool_.waitForDone(); }

private:
    QThreadPool pool_;
};

} // namespace coin
