#pragma once

#include "ui/session/session.h"

#include <QKeySequence>

class QAction;
class QMenu;
class QToolBar;

namespace coin {

class MainWindow;

/// The menus, the toolbar and the shortcuts, in one language. Another language makes new ones.
class Actions : public QObject {
    Q_OBJECT

public:
    explicit Actions(MainWindow& window);
    ~Actions() override;
    Q_DISABLE_COPY_MOVE(Actions)

    /// Works out afresh which actions are enabled and checked.
    void refresh();

private:
    using Test = std::function<bool()>;
    struct Entry {
        QString text;
        QList<QKeySequence> keys;
        std::function<void()> run;
        Test enabled{};
        Test checked{};
    };

    void addGameMenu();
    void addMoveMenu();
    void addViewMenu();
    void addClassMenu();
    void addHelpMenu();
    QMenu* addMenu(const QString& title);
    QAction* add(QMenu* menu, const Entry& entry);
    QAction* addSwitch(QMenu* menu, const QString& text, const QKeySequence& key,
                       bool Preferences::*flag, const Test& enabled = {});
    void addToToolbar(QAction* action, const QString& text = {});
    template <typename Value>
    void prefer(Value Preferences::*field, Value value);

    MainWindow& window_;
    Session& game_;
    QToolBar* toolbar_;
    std::vector<QMenu*> menus_;
    std::vector<std::function<void()>> updates_;
};

} // namespace coin
