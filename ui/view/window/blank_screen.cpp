#include "ui/view/window/blank_screen.h"

#include <QKeyEvent>

namespace coin {

BlankScreen::BlankScreen(QWidget* window) : QWidget(window), focusBefore_(window->focusWidget()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAutoFillBackground(true);
    setPalette(QPalette(Qt::black, Qt::black));
    setCursor(Qt::BlankCursor);
    setAccessibleName(tr("The screen is blank. Press any key."));
    setGeometry(window->rect());
    window->installEventFilter(this);
    show();
    setFocus();
}

bool BlankScreen::event(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    const bool clicks = event->type() == QEvent::MouseButtonPress;
    if (key == nullptr && !clicks) {
        return QWidget::event(event);
    }
    const bool wakes = clicks || (event->type() == QEvent::KeyPress && !key->isAutoRepeat());
    if (wakes) {
        if (focusBefore_ != nullptr) {
            focusBefore_->setFocus();
        }
        close();
    }
    event->accept(); // For a shortcut, this turns it into a key press.
    return true;
}

bool BlankScreen::eventFilter(QObject* /*window*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    return false;
}

} // namespace coin
