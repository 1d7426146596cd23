#include "tests/support/desk.h"

#include "ui/paint/accessibility.h"
#include "ui/table/pile_view.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QPointer>

namespace coin {

Game friends(Coins piles, const Rules& rules) {
    return {Match(rules, piles), {}};
}

Game versusComputer(Coins piles, const Rules& rules) {
    return {Match(rules, piles)};
}

Desk::Desk(const Game& game) : window(session) {
    installAccessibility();
    setLanguage(Language::English);
    setPace(Pace::Instant);
    session.restore({.game = game});
    window.resize(1200, 760);
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    QCoreApplication::processEvents();
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers, int times) {
    for (int time = 0; time < times; ++time) {
        QTest::keyClick(window.focusWidget(), key, modifiers);
    }
}

void Desk::type(const QString& text) {
    QTest::keyClicks(window.focusWidget(), text);
}

QWidget* Desk::control(const QString& name) const {
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const bool unnamed = button != nullptr && widget->accessibleName().isEmpty();
        if (widget->isVisible() && widget->objectName() != "announcer" &&
            withoutSpaces(unnamed ? button->text() : widget->accessibleName()) ==
                withoutSpaces(name)) {
            // A header and its field share a name.
            QWidget* field = widget->findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly);
            return field != nullptr && field->isVisible() ? field : widget;
        }
    }
    return nullptr;
}

bool Desk::click(const QString& name) const {
    QWidget* widget = control(name);
    if (widget == nullptr || !widget->isEnabled()) {
        return false;
    }
    QTest::mouseClick(widget, Qt::LeftButton);
    QCoreApplication::processEvents();
    return true;
}

void Desk::clickCoin(Pile pile, Count index) {
    QList<PileView*> views = window.findChildren<PileView*>();
    views.removeIf([](const PileView* view) { return !view->isVisible(); });
    PileView* view = views.at(int(pile));
    QTest::mouseClick(view, Qt::LeftButton, {}, view->spot(index).center().toPoint());
}

bool Desk::choose(QWidget& menus, const QString& entry) {
    for (QAction* action : menus.actions()) {
        if (action->text().remove(u'&') == entry && action->isEnabled()) {
            action->trigger();
            return true;
        }
    }
    return false;
}

void Desk::inDialog(const std::function<void()>& open,
                    const std::function<void(QWidget&)>& answer) {
    bool answered = false;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        if (const QPointer<QWidget> dialog = QApplication::activeModalWidget();
            dialog != nullptr && !std::exchange(answered, true)) {
            answer(*dialog);
            if (QTest::currentTestFailed() && dialog != nullptr) {
                dialog->close();
            }
        }
    });
    poll.start(1);
    open();
    QTRY_VERIFY(answered);
}

void Desk::setPace(Pace pace) {
    Preferences preferences = session.preferences();
    preferences.pace = pace;
    session.setPreferences(preferences);
}

void Desk::presentAt(QSize size) {
    press(Qt::Key_F11);
    window.setWindowState(Qt::WindowNoState);
    QCoreApplication::processEvents();
    window.resize(size);
    QTRY_COMPARE(window.centralWidget()->size(), size);
}

QString Desk::unpainted() const {
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible()) {
            texts << widget->accessibleName() << widget->accessibleDescription()
                  << widget->toolTip();
        }
    }
    return texts.join(u'\n');
}

QString Desk::announced() const {
    const auto* announcer = window.findChild<QWidget*>("announcer");
    return announcer == nullptr ? QString() : announcer->accessibleName();
}

} // namespace coin
