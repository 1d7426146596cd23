#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QKeyEvent;
class QMainWindow;
class QMenu;

namespace coin {

/// Menu entries and shortcuts that work out for themselves whether they are enabled and checked.
class Actions : public QObject {
public:
    using Test = std::function<bool()>;
    struct Entry {
        QString text{};
        QList<QKeySequence> keys{};
        std::function<void()> run;
        Test enabled{};
        Test checked{};
    };

    explicit Actions(QMainWindow& window) : window_(window) {}
    ~Actions() override;
    Q_DISABLE_COPY_MOVE(Actions)

    void refresh();
    /// Runs the entry that this key would reach on a US keyboard. False if there is none.
    bool press(const QKeyEvent& event);

protected:
    QMenu* addMenu(const QString& title);
    /// A held key runs it once. Without a menu it is only a shortcut.
    QAction* add(QMenu* menu, const Entry& entry);
    /// Entries of which exactly one is checked.
    QList<QAction*> addExclusive(QMenu* menu, const std::vector<Entry>& entries);
    void onRefresh(std::function<void()> update) { updates_.push_back(std::move(update)); }

private:
    QMainWindow& window_;
    std::vector<QMenu*> menus_;
    std::vector<std::function<void()>> updates_;
};

} // namespace coin
