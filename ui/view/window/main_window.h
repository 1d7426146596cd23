#pragma once

#include "ui/view/controls/keys.h"
#include "ui/view/window/file_commands.h"
#include "ui/view/window/keep_awake.h"

#include <QMainWindow>

#include <map>

namespace coin {

class Manual;
class Menus;
class ActivityView;

/// Shows the activity that is in view, under the menus or presented alone.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Activities& activities);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] Activities& activities() const { return activities_; }
    [[nodiscard]] FileCommands& files() { return files_; }
    /// Null only while the window is being made.
    [[nodiscard]] ActivityView* room() const { return room_; }
    [[nodiscard]] bool presenting() const { return awake_.has_value(); }

    void setVisible(bool visible) override;
    void present(bool on);
    /// Asks first.
    void startAfresh();
    void showManual(const QString& page);

private:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void takeSize();
    void translate();
    void showCurrent();
    void dress(bool presenting);
    void holdComputer();

    Activities& activities_;
    std::map<const Activity*, ActivityView*> rooms_; ///< Each is made on its first visit.
    ActivityView* room_ = nullptr;
    Manual* manual_ = nullptr;
    FileCommands files_;
    std::unique_ptr<Menus> menus_;
    std::optional<KeepAwake> awake_;
    RepeatGuard repeats_;
    bool blocked_ = false;
};

} // namespace coin
