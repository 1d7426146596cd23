#pragma once

#include <QObject>
#include <QVariant>

class QKeyEvent;
class QWidget;

namespace coin {

/// The key as a US keyboard labels it, where the layout has no such digit or Latin letter there:
/// the French and Czech number rows, Russian and Greek letters, and the full stop that a remote's
/// blank button sends.
[[nodiscard]] int usualKey(const QKeyEvent& event);

/// One gesture makes one decision. As a filter on a window, this drops the second click of a double
/// click on the felt. It also drops the repeat of a held key that Qt takes for a new press, as it
/// now and then does under X11, where a repeat is a release and a press with one time.
class GestureGuard : public QObject {
public:
    /// `felt` is the part of the window that is guarded against double clicks.
    explicit GestureGuard(const QWidget& felt) : felt_(felt) {}

    /// For a control whose clicks decide nothing, or that has a use for double clicks.
    static void countEachClick(QObject* control, bool each = true) {
        control->setProperty(eachClick, each);
    }

private:
    static constexpr const char* eachClick = "countsEachClick";

    bool eventFilter(QObject* window, QEvent* event) override;

    const QWidget& felt_;
    std::pair<int, quint64> released_; ///< The key, and when.
};

} // namespace coin
