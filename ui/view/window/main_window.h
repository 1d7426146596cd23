#pragma once

#include "ui/view/controls/keys.h"
#include "ui/view/files/file_commands.h"
#include "ui/view/window/keep_awake.h"

#include <QMainWindow>

#include <map>

namespace coin {

class Background;
class Box;
class Button;
class Switcher;
class Toolbar;
class Manual;
class Menus;

/// Shows the activity that is in view, under the menus or presented alone.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Activities& activities);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] Activities& activities() const { return activities_; }
    [[nodiscard]] FileCommands& files() { return files_; }

    [[nodiscard]] bool presenting() const { return awake_.has_value(); }

    void setVisible(bool visible) override;
    void present(bool on);
    /// Asks first.
    void startAfresh();
    /// `save` runs when the window is to close. It gives what it could not save, or nothing.
    void saveBeforeClosing(std::function<QString()> save) { lastSave_ = std::move(save); }
    void showManual(const QString& page);

private:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* felt, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void takeSize();
    void translate();
    void showCurrent();
    void setPresenting(bool presenting);
    void placeExit();
    /// The computer waits while a dialog is open, or someone types in a field.
    void holdComputer();
    [[nodiscard]] bool mayClose();

    Activities& activities_;
    FileCommands files_;
    Background* felt_;
    Box* box_ = nullptr;
    Toolbar* toolbar_ = nullptr;
    Switcher* switcher_ = nullptr;
    Button* exit_ = nullptr;
    Manual* manual_ = nullptr;
    std::unique_ptr<Menus> menus_;
    std::optional<KeepAwake> awake_;
    GestureGuard guard_;
    std::function<QString()> lastSave_;
    bool blocked_ = false;
};

} // namespace coin
