#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "ui/model/lessons/lessons.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace coin;

namespace {

void openTask(Desk& desk) {
    desk.activities.enter<Lessons>().send(intent::OpenLesson{3, 6});
    for (int press = 0; press < 20 && desk.find("Next") != nullptr; ++press) {
        desk.press(Qt::Key_PageDown);
    }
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
        SHOWS(desk, "1 of 10,000 right. The smallest piles that it gets wrong are 1 and 8.");
        SHOWS(
            desk,
            "1 line held no answer, starting with “Done”. An answer is a line such as “5 16 Bob”.");
        desk.click("Show why");
        QCOMPARE(desk.piles(), (Coins{1, 8}));
        desk.click("Back to the lesson");
        QVERIFY(desk.find("Show why"));

        QGuiApplication::clipboard()->setText("5 16 True");
        desk.press(Qt::Key_V, Qt::ControlModifier);
        SHOWS(
            desk,
            "1 line held no answer, starting with “5 16 True”. An answer is a line such as “5 16 Bob”. Run your program, and paste what it prints.");
        QVERIFY(!desk.mentions("right"));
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
        desk.click("Copy the command");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("go run mine.go | "));
    }
};

TEST_AREA(TaskTest)
#include "task_test.moc"
