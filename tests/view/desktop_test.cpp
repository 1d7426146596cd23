#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "ui/model/activities.h"
#include "ui/model/autosave/autosave.h"
#include "ui/view/window/blank_screen.h"

#include <QApplication>
#include <QMenuBar>
#include <QScreen>
#include <QWindow>

using namespace coin;

namespace {

/// A PC keyboard's scan codes.
enum ScanCode : quint32 { ScanTwo = 3, ScanP = 25, ScanG = 34, ScanZ = 44, ScanFullStop = 52 };

void pressAtPlace(Desk& desk, ScanCode place, QChar label, Qt::KeyboardModifiers modifiers = {}) {
#ifdef Q_OS_WIN
    const quint32 native = place;
#else
    const quint32 native = place + 8;
#endif
    QKeyEvent press(QEvent::KeyPress, label.toUpper().unicode(), modifiers, native, 0, 0, label);
    QApplication::sendEvent(desk.window.windowHandle(), &press);
}

} // namespace

class DesktopTest : public QObject {
    Q_OBJECT

private slots:
    void numberRowChoosesAWayInAnyLayout_data() {
        QTest::addColumn<QChar>("label");
        QTest::newRow("French") << QChar(u'é');
        QTest::newRow("Czech") << QChar(u'ě');
    }
    void numberRowChoosesAWayInAnyLayout() {
        QFETCH(const QChar, label);
        const Rules rules = Rules::fourWays();
        Desk desk(friends({20, 30}, rules));
        pressAtPlace(desk, ScanTwo, label);
        QCOMPARE(desk.activity().match().played(), 1);
        QCOMPARE(rules.ways().indexOf(desk.activity().match().moveAt(0)), 1);
    }

    void lettersWorkInOtherAlphabets_data() {
        QTest::addColumn<QString>("labels");
        QTest::newRow("Russian") << "зя";
        QTest::newRow("Greek") << "πζ";
    }
    void lettersWorkInOtherAlphabets() {
        QFETCH(const QString, labels);
        Desk desk(friends({5, 16}));
        pressAtPlace(desk, ScanP, labels[0]);
        QVERIFY(!desk.settings.preferences().prediction);
        desk.press(Qt::Key_Space);
        QCOMPARE(desk.piles(), (Coins{4, 12}));
        pressAtPlace(desk, ScanZ, labels[1], Qt::ControlModifier);
        QCOMPARE(desk.piles(), (Coins{5, 16}));
    }

    void aRemoteBlanksTheScreenInAnyLayout() {
        Desk desk;
        desk.press(Qt::Key_F5);
        for (const QChar frenchThenTurkish : QString(":ç")) {
            pressAtPlace(desk, ScanFullStop, frenchThenTurkish);
            QVERIFY(desk.shown<BlankScreen>() != nullptr);
            desk.press(Qt::Key_Space);
        }
    }

    void aLatinLetterCountsWhereverItLies() {
        Desk desk(friends({5, 16}));
        pressAtPlace(desk, ScanG, u'p');
        QVERIFY(!desk.settings.preferences().prediction);
        QVERIFY(!desk.settings.preferences().grouped);
    }

    void windowComesBackAsItWasLeft() {
        const Scratch folder;
        const auto restarted = [&](const std::function<void(MainWindow&)>& use) {
            Settings settings;
            Activities activities(settings, 1);
            const Autosave store(activities, folder.path());
            MainWindow window(activities);
            window.show();
            QVERIFY(QTest::qWaitForWindowExposed(&window));
            use(window);
            QCoreApplication::processEvents();
        };
        restarted([](MainWindow& window) { window.windowHandle()->resize(900, 640); });
        restarted([](MainWindow& window) {
            QCOMPARE(window.size(), QSize(900, 640));
            window.present(true);
        });
        restarted([](MainWindow& window) {
            QVERIFY(!window.isFullScreen());
            QCOMPARE(window.size(), QSize(900, 640));
            window.windowHandle()->setWindowStates(Qt::WindowMaximized);
        });
        restarted([](MainWindow& window) { QVERIFY(window.isMaximized()); });
    }

    void windowTooLargeForTheScreenOpensMaximised() {
        Settings settings;
        Activities activities(settings, 1);
        QWidget before;
        const QSize screen = before.screen()->availableSize();
        before.resize(screen);
        settings.keepWindow(before.saveGeometry());
        // Newer Qt shrinks a saved size by itself, so only this much holds everywhere.
        QVERIFY(MainWindow(activities).normalGeometry().height() < screen.height());

        settings.keepWindow({});
        const QFont usual = QApplication::font();
        QApplication::setFont(QFont(usual.family(), 22));
        const bool maximised = MainWindow(activities).isMaximized();
        QApplication::setFont(usual);
        QVERIFY(maximised);
    }

    void windowManagerBeginsAndEndsTheFullScreen() {
        Desk desk;
        desk.press(Qt::Key_F11);
        EVENTUALLY(desk.window.isFullScreen() && desk.window.menuBar()->isHidden());
        desk.window.windowHandle()->setWindowStates(Qt::WindowNoState);
        EVENTUALLY(desk.window.menuBar()->isVisible());
        QVERIFY(desk.find("Present") != nullptr);
        desk.window.windowHandle()->setWindowStates(Qt::WindowFullScreen);
        EVENTUALLY(desk.window.presenting());
    }

    void remoteOnlyEverStartsPresenting() {
        Desk desk;
        desk.press(Qt::Key_F5, {}, 2);
        QVERIFY(desk.window.presenting());
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.window.presenting());
        desk.press(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(desk.window.presenting());
    }

    void keyThatLiftsTheCurtainDoesNothingElse() {
        Desk desk(friends({5, 16}));
        desk.press(Qt::Key_F5);
        for (const Qt::Key blank : {Qt::Key_B, Qt::Key_Period}) {
            for (const Qt::Key lift : {blank, Qt::Key_Space, Qt::Key_Escape, Qt::Key_F11}) {
                desk.hold(blank);
                QVERIFY(desk.shown<BlankScreen>() != nullptr);
                QCOMPARE(desk.shown<BlankScreen>()->size(), desk.window.size());
                desk.press(lift);
                QVERIFY(desk.shown<BlankScreen>() == nullptr);
                QVERIFY(desk.window.presenting());
                QCOMPARE(desk.piles(), (Coins{5, 16}));
            }
        }
        desk.press(Qt::Key_Space);
        QCOMPARE(desk.piles(), (Coins{4, 12}));
    }

    void toolsComeBackAsTheirActionsAre() {
        Desk desk(friends({5, 16}));
        desk.click("New game");
        desk.click("Play");
        QVERIFY(!desk.enabled("Undo"));
        desk.press(Qt::Key_Space);
        QVERIFY(desk.enabled("Undo"));
        QVERIFY(!desk.enabled("Redo"));
    }
};

TEST_AREA(DesktopTest)
#include "desktop_test.moc"
