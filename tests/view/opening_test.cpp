#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "ui/model/files/game_file.h"

#include <QtWidgets>

using namespace coin;

/// The files that go into and out of the window.
class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsSavedAndDroppedBackWhole() {
        const Scratch scratch;
        Desk desk(friends({5, 22}));
        desk.press(Qt::Key_Space, {}, 2);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        Desk::inDialog(
            [&] { desk.press(Qt::Key_S, Qt::ControlModifier); },
            [&](QWidget& dialog) {
                dialog.findChild<QLineEdit*>("fileNameEdit")->setText(scratch.filePath("mine"));
                qobject_cast<QDialog*>(&dialog)->accept();
            });
        EVENTUALLY(desk.shows("Saved “mine.coingame”."));
        Desk other;
        hands::drop(other.window, scratch.filePath("mine.coingame"));
        EVENTUALLY(other.activity().game() == desk.activity().game());

        Desk::inDialog([&] { hands::drop(other.window, scratch.file("bad", R"({"<b>": 1})")); },
                       [](QWidget& dialog) {
                           const auto* box = qobject_cast<QMessageBox*>(&dialog);
                           QVERIFY(box->text().contains("“<b>” is unknown") &&
                                   box->textFormat() == Qt::PlainText);
                           dialog.close();
                       });
        QCOMPARE(other.activity().game(), desk.activity().game());
    }

    void aDroppedSetIsShownToTheClass() {
        const Scratch scratch;
        Desk desk;
        hands::drop(
            desk.window,
            scratch.file("monday",
                         R"({"positions": [{"piles": [3, 11], "question": "<b>Who?</b>"}]})"));
        EVENTUALLY(desk.shows("<b>Who?</b>"));
    }

    void saveAddsItsExtensionToAnyName() {
        const Scratch folder;
        Desk desk;
        Desk::withFiles([&] { desk.choose("Save…"); }, {folder.filePath("lesson 3.2")});
        QCOMPARE(Desk::withFiles([&] { desk.choose("Save…"); }, {"monday"}),
                 QStringList{folder.filePath("lesson 3.2.coingame")});
        Desk::withFiles([&] { desk.choose("Save…"); }, {"tuesday.coingame"});
        const QStringList names{"lesson 3.2.coingame", "monday.coingame", "tuesday.coingame"};
        EVENTUALLY(QDir(folder.path()).entryList(QDir::Files) == names);
    }

    void saveAsksAboutTheFileReallyWritten() {
        const Scratch folder;
        const QString path = folder.file("mine.coingame", "old");
        const QString question = "“mine.coingame” is there already. Replace it?";
        Desk desk;
        QCOMPARE(Desk::withFiles([&] { desk.choose("Save…"); }, {folder.filePath("mine")}).mid(1),
                 (QStringList{question, path}));
        QCOMPARE(Files::read(path), "old");
        QCOMPARE(
            Desk::withFiles([&] { desk.choose("Save…"); }, {folder.filePath("mine")}, "Replace")
                .mid(1),
            QStringList{question});
        EVENTUALLY(Files::read(path) == GameFile::text(desk.activity().game()));
    }

    void aSavedSetIsAmongTheRecentOnes() {
        const Scratch folder;
        Desk desk;
        Desk::inDialog(
            [&] { desk.choose("My positions…"); },
            [&](QWidget& editor) {
                auto& set = dynamic_cast<SetEditor&>(editor);
                set.markSaved();
                set.edit({"Monday", Rules::classic(), Task::Call, {{{2, 7}}}});
                QTimer poll;
                poll.callOnTimeout([&] {
                    if (auto* files = editor.findChild<QFileDialog*>()) {
                        files->findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath("a"));
                        static_cast<QDialog*>(files)->accept();
                    }
                });
                poll.start(1);
                emit set.saveRequested();
                editor.close();
            });
        desk.click("Class");
        EVENTUALLY(desk.find("Show: Monday"));
    }

    void saveOffersTheOpenFile() {
        const Scratch folder;
        const QString path = folder.file("a.b.coingame", GameFile::text(friends({5, 16})));
        Desk desk;
        desk.window.files().open(path);
        QCOMPARE(Desk::withFiles([&] { desk.choose("Save…"); }, {}), QStringList{path});
    }

    void aSaveThatFailsAsTheWindowClosesIsToldAndTheWindowStays() {
        const Scratch folder;
        Desk desk;
        const QStringList seen = Desk::withFiles(
            [&] {
                desk.window.files().saveGame();
                desk.window.close();
            },
            {folder.filePath(QString(250, u'x'))});
        QVERIFY2(seen.last().startsWith("Cannot write"), qPrintable(seen.last()));
        QVERIFY(desk.window.isVisible());
    }
};

TEST_AREA(OpeningTest)
#include "opening_test.moc"
