#include "ui/view/controls/keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

#include <string_view>

namespace coin {

int usualKey(const QKeyEvent& event) {
    // By a PC keyboard's scan codes. X11 and Wayland add 8, and macOS has codes of its own.
    constexpr std::string_view labels = "  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM,.";
#if defined(Q_OS_WIN)
    const std::size_t place = event.nativeScanCode();
#elif defined(Q_OS_MACOS)
    const std::size_t place = 0;
#else
    const std::size_t place = std::size_t{event.nativeScanCode()} - 8;
#endif
    constexpr int afterLatin = 0x250;
    const int key = event.key();
    const char label = place < labels.size() ? labels[place] : ' ';
    const bool printable = key < Qt::Key_Escape;
    const bool numberRow = label >= '0' && label <= '9';
    const bool goesByLabel = numberRow || label == '.' || key >= afterLatin;
    return label != ' ' && printable && goesByLabel ? label : key;
}

bool GestureGuard::eventFilter(QObject* /*window*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonDblClick) {
        const QPoint point = dynamic_cast<QMouseEvent*>(event)->position().toPoint();
        const QWidget* target = felt_.childAt(felt_.mapFrom(felt_.window(), point));
        return target != nullptr && !target->property(eachClick).toBool() &&
               qobject_cast<const QLineEdit*>(target) == nullptr;
    }
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    // In a field a repeat does no harm, and a remote desktop may send "00" within one tick.
    if (key == nullptr || key->isAutoRepeat() || key->timestamp() == 0 ||
        qobject_cast<QLineEdit*>(QApplication::focusWidget()) != nullptr) {
        return false;
    }
    const std::pair<int, quint64> now(key->key(), key->timestamp());
    if (event->type() == QEvent::KeyRelease) {
        released_ = now;
    } else if (now == released_) {
        event->accept(); // For a shortcut, this turns it into a key press, which is dropped too.
        return true;
    }
    return false;
}

} // namespace coin
