#include "ui/view/files/file_commands.h"

#include "ui/model/autosave/autosave.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/play/play.h"
#include "ui/model/puzzles/puzzles.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/view/files/dialogs.h"
#include "ui/view/teacher/worksheet_dialog.h"

#include <QApplication>
#include <QDesktopServices>
#include <QFileDialog>

namespace coin {

void FileCommands::open() {
    const QString path = QFileDialog::getOpenFileName(
        front(), tr("Open"), folder_.path(),
        tr("Games, sets and rows (*.coingame *.coinset *.csv *.tsv *.txt)") + ";;" +
            tr("All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void FileCommands::open(const QString& path, Use use) {
    try {
        if (path.isEmpty()) {
            const std::optional<PositionSet>& unsaved =
                activities_.get<Lessons>().ownSets().unsaved();
            Q_ASSERT_X(unsaved, "FileCommands", "only the unsaved set is listed with no path");
            open(unsaved.value(), path, use);
        } else {
            open(loadDocument(path), path, use);
        }
    } catch (const Failure& failure) {
        Dialogs::complain(front(), failure.message());
    }
}

void FileCommands::open(const Document& document, const QString& path, Use use) {
    const QFileInfo file(path);
    if (!path.isEmpty()) {
        folder_ = file.absoluteDir();
    }
    if (const auto* set = std::get_if<PositionSet>(&document)) {
        openSet(*set, file.absoluteFilePath(), use);
    } else if (const auto* rows = std::get_if<RowsFile>(&document)) {
        inEditor([&] { editor_->editRows(*rows); });
    } else if (editor_ != nullptr) {
        throw BadInput(fill(tr("“%1” is a saved game, not a set of positions."), file.fileName()));
    } else {
        if (!path.isEmpty()) {
            gameName_ = file.completeBaseName();
        }
        activities_.enter<Play>().openGame(std::get<Game>(document));
    }
}

void FileCommands::openSet(const PositionSet& set, const QString& path, Use use) {
    if (set.opensAsPuzzles && editor_ != nullptr) {
        throw BadInput(fill(
            tr("“%1” is a set for pupils, which opens only as puzzles. Open your own file instead."),
            QFileInfo(path).fileName()));
    }
    if (use == Use::Puzzles || set.opensAsPuzzles) {
        noteFile(set, path);
        activities_.get<Lessons>().noteSet(set, path);
        activities_.enter<Puzzles>().openSet(set, path);
    } else if (use == Use::Print) {
        print(set);
    } else if (use == Use::Edit || (use == Use::AsSaved && editor_ != nullptr)) {
        inEditor([&] {
            if (editor_->edit(set)) {
                noteFile(set, path);
            }
        });
    } else {
        noteFile(set, path);
        activities_.enter<Lessons>().openSet(set, path);
    }
}

QString FileCommands::fileHolding(const PositionSet& set) const {
    for (const OwnSets::Entry& file : activities_.get<Lessons>().ownSets().entries()) {
        if (file.path.isEmpty() || file.positions != std::ssize(set.positions)) {
            continue;
        }
        try {
            if (SetFile::read(JsonField::parse(Files::read(file.path))) == set) {
                return file.path;
            }
        } catch (const BadInput&) {
            continue; // It has gone since, or holds something else now.
        }
    }
    return {};
}

void FileCommands::noteFile(const PositionSet& set, const QString& path) {
    // Save must not offer to write the answers over the pupils' file.
    if (!path.isEmpty()) {
        setPath_ = set.opensAsPuzzles ? QString() : path;
        setTitle_ = set.title;
    }
}

void FileCommands::saveGame() {
    const QString path =
        askWhere(tr("Save the game"), tr("Coin games (*.coingame)"), gameName_ + ".coingame");
    if (!path.isEmpty()) {
        gameName_ = QFileInfo(path).completeBaseName();
        write(path, GameFile::text(activities_.current().game()));
    }
}

void FileCommands::print(const std::optional<PositionSet>& set) {
    WorksheetDialog dialog(workbench().draft().lastChoice, set, front());
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const Handout& sheet = dialog.worksheet();
    if (!sheet.set) {
        workbench().chooseRules(sheet.rules);
    }
    const QString path =
        askWhere(tr("Save the worksheet"), tr("PDF documents (*.pdf)"), sheet.fileName());
    if (path.isEmpty()) {
        return;
    }
    if (sheet.separateKey) {
        const QString keyPath = path.chopped(QLatin1String(".pdf").size()) + "-key.pdf";
        if (!Dialogs::mayWrite(front(), keyPath)) {
            return;
        }
        write(keyPath, sheet.keyPdf());
    }
    write(path, sheet.pdf(), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
}

void FileCommands::editPositions() {
    inEditor([] {});
}

void FileCommands::newSet() {
    inEditor([this] { editor_->startNew(); });
}

void FileCommands::savePage(const QString& name, const QByteArray& pdf) {
    const QString path = askWhere(tr("Save this page"), tr("PDF documents (*.pdf)"), name);
    if (!path.isEmpty()) {
        write(path, pdf, [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
    }
}

void FileCommands::inEditor(const std::function<void()>& first) {
    if (editor_ != nullptr) {
        first();
        return;
    }
    SetEditor editor(workbench(), activities_.current().match(), window_);
    editor_ = &editor;
    const PositionSet& set = workbench_->findings().set;
    const auto on = [&](auto signal, auto command) {
        QObject::connect(&editor, signal, &editor, command);
    };
    on(&SetEditor::openRequested, [this] { open(); });
    on(&SetEditor::fileDropped, [this](const QString& path) { open(path); });
    on(&SetEditor::saveRequested, [&] { saveSet(PositionSet(set)); });
    on(&SetEditor::saveForPupilsRequested, [&] { saveSet(set.forPupils()); });
    on(&SetEditor::useRequested, [&](Use use) {
        if (use != Use::Print) {
            editor.accept();
        }
        open(set, fileHolding(set), use);
    });
    first();
    editor.exec();
}

bool FileCommands::finish() {
    const int before = failures_;
    writer_.finish();
    if (failures_ != before) {
        return false;
    }
    if (!workbench_ || workbench_->finish() || !workbench_->holdsUnsavedRows()) {
        return true;
    }
    return Dialogs::confirm(
        window_, tr("Your positions could not be stored, and will be lost. Quit anyway?"),
        tr("&Quit"));
}

Workbench& FileCommands::workbench() {
    if (!workbench_) {
        workbench_.emplace(QDir(Autosave::standardFolder()).filePath("positions.json"));
    }
    workbench_->catchUp();
    return *workbench_;
}

void FileCommands::saveSet(const PositionSet& set) {
    QString name = set.fileStem("positions") + ".coinset";
    if (set.opensAsPuzzles) {
        //: The name of a file: a set's title, marked as the pupils' copy.
        name = fill(tr("%1 for pupils"), set.fileStem("positions")) + ".coinset";
    } else if (!setPath_.isEmpty() && !set.title.isEmpty() && set.title == setTitle_) {
        name = setPath_;
    }
    const QString path = askWhere(set.opensAsPuzzles ? tr("Save for pupils") : tr("Save the set"),
                                  tr("Sets of positions (*.coinset)"), name);
    if (!path.isEmpty()) {
        write(path, SetFile::text(set), [this, set, path] {
            activities_.get<Lessons>().noteSet(set, path);
            if (workbench_->findings().set == set) {
                noteFile(set, path);
                workbench_->markSaved();
            }
        });
    }
}

QWidget* FileCommands::front() const {
    QWidget* active = editor_ != nullptr ? editor_.data() : QApplication::activeWindow();
    const bool isOwnDialog =
        active != nullptr && active->isVisible() && active->parentWidget() == window_;
    return isOwnDialog ? active : window_;
}

QString FileCommands::askWhere(const QString& title, const QString& filter, const QString& name) {
    QString path = Dialogs::savePath(front(), title, filter, folder_.absoluteFilePath(name));
    if (!path.isEmpty()) {
        folder_ = QFileInfo(path).absoluteDir();
    }
    return path;
}

void FileCommands::write(const QString& path, const QByteArray& bytes,
                         const std::function<void()>& then) {
    const auto report = [this, path, then](const QString& failure) {
        if (!failure.isEmpty()) {
            ++failures_;
            Dialogs::complain(front(), failure);
            return;
        }
        const QString saved = fill(tr("Saved “%1”."), QFileInfo(path).fileName());
        if (editor_ != nullptr) {
            workbench_->tell(saved);
        } else {
            activities_.current().send(Notice{saved});
        }
        if (then) {
            then();
        }
    };
    writer_.run([path, bytes] { Files::write(path, bytes); }, report);
}

} // namespace coin
