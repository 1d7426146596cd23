#include "tests/support/hands.h"

#include "tests/support/painted_text.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QTest>
#include <QWidget>

namespace hands {
namespace {

/// Offscreen, no window manager does this.
QWindow* activate(QWidget* window) {
    if (QApplication::activePopupWidget() == nullptr && QApplication::activeWindow() != window) {
        window->activateWindow();
        std::ignore = QTest::qWaitForWindowActive(window);
    }
    settleLayouts();
    return window->windowHandle();
}

QPoint placeOf(const QWidget* widget, std::optional<QPoint> at) {
    return widget->mapTo(widget->window(), at.value_or(widget->rect().center()));
}

void strike(QWidget& window, QKeyCombination keys, const QString& text, int repeats) {
    QWidget* dialog = QApplication::activeModalWidget();
    const QPointer<QWindow> target = activate(dialog != nullptr ? dialog : &window);
    const auto send = [&](QEvent::Type type, bool repeated) {
        if (target != nullptr) {
            qt_handleKeyEvent(target, type, keys.key(), keys.keyboardModifiers(), text, repeated);
        }
    };
    QTest::qSleep(1); // A press in the millisecond of the last release counts as a repeat.
    send(QEvent::KeyPress, false);
    for (; repeats > 0; --repeats) {
        QCoreApplication::processEvents();
        send(QEvent::KeyPress, true);
    }
    send(QEvent::KeyRelease, false);
    settleLayouts();
}

} // namespace

void click(const QWidget* widget, std::optional<QPoint> at, Qt::MouseButton button) {
    QVERIFY(widget != nullptr);
    QWindow* window = activate(widget->window());
    QTest::mouseClick(window, button, {}, placeOf(widget, at));
    QCoreApplication::processEvents();
}

void doubleClick(const QWidget* widget, std::optional<QPoint> at) {
    QVERIFY(widget != nullptr);
    QWindow* window = activate(widget->window());
    QTest::mouseDClick(window, Qt::LeftButton, {}, placeOf(widget, at));
    QCoreApplication::processEvents();
}

void press(QWidget& window, QKeyCombination keys, int repeats) {
    const bool writes = keys.key() <= Qt::Key_Z && keys.keyboardModifiers() == Qt::NoModifier;
    const QChar letter = QChar::fromLatin1(static_cast<char>(keys.key()));
    strike(window, keys, writes ? QString(letter).toLower() : QString(), repeats);
}

void type(QWidget& window, const QString& text) {
    for (const QChar character : text) {
        strike(window, QTest::asciiToKey(character.toLatin1()), character, 0);
        if (character == u'\t' || character == u'\r') {
            QCoreApplication::processEvents();
        }
    }
}

void retype(const QWidget* field, const QString& text) {
    QVERIFY(field != nullptr);
    click(field);
    press(*field->window(), Qt::CTRL | Qt::Key_A);
    type(*field->window(), text);
}

void drop(const QWidget& onto, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint place = placeOf(&onto, {});
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(onto.window()->windowHandle(), &enter);
    QCoreApplication::sendEvent(onto.window()->windowHandle(), &release);
}

} // namespace hands
