#pragma once

#include "ui/session/session.h"
#include "ui/window/file_commands.h"

#include <QMainWindow>

namespace coin {

class Actions;
class Lesson;
class LessonView;
class Manual;
class Surface;
class Table;

/// Puts the game or the lesson on the felt, beside the panel or presented alone.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] Session& session() const { return session_; }
    /// The lesson's session during the lesson.
    [[nodiscard]] Session& shownSession() const;
    /// Null outside the lesson.
    [[nodiscard]] Lesson* lesson() const { return lesson_; }
    [[nodiscard]] bool presenting() const { return presenting_; }
    [[nodiscard]] FileCommands& files() { return files_; }

    void newGame();
    /// An empty game, from a cancelled or failed command, changes nothing.
    void play(const std::optional<Game>& game);
    void showLesson(bool shown);
    void present(bool on);
    void showManual(const QString& page);

private:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void translate();
    void arrange();
    void holdComputer();

    Session& session_;
    Surface* felt_;
    Surface* panel_;
    Table* table_;
    Lesson* lesson_ = nullptr;
    LessonView* lessonView_ = nullptr;
    Manual* manual_ = nullptr;
    FileCommands files_;
    std::unique_ptr<Actions> actions_;
    bool presenting_ = false;
    bool blocked_ = false;
};

} // namespace coin
