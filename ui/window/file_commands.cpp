#include "ui/window/file_commands.h"

#include "ui/files/files.h"
#include "ui/files/game_file.h"
#include "ui/insight/map_plot.h"
#include "ui/text/failure.h"
#include "ui/text/fill.h"
#include "ui/worksheet/worksheet_dialog.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMessageBox>

namespace coin {

std::optional<Game> FileCommands::open() {
    const QString path =
        QFileDialog::getOpenFileName(window_, tr("Open a game"), folder_,
                                     tr("Coin games (*.coingame)") + ";;" + tr("All files (*)"));
    return path.isEmpty() ? std::nullopt : open(path);
}

std::optional<Game> FileCommands::open(const QString& path) {
    try {
        Game game = GameFile::load(path);
        folder_ = QFileInfo(path).absolutePath();
        gameName_ = QFileInfo(path).completeBaseName() + ".coingame";
        return game;
    } catch (const Failure& failure) {
        complain(failure.message());
        return std::nullopt;
    }
}

void FileCommands::save(Session& session) {
    write(session, tr("Save the game"), tr("Coin games (*.coingame)"), gameName_,
          [&] { return GameFile::text(session.game()); });
}

void FileCommands::exportMap(Session& session) {
    write(session, tr("Export the map"), tr("PNG pictures (*.png)"), "map.png", [&] {
        QBuffer png;
        MapPlot::image(session.rules(), MapFrame::following(session.match()), &session.match(),
                       session.showsAnswers(), {1200, 1500}, 2.6)
            .save(&png, "PNG");
        return png.data();
    });
}

void FileCommands::makeWorksheet(const Rules& rules, Session& session) {
    WorksheetDialog dialog(rules, std::nullopt, window_);
    if (dialog.exec() == QDialog::Accepted) {
        const Worksheet& sheet = dialog.worksheet();
        write(session, tr("Save the worksheet"), tr("PDF documents (*.pdf)"),
              QString("worksheet-%1.pdf").arg(sheet.number), [&] { return sheet.pdf(); });
    }
}

void FileCommands::write(Session& session, const QString& title, const QString& filter,
                         const QString& name, const std::function<QByteArray()>& content) {
    QFileDialog dialog(window_, title, folder_, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(name).suffix());
    dialog.selectFile(name);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QFileInfo file(dialog.selectedFiles().constFirst());
    try {
        Files::write(file.filePath(), content());
        folder_ = file.absolutePath();
        gameName_ = name == gameName_ ? file.fileName() : gameName_;
        session.tell({fill(tr("Saved “%1”."), file.fileName())});
    } catch (const Failure& failure) {
        complain(failure.message());
    }
}

void FileCommands::complain(const QString& message) {
    QMessageBox box(QMessageBox::Warning, window_->windowTitle(), message, QMessageBox::Ok,
                    window_);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace coin
