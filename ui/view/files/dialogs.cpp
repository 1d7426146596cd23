#include "ui/view/files/dialogs.h"

#include "ui/model/text/fill.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace coin {

void Dialogs::complain(QWidget* over, const QString& message) {
    QMessageBox box(QMessageBox::Warning, over->windowTitle(), message, QMessageBox::Ok, over);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

bool Dialogs::confirm(QWidget* over, const QString& question, const QString& yes) {
    return choose(over, question, {yes}).has_value();
}

std::optional<std::size_t> Dialogs::choose(QWidget* over, const QString& question,
                                           const QStringList& answers) {
    QMessageBox box(QMessageBox::Question, over->windowTitle(), question, QMessageBox::Cancel,
                    over);
    box.setTextFormat(Qt::PlainText);
    QList<const QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        buttons << box.addButton(answer, QMessageBox::AcceptRole);
    }
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    const qsizetype index = buttons.indexOf(box.clickedButton());
    return index < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(index));
}

void Dialogs::about(QWidget* over) {
    QMessageBox box(QMessageBox::NoIcon, tr("About Coin Game"),
                    fill(tr("Coin Game %1"), QString(COIN_VERSION)), QMessageBox::Close, over);
    const QString notice = fill(
        tr("This program uses Qt %1 under the GNU Lesser General Public License, version 3. Qt is copyright The Qt Company Ltd. and other contributors."),
        QString(qVersion()));
#ifdef Q_OS_WIN
    const QString where = tr(
        "The licences are in the folder “licences”, and README.txt says how to get Qt's source. Both are beside the program.");
#else
    const QString where = tr("Its licence and its source come with your system's Qt packages.");
#endif
    box.setInformativeText(notice + "\n\n" + where);
    box.setIconPixmap(over->windowIcon().pixmap(60));
    const QAbstractButton* aboutQt = box.addButton(tr("About &Qt"), QMessageBox::HelpRole);
    box.exec();
    if (box.clickedButton() == aboutQt) {
        QMessageBox::aboutQt(over);
    }
}

QString Dialogs::savePath(QWidget* over, const QString& title, const QString& filter,
                          const QString& offered) {
    // Qt would add the extension only to a name with no dot, and GTK would ask about the name as
    // typed. So both are done here.
    const QString extension = u'.' + QFileInfo(offered).suffix();
    QString path = offered;
    do {
        path = QFileDialog::getSaveFileName(over, title, path, filter, nullptr,
                                            QFileDialog::DontConfirmOverwrite);
        if (!path.isEmpty() && !path.endsWith(extension, Qt::CaseInsensitive)) {
            path += extension;
        }
    } while (!path.isEmpty() && !mayWrite(over, path));
    return path;
}

bool Dialogs::mayWrite(QWidget* over, const QString& path) {
    return !QFileInfo::exists(path) ||
           confirm(over, fill(tr("“%1” is there already. Replace it?"), QFileInfo(path).fileName()),
                   tr("&Replace"));
}

} // namespace coin
