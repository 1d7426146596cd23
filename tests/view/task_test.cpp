#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/right_output.h"
#include "tests/support/scratch.h"
#include "ui/model/lessons/lessons.h"
#include "ui/view/pages/lessons/task_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QTableWidget>
#include <QThreadPool>

using namespace coin;

namespace {

void openTask(Desk& desk) {
    desk.activities.enter<Lessons>().openLesson(3, 7);
}

void pasteOutput(Desk& desk, const QString& output) {
    QGuiApplication::clipboard()->setText(output);
    desk.press(Qt::Key_V, Qt::ControlModifier);
}

const ClassMarks& marksAt(const Desk& desk) {
    return desk.activities.get<Lessons>().task().marks;
}

QString cellAt(const Desk& desk, int row, int column) {
    return desk.shown<QTableWidget>()->item(row, column)->text();
}

} // namespace

/// The page on which a pupil's program is marked.
class TaskTest : public QObject {
    Q_OBJECT

private slots:
    void pastedOutputIsMarkedAndItsSmallestFaultDemonstrated() {
        Desk desk;
        openTask(desk);
        QGuiApplication::clipboard()->setText(
            "(5, 16, 'Alice')\n(1, 8, 'Bob')\n(2, 7, 'Alice')\nDone");
        desk.click("Paste the output");
        SHOWS(desk, "Not passed yet");
        SHOWS(
            desk,
            "1 of 10,000 right. The smallest piles that it gets wrong are 1 and 8. 1 line held no answer, starting with “Done”.");
        desk.click("Show why");
        QCOMPARE(desk.piles(), (Coins{1, 8}));
        desk.click("Back to the lesson");
        QVERIFY(desk.find("Show why"));
        desk.click("Close this mark");
        QVERIFY(desk.find("Copy the starter"));
    }

    void everyMarkIsWholeOnASmallProjector() {
        Desk desk;
        openTask(desk);
        desk.presentAt({1024, 768});
        pasteOutput(desk, wholeProgram(Program::Loop, codeLanguages[0]));
        SHOWS(desk, "There are no answers in that");
        SHOWS(
            desk,
            "Run your program, and paste what it prints. 13 lines held no answer, starting with “def winningPlayer(x: int, y: int) -> str…”. An answer is a line of x and then 100 letters A or B, or a line such as “5 16 Bob”.");
        pasteOutput(desk, rightLetters().section(u'\n', 40));
        SHOWS(desk, "The output looks cut off");
        QCOMPARE(desk.flaw(), QString());
        pasteOutput(desk, "{\\rtf1 " + rightLetters());
        SHOWS(desk, "That cannot be marked");
        SHOWS(desk, "This is rich text. Save it as plain text.");
        pasteOutput(desk, rightLetters());
        SHOWS(desk, "Your program passes!");
        SHOWS(desk, "10,000 of 10,000 right.");
        QCOMPARE(desk.flaw(), QString());
    }

    void aDroppedFileIsMarked() {
        const Scratch scratch;
        Desk desk;
        openTask(desk);
        hands::drop(desk.window, scratch.file("out.txt", "1 1 Bob"));
        SHOWS(desk, "1 of 10,000 right. It gives no answer for 1 and 2.");
        QVERIFY(!desk.find("Show why"));
    }

    void aDroppedFolderGivesATableThatCanBeCopiedAndARowShowsWhy() {
        const Scratch scratch;
        QVERIFY(QDir(scratch.path()).mkdir("lin"));
        const QByteArray right = rightLetters().toUtf8();
        std::ignore = scratch.file("=1+1.txt", right);
        std::ignore = scratch.file("ann.docx", "PK");
        std::ignore = scratch.file("lin/out.TXT", right + "1 8 Bob\n");
        std::ignore = scratch.file("omar.txt", "Hello");
        std::ignore = scratch.file("王小明.txt", right);
        Desk desk;
        openTask(desk);
        hands::drop(desk.window, scratch.path());
        EVENTUALLY(desk.shows("Passed: 2. Not passed: 1. Not marked: 2."));
        QCOMPARE(cellAt(desk, 0, 0), "=1+1");
        QCOMPARE(cellAt(desk, 1, 1), "Not marked");
        QCOMPARE(cellAt(desk, 2, 1), "9,999 of 10,000");
        QVERIFY(!desk.enabled("Show why"));

        desk.click("Copy the table");
        const QStringList lines = QGuiApplication::clipboard()->text().split(u'\n');
        QCOMPARE(lines.at(0), "Name\tRight\tOut of\tSmallest fault");
        QCOMPARE(lines.at(1), "'=1+1\t10000\t10000\t");
        QCOMPARE(lines.at(3), "lin/out\t9999\t10000\tWrong for piles of 1 and 8.");
        QCOMPARE(lines.at(5), "王小明\t10000\t10000\t");

        const auto* table = desk.shown<QTableWidget>();
        hands::click(table->viewport(), table->visualItemRect(table->item(2, 0)).center());
        desk.click("Show why");
        QCOMPARE(desk.piles(), (Coins{1, 8}));
        desk.click("Back to the lesson");
        QCOMPARE(cellAt(desk, 4, 0), "王小明");
        desk.click("Back to the task");
        QVERIFY(desk.find("Mark a class…"));
    }

    void twoHundredFilesShowProgressAndOneThatIsGoneStopsNoOther() {
        const Scratch scratch;
        const QByteArray right = rightLetters().toUtf8();
        QList<QUrl> urls{QUrl::fromLocalFile(scratch.filePath("gone.txt"))};
        while (urls.size() < 200) {
            urls << QUrl::fromLocalFile(scratch.file(QString("p%1.txt").arg(urls.size()), right));
        }
        Desk desk;
        openTask(desk);
        QStringList told;
        connect(&marksAt(desk), &ClassMarks::changed, this,
                [&] { told << marksAt(desk).summary(); });
        QMimeData files;
        files.setUrls(urls);
        desk.shown<TaskView>()->take(files);
        QVERIFY(marksAt(desk).isAtWork());
        QVERIFY(!desk.enabled("Copy the table"));
        EVENTUALLY(!marksAt(desk).isAtWork());
        QVERIFY(told.first().endsWith("of 200 files"));
        SHOWS(desk, "Passed: 199. Not passed: 0. Not marked: 1.");
        QCOMPARE(cellAt(desk, 0, 0), "gone");
        QVERIFY(cellAt(desk, 0, 2).contains("“gone.txt”"));
    }

    void newMarksReplaceOldOnesAndNoneWaitForTheNextClass() {
        const Scratch first;
        const Scratch empty;
        for (int pupil = 0; pupil < 30; ++pupil) {
            std::ignore = first.file(QString("p%1.txt").arg(pupil), rightLetters().toUtf8());
        }
        Desk desk;
        openTask(desk);
        hands::drop(desk.window, first.path());
        hands::drop(desk.window, empty.path());
        EVENTUALLY(desk.shows("Passed: 0. Not passed: 0. Not marked: 1."));
        QVERIFY(cellAt(desk, 0, 2).endsWith("holds no .txt, .csv or .tsv file to mark."));
        hands::drop(desk.window, first.path());
        desk.press(Qt::Key_PageUp);
        desk.click("Step 7: Write your own");
        EVENTUALLY(desk.shows("Passed: 30. Not passed: 0. Not marked: 0."));
        QCOMPARE(cellAt(desk, 2, 0), "p2");
        hands::drop(desk.window, first.path());
        desk.activities.get<Lessons>().restartLesson(3);
        desk.click("Step 7: Write your own");
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(marksAt(desk).rows().isEmpty());
        QVERIFY(desk.find("Mark a class…"));
    }

    void theStarterAndTheCommandAreInTheChosenLanguage() {
        Desk desk;
        openTask(desk);
        desk.click("Go");
        desk.click("Copy the starter");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("package main"));
        QVERIFY(desk.mentions(": go run mine.go | coin-game check"));
        desk.click("Copy the command");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("go run mine.go | "));
        QVERIFY(QGuiApplication::clipboard()->text().contains(
            QDir::toNativeSeparators(QCoreApplication::applicationDirPath())));
    }
};

TEST_AREA(TaskTest)
#include "task_test.moc"
