#pragma once

#include <QObject>

class QKeyEvent;

namespace coin {

/// The key as a US keyboard labels it, where the layout has no such digit or Latin letter there:
/// the French and Czech number rows, and Russian and Greek letters.
[[nodiscard]] int usualKey(const QKeyEvent& event);

/// X11 repeats a held key as a release and a press with one time. On a busy machine Qt now and then
/// takes such a press for a new one. As a filter on a QWindow, this drops it.
class RepeatGuard : public QObject {
    bool eventFilter(QObject* window, QEvent* event) override;

    std::pair<int, quint64> released_; ///< The key, and when.
};

} // namespace coin
