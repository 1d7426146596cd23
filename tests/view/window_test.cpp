#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "ui/model/lessons/lessons.h"

#include <QtWidgets>

using namespace coin;

/// What goes into and out of the window: files, pictures and the manual.
class WindowTest : public QObject {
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

    void picturesAreSharpAndKeepHiddenAnswersHidden() {
        Desk desk(friends({5, 22}));
        QSet<QByteArray> seen;
        for (const char* subject : {"Table", "Bundles", "Map"}) {
            desk.choose(QString("Copy picture/") + subject);
            const QImage picture = QGuiApplication::clipboard()->image();
            QCOMPARE(picture.height(), 2160);
            seen << QByteArray(reinterpret_cast<const char*>(picture.constBits()),
                               picture.sizeInBytes());
        }
        QCOMPARE(seen.size(), 3);
        // With the prediction off, the map of a win and of a loss are one and the same picture.
        const auto mapUnder = [&](Ending ending) {
            desk.play(friends({5, 22}, Rules::classic(ending)));
            desk.choose("Copy picture/Map");
            return QGuiApplication::clipboard()->image();
        };
        QVERIFY(mapUnder(Ending::LastMoveWins) != mapUnder(Ending::LastMoveLoses));
        desk.press(Qt::Key_P);
        QCOMPARE(mapUnder(Ending::LastMoveWins), mapUnder(Ending::LastMoveLoses));

        desk.click("Challenge");
        QVERIFY(!desk.enabled("Copy picture/Bundles"));
        desk.activities.enter<Lessons>().openStep(1, 7); // Piles of 10^18.
        QVERIFY(!desk.enabled("Copy picture/Table") && !desk.enabled("Save…"));
    }

    void aLessonsMapIsPicturedAsFarAsItIsFilled() {
        Desk desk;
        desk.setPace(Pace::Slow);
        desk.click("Class");
        QVERIFY(!desk.enabled("Copy picture/Table") && !desk.enabled("Copy picture/Map"));
        desk.activities.get<Lessons>().openStep(2, 6);
        QVERIFY(!desk.enabled("Copy picture/Table"));
        desk.choose("Copy picture/Map");
        const QImage blank = QGuiApplication::clipboard()->image();
        desk.press(Qt::Key_PageDown);
        desk.choose("Copy picture/Map");
        QCOMPARE(blank.height(), 2160);
        QVERIFY(QGuiApplication::clipboard()->image() != blank);
    }

    void onlyAWholeTextCountsAsShown() {
        Desk desk;
        SHOWS(desk, "5 turns left, an odd number");
        QVERIFY(!desk.shows("turns left, an odd number"));
        QVERIFY(!desk.shows("5 turns left"));
    }

    void f1OpensTheManual() {
        Desk desk;
        desk.press(Qt::Key_F1);
        QVERIFY(desk.shown<QTextBrowser>()->toPlainText().contains("Click coins to pick them up"));
    }
};

TEST_AREA(WindowTest)
#include "window_test.moc"
