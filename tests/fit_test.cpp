#include "tests/support/desk.h"
#include "ui/lessons/lesson.h"

#include <QApplication>

using namespace coin;

namespace {

/// What is wrong with the screen as it stands, if anything.
QString flaw(Desk& desk) {
    QCoreApplication::processEvents();
    const PaintedText painted = desk.painted();
    if (painted.text.contains(u'…')) {
        return "cut short: " + painted.text;
    }
    if (desk.window.presenting() && painted.smallestType * 30 < desk.window.height()) {
        return "too small: " + painted.text;
    }
    for (const QWidget* widget : desk.window.centralWidget()->findChildren<QWidget*>()) {
        if (widget->isVisible() && !widget->accessibleName().isEmpty() &&
            !widget->parentWidget()->rect().contains(widget->geometry())) {
            return "out of bounds: " + widget->accessibleName();
        }
    }
    return {};
}

void prepare(Desk& desk) {
    QFETCH(const QSize, size);
    QFETCH(const bool, presented);
    QFETCH(const bool, chinese);
    setLanguage(chinese ? Language::Chinese : Language::English);
    QCoreApplication::processEvents();
    presented ? desk.presentAt(size) : desk.window.resize(size);
}

void addScreens() {
    QTest::addColumn<QSize>("size");
    QTest::addColumn<bool>("presented");
    QTest::addColumn<bool>("chinese");
    QTest::newRow("small") << QSize(1024, 570) << false << false;
    QTest::newRow("small, Chinese") << QSize(1024, 570) << false << true;
    QTest::newRow("projector") << QSize(1024, 768) << true << false;
    QTest::newRow("projector, Chinese") << QSize(1024, 768) << true << true;
    QTest::newRow("4K") << QSize(3840, 2160) << true << false;
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT

private slots:
    // The widest of the usual fonts, and the one that a minimal system has.
    void initTestCase() { QApplication::setFont(QFont("DejaVu Sans", 9)); }

    void everyGameFits_data() { addScreens(); }
    void everyGameFits() {
        Desk desk;
        prepare(desk);
        for (const Rules& rules :
             {Rules::classic(), Rules::twoWays(), Rules::fourWays(Ending::LastMoveLoses)}) {
            for (const Coins piles : {Coins{0, 0}, Coins{5, 16}, Coins{10, 40}, Coins{100, 100},
                                      Coins{10'000, 10'000}}) {
                desk.window.play(friends(piles, rules));
                for (const Qt::Key key : {Qt::Key_Up, Qt::Key_H, Qt::Key_G, Qt::Key_2, Qt::Key_G}) {
                    desk.press(key);
                    QCOMPARE(flaw(desk), QString());
                }
            }
            desk.session.startChallenge(Challenge::Opponent::Friend);
            for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Return, Qt::Key_1}) {
                desk.press(key);
                QCOMPARE(flaw(desk), QString());
            }
        }
    }

    void everyLessonScreenFits_data() { addScreens(); }
    void everyLessonScreenFits() {
        Desk desk;
        prepare(desk);
        desk.window.showLesson(true);
        QCOMPARE(flaw(desk), QString());
        while (desk.window.lesson()->hasNext()) {
            desk.press(Qt::Key_PageDown);
            QCOMPARE(flaw(desk), QString());
        }
    }
};

QTEST_MAIN(FitTest)
#include "fit_test.moc"
