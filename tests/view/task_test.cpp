#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/right_output.h"
#include "tests/support/scratch.h"
#include "ui/model/lessons/lessons.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace coin;

namespace {

void openTask(Desk& desk) {
    desk.activities.enter<Lessons>().openLesson(3, 7);
}

void pasteOutput(Desk& desk, const QString& output) {
    QGuiApplication::clipboard()->setText(output);
    desk.press(Qt::Key_V, Qt::ControlModifier);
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
        desk.click("Show the steps");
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
