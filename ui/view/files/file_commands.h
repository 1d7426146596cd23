#pragma once

#include "ui/model/activities.h"
#include "ui/model/files/writer.h"
#include "ui/model/sets/document.h"
#include "ui/model/sets/workbench.h"
#include "ui/view/teacher/set_editor.h"

#include <QDir>
#include <QPointer>

namespace coin {

/// The commands that read or write a file. A failure is shown, and changes nothing.
class FileCommands {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)

public:
    FileCommands(Activities& activities, QWidget* window)
        : activities_(activities), window_(window) {}

    void open();
    /// An empty path stands for the set that was never saved.
    void open(const QString& path, Use use = Use::AsSaved);
    /// Every game, set and file of rows comes in here. `path` is empty if it has no file.
    void open(const Document& document, const QString& path, Use use);
    void saveGame();
    void makeWorksheet() { print(std::nullopt); }
    /// Asks where, and then opens it in the program that prints it.
    void savePage(const QString& name, const QByteArray& pdf);
    /// The draft, as it was left.
    void editPositions();
    void newSet();

    /// Waits for all that is being written. False if the window should stay, since something was
    /// not.
    [[nodiscard]] bool finish();

private:
    void openSet(const PositionSet& set, const QString& path, Use use);
    /// One of the recent files that holds just this set. Empty if none does.
    [[nodiscard]] QString fileHolding(const PositionSet& set) const;
    /// Makes the next save of a set with this title offer its file.
    void noteFile(const PositionSet& set, const QString& path);
    /// Opens the editor unless it is open, and does `first` there.
    void inEditor(const std::function<void()>& first);
    [[nodiscard]] Workbench& workbench();
    void saveSet(const PositionSet& set);
    void print(const std::optional<PositionSet>& set);
    /// The dialog in use, else the window.
    [[nodiscard]] QWidget* front() const;
    /// Empty if the user cancels.
    [[nodiscard]] QString askWhere(const QString& title, const QString& filter,
                                   const QString& name);
    void write(const QString& path, const QByteArray& bytes,
               const std::function<void()>& then = {});

    Activities& activities_;
    QWidget* window_;
    QDir folder_;
    QString gameName_ = "game";
    QString setPath_; ///< Offered again for as long as the title is `setTitle_`.
    QString setTitle_;
    std::optional<Workbench> workbench_; ///< Outlives the editor, in case it cannot be stored.
    QPointer<SetEditor> editor_;
    int failures_ = 0;
    Writer writer_;
};

} // namespace coin
