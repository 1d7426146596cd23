#include "ui/window/file_commands.h"

#include "ui/files/files.h"
#include "ui/files/game_file.h"
#include "ui/play/play.h"
#include "ui/text/failure.h"
#include "ui/text/fill.h"
#include "ui/window/dialogs.h"
#include "ui/worksheet/worksheet_dialog.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace coin {

void FileCommands::open() {
    const QString path =
        QFileDialog::getOpenFileName(window_, tr("Open a game"), folder_.path(),
                                     tr("Coin games (*.coingame)") + ";;" + tr("All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void FileCommands::open(const QString& path) {
    try {
        const Game game = GameFile::load(path);
        activities_.enter<Play>().start(game);
        noteOpened(path);
    } catch (const Failure& failure) {
        Dialogs::complain(window_, failure.message());
    }
}

void FileCommands::noteOpened(const QString& path) {
    folder_ = QFileInfo(path).absoluteDir();
    gameName_ = QFileInfo(path).completeBaseName();
}

void FileCommands::saveGame() {
    const QString path =
        askWhere(tr("Save the game"), tr("Coin games (*.coingame)"), gameName_ + ".coingame");
    if (!path.isEmpty()) {
        noteOpened(path);
        write(path, GameFile::text(activities_.current().game()));
    }
}

void FileCommands::copyPicture(Subject subject) {
    QGuiApplication::clipboard()->setImage(pictureOf(activities_.current(), subject));
    activities_.current().tell({tr("The picture is copied. Paste it into a slide.")});
}

void FileCommands::exportPicture(Subject subject) {
    const QStringList names{"table.png", "bundles.png", "map.png"};
    const QString path = askWhere(tr("Export the picture"), tr("PNG pictures (*.png)"),
                                  names[static_cast<int>(subject)]);
    if (!path.isEmpty()) {
        QBuffer png;
        pictureOf(activities_.current(), subject).save(&png, "PNG");
        write(path, png.data());
    }
}

void FileCommands::makeWorksheet() {
    WorksheetDialog dialog(activities_.current().rules(), std::nullopt, window_);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const Worksheet& sheet = dialog.worksheet();
    const QString path = askWhere(tr("Save the worksheet"), tr("PDF documents (*.pdf)"),
                                  sheet.fileName());
    if (!path.isEmpty()) {
        write(path, sheet.pdf());
    }
}

QString FileCommands::askWhere(const QString& title, const QString& filter, const QString& name) {
    QString path = Dialogs::savePath(window_, title, filter, folder_.absoluteFilePath(name));
    folder_ = path.isEmpty() ? folder_ : QFileInfo(path).absoluteDir();
    return path;
}

void FileCommands::write(const QString& path, const QByteArray& bytes,
                         const std::function<void()>& then) {
    queue_.run([path, bytes] { Files::write(path, bytes); },
               [this, path, then](const QString& failure) {
                   if (!failure.isEmpty()) {
                       Dialogs::complain(window_, failure);
                       return;
                   }
                   activities_.current().tell(
                       {fill(tr("Saved “%1”."), QFileInfo(path).fileName())});
                   if (then) {
                       then();
                   }
               });
}

} // namespace coin
