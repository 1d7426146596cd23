#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <mutex>
#include <optional>

namespace coin {

/// Hands file work to the program's one writing thread, which does it in order, so that a slow disk
/// never stalls the window.
class Writer : public QObject {
public:
    Writer() = default;
    /// Waits for the work that is left.
    ~Writer() override;
    Q_DISABLE_COPY_MOVE(Writer)

    /// `work` may throw Failure. Afterwards `done` runs on the caller's thread, with the failure's
    /// message or an empty one.
    void run(std::function<void()> work, std::function<void(const QString&)> done);
    /// Forgets this writer's work that has not begun, where later work supersedes it.
    void dropWaiting();
    /// Waits for the work that is left, and reports it at once.
    void finish();

private:
    struct Job {
        std::function<void()> work;
        std::function<void(const QString&)> done;
        QString failure{};
    };

    [[nodiscard]] static std::optional<Job> takeFrom(std::deque<Job>& jobs);
    void workOnNext();
    static void waitForThread();
    void customEvent(QEvent* event) override;

    static inline std::mutex mutex_; ///< Guards the queues of all writers, which share a thread.
    std::deque<Job> waiting_;
    std::deque<Job> finished_;
};

} // namespace coin
