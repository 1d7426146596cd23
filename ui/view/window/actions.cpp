#include "ui/view/window/actions.h"

#include "ui/view/controls/keys.h"

#include <QActionGroup>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>

namespace coin {

Actions::~Actions() {
    qDeleteAll(menus_);
}

void Actions::refresh() {
    for (const std::function<void()>& update : updates_) {
        update();
    }
}

bool Actions::press(const QKeyEvent& event) {
    const QKeySequence usual(
        QKeyCombination(event.modifiers(), static_cast<Qt::Key>(usualKey(event))));
    for (QAction* action : findChildren<QAction*>()) {
        if (action->shortcuts().contains(usual) && action->isEnabled() &&
            (action->autoRepeat() || !event.isAutoRepeat())) {
            action->trigger();
            return true;
        }
    }
    return false;
}

QMenu* Actions::addMenu(const QString& title) {
    return menus_.emplace_back(window_.menuBar()->addMenu(title));
}

QAction* Actions::add(QMenu* menu, const Entry& entry) {
    auto* action = new QAction(entry.text, this);
    action->setAutoRepeat(false);
    action->setShortcuts(entry.keys);
    action->setCheckable(static_cast<bool>(entry.checked));
    if (menu != nullptr) {
        menu->addAction(action);
    }
    if (!entry.keys.isEmpty()) {
        window_.addAction(action); // Shortcuts must work while Present hides the menus.
    }
    connect(action, &QAction::triggered, this, [this, run = entry.run] {
        run();
        refresh();
    });
    if (entry.enabled || entry.checked) {
        onRefresh([action, enabled = entry.enabled, checked = entry.checked] {
            action->setEnabled(!enabled || enabled());
            action->setChecked(checked && checked());
        });
    }
    return action;
}

QList<QAction*> Actions::addExclusive(QMenu* menu, const std::vector<Entry>& entries) {
    auto* group = new QActionGroup(this);
    for (const Entry& entry : entries) {
        group->addAction(add(menu, entry));
    }
    return group->actions();
}

} // namespace coin
