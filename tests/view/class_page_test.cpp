#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "ui/model/lessons/lessons.h"
#include "ui/view/pages/lessons/lesson_card_art.h"

#include <QDesktopServices>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>

using namespace coin;

namespace {

PositionSet monday() {
    return {"<b>Mon&day</b>",
            Rules::classic(),
            Task::Call,
            {{{3, 11}, "Is <i>%1</i> odd?"}, {{5, 22}}}};
}

} // namespace

class ClassPageTest : public QObject {
    Q_OBJECT

    QUrl opened_;

public slots:
    void open(const QUrl& url) { opened_ = url; }

private slots:
    void theClassPageDemonstratesTheTypedPiles() {
        Desk desk;
        desk.click("Class");
        desk.click("Other piles…");
        desk.click("Two ways");
        desk.click("Number of 10s");
        desk.type("lots");
        desk.press(Qt::Key_PageDown);
        SHOWS(desk, "“lots” is not a number. Use a whole number from 0 to 10,000.");
        desk.press(Qt::Key_A, Qt::ControlModifier);
        desk.type("37");
        desk.press(Qt::Key_Return);
        SHOWS(desk, "How can you make exactly 115?");
        QVERIFY(desk.activity().match() == Match(Rules::twoWays(), {5, 37}));
    }

    void theTwoCasesShareTheirFirstRoundHoweverLongTheyAre() {
        for (const Coins piles : {Coins{3, 12}, Coins{6, 24}, Coins{9'999, 9'999}}) {
            Desk desk;
            desk.activities.enter<Lessons>().demonstrate(Match(Rules::classic(), piles));
            desk.presentAt({1024, 768});
            desk.press(Qt::Key_End);
            desk.press(Qt::Key_PageDown, {}, 3);
            SHOWS(desk, "Alice wins only if a turn is left over");
            QCOMPARE(desk.painted().texts.count("round 1"), 2);
            QCOMPARE(desk.painted().texts.count("left over"), 1);
            QCOMPARE(desk.painted().texts.count("stuck"), 2);
        }
    }

    void onASmallLaptopEveryCardListsItsSteps() {
        Desk desk;
        desk.window.resize(1024, 600);
        desk.click("Class");
        for (const char* step : {"Every game on one map", "The rematch", "Let the computer play"}) {
            SHOWS(desk, step);
        }
        desk.window.resize(700, 860);
        for (const char* step : {"Every game on one map", "The rematch", "Let the computer play"}) {
            SHOWS(desk, step);
        }
    }

    void aStepsTitleNeverRunsIntoTheNextColumn() {
        const Look look = Look::felt();
        for (int width = 260; width <= 400; width += 2) {
            QImage picture(width, 100, QImage::Format_RGB32);
            picture.fill(look.card);
            const QRect gutter(width / 2 - 2, 0, 4, picture.height());
            const QImage empty = picture.copy();
            Canvas canvas(&picture, look);
            const QStringList steps{"Let the computer play", "Find the bug"};
            drawSteps(steps, {steps}, canvas, picture.rect());
            canvas.end();
            QVERIFY(picture != empty);
            QCOMPARE(picture.copy(gutter), empty.copy(gutter));
        }
    }

    void theGuideIsSavedAsAPdfAndOpened() {
        const Scratch scratch;
        const QString path = scratch.filePath("guide.pdf");
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QDesktopServices::setUrlHandler("file", this, "open");
        Desk desk;
        desk.click("Class");
        desk.click("Teacher's guide");
        Desk::inDialog([&] { desk.click("Save as PDF to &print…"); },
                       [&](QWidget& dialog) {
                           dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
                           qobject_cast<QDialog*>(&dialog)->accept();
                       });
        EVENTUALLY(opened_ == QUrl::fromLocalFile(path));
        QDesktopServices::unsetUrlHandler("file");
        QCOMPARE(Files::read(path).first(4), "%PDF");
    }

    void aSetIsDemonstratedAndKeptOnTheClassPage() {
        const Scratch scratch;
        const QString path = scratch.file("monday.coinset", SetFile::text(monday()));
        Desk desk;
        desk.activities.enter<Lessons>().openSet(monday(), path);
        SHOWS(desk, "Is <i>%1</i> odd?");
        QVERIFY(!desk.mentions("11 ÷ 4"));
        QVERIFY(!desk.mentions("Alice starts"));
        desk.press(Qt::Key_PageDown);
        SHOWS(desk, "Here Alice starts, and Bob wins. If Bob starts, Alice wins.");
        desk.press(Qt::Key_PageDown, {}, 2);
        SHOWS(desk, "<b>Mon&day</b> · Position 2 of 2");

        const Memory memory = desk.activities.get<Lessons>().memory();
        desk.activities.get<Lessons>().restore({});
        SHOWS(desk, "Work backwards");
        desk.activities.get<Lessons>().restore(memory);
        SHOWS(desk, "<b>Mon&day</b> · Position 2 of 2");
        desk.click("Class");
        SHOWS(desk, "2 positions · Classic");
        desk.click("Show: <b>Mon&day</b>");
        SHOWS(desk, "<b>Mon&day</b> · Position 1 of 2");
        desk.click("Class");
        QVERIFY(QFile::remove(path));
        QCOMPARE(Desk::withFiles([&] { desk.click("Edit: <b>Mon&day</b>"); }, {}),
                 QStringList{"Cannot read “" + QDir::toNativeSeparators(path) +
                             "”: " + qt_error_string(ENOENT) + "."});
    }

    void aSetThatIsSavedAndThenShownIsListedOnce() {
        const Scratch scratch;
        const QString path = scratch.file("monday.coinset", SetFile::text(monday()));
        Desk desk;
        desk.window.files().open(path, Use::Show);
        Desk::inDialog([&] { desk.window.files().open(path, Use::Edit); },
                       [](QWidget& editor) {
                           for (QPushButton* button : editor.findChildren<QPushButton*>()) {
                               if (button->text() == "Show the &class") {
                                   hands::click(button);
                               }
                           }
                       });
        SHOWS(desk, "<b>Mon&day</b> · Position 1 of 2");
        const QList<OwnSets::Entry> listed = desk.activities.get<Lessons>().ownSets().entries();
        QCOMPARE(listed.size(), 1);
        QCOMPARE(listed.first().path, path);
    }

    void aFileForPupilsOffersOnlyItsPuzzles() {
        const Scratch scratch;
        const QString path = scratch.file("a.coinset", fixture("version-2.coinset"));
        Desk desk;
        desk.window.files().open(path, Use::Show);
        SHOWS(desk, "Who is playing?");
        desk.click("Class");
        for (const QString use : {"Show", "Puzzles", "Print", "Edit"}) {
            QCOMPARE(desk.find(use + ": Monday 7B (for pupils)") != nullptr, use == "Puzzles");
        }
        Desk::inDialog(
            [&] { desk.choose("My positions…"); },
            [&](QWidget& editor) {
                QCOMPARE(
                    Desk::withFiles([&] { desk.window.files().open(path); }, {}),
                    QStringList{
                        "“a.coinset” is a set for pupils, which opens only as puzzles. Open your own file instead."});
                editor.close();
            });
    }
};

TEST_AREA(ClassPageTest)
#include "class_page_test.moc"
