#pragma once

#include "ui/files/disk_queue.h"
#include "ui/session/activities.h"
#include "ui/window/slide.h"

#include <QDir>

namespace coin {

/// The commands that read or write a file. A failure is shown, and changes nothing.
class FileCommands {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)

public:
    FileCommands(Activities& activities, QWidget* window)
        : activities_(activities), window_(window) {}

    void open();
    void open(const QString& path);
    /// Makes the next save offer this file's folder and name.
    void noteOpened(const QString& path);
    void saveGame();
    void copyPicture(Subject subject);
    void exportPicture(Subject subject);
    void makeWorksheet();

private:
    /// Empty if the user cancels.
    [[nodiscard]] QString askWhere(const QString& title, const QString& filter,
                                   const QString& name);
    void write(const QString& path, const QByteArray& bytes,
               const std::function<void()>& then = {});

    Activities& activities_;
    QWidget* window_;
    QDir folder_;
    QString gameName_ = "game";
    DiskQueue queue_;
};

} // namespace coin
