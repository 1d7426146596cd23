#pragma once

#include "ui/model/activities.h"
#include "ui/view/window/actions.h"

namespace coin {

class MainWindow;
class Toolbar;

/// The menus, the toolbar and the shortcuts, in one language. Another language makes new ones.
class Menus : public Actions {
    Q_OBJECT

public:
    Menus(MainWindow& window, Toolbar& toolbar);
    ~Menus() override;
    Q_DISABLE_COPY_MOVE(Menus)

private:
    void addActivities(QMenu* menu);
    void addAside(QMenu* menu);
    void addGameMenu();
    /// Asks first.
    void resetScore();
    void listRecentGames(QMenu* menu);
    void addMoveMenu();
    void addViewMenu();
    void addLanguages(QMenu* menu);
    void addClassMenu();
    void addHelpMenu();
    /// Enabled by the same check that the intent will meet.
    QAction* addIntent(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                       const Intent& intent);
    QAction* addAid(QMenu* menu, Aid aid, const QString& text, Qt::Key key);
    void addClicker();
    [[nodiscard]] Activity& current() const { return activities_.current(); }
    [[nodiscard]] Test allowed(Right right) const;

    MainWindow& window_;
    Activities& activities_;
    Settings& settings_;
    Toolbar& toolbar_;
};

} // namespace coin
