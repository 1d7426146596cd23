#pragma once

#include <QObject>
#include <QVariant>

class QKeyEvent;
class QWidget;

namespace coin {

[[nodiscard]] constexpr bool isArrow(int key) {
    return key == Qt::Key_Left || key == Qt::Key_Up || key == Qt::Key_Right || key == Qt::Key_Down;
}

/// On the main keys or on the number pad.
[[nodiscard]] constexpr bool isEnter(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// The key that was pressed. Where the layout has no digit or Latin letter on it, this gives its
/// label on a US keyboard. That covers the French and Czech number rows, Russian and Greek letters,
/// and the full stop that a remote's blank button sends.
[[nodiscard]] int usualKey(const QKeyEvent& event);

/// One gesture makes one decision. As a filter on a window, this drops the second click of a double
/// click on the felt. It also drops the repeat of a held key that Qt mistakes for a new press.
/// Under X11 that happens now and then, and shows as a release and a press with the same time.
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
