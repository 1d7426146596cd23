#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "ui/model/puzzles/puzzles.h"
#include "ui/model/text/sentences.h"
#include "ui/view/table/pile_view.h"

#include <QAbstractButton>
#include <QWindow>

using namespace coin;

/// One gesture makes one decision.
class GestureTest : public QObject {
    Q_OBJECT

private slots:
    void aPuzzleThatIsAskedForAtTheStartIsNoHurriedPress() {
        Desk desk;
        desk.settings.pressDelay = std::chrono::hours(1);
        auto& puzzles = desk.activities.enter<Puzzles>();
        puzzles.openPuzzle({1, 2});
        puzzles.openPuzzle({4, 2});
        SHOWS(desk, "Partners · 2 of 6");
    }

    void aDoubleClickTakesOneTurnAndSkipsNoResult() {
        Desk desk(friends({2, 8}));
        desk.doubleClick("Take 1 × 75 + 4 × 10");
        QCOMPARE(desk.piles(), (Coins{1, 4}));
        desk.doubleClick("Take 1 × 75 + 4 × 10");
        SHOWS(desk, "Bob wins");
    }

    void aHeldKeyTakesOneTurnAndSkipsNoResult() {
        Desk desk(friends({12, 40}, Rules::twoWays()));
        desk.hold(Qt::Key_1);
        QCOMPARE(desk.activity().match().played(), 1);
        desk.hold(Qt::Key_H);
        QVERIFY(!desk.unpainted().contains("which"));
        desk.play(friends({2, 8}));
        desk.hold(Qt::Key_Space);
        QCOMPARE(desk.activity().match().played(), 1);
        desk.find("Take 1 × 75 + 4 × 10")->setFocus();
        desk.hold(Qt::Key_Return);
        SHOWS(desk, "Bob wins");
    }

    void aRepeatThatQtTakesForANewPressIsStillARepeat() {
        Desk desk(friends({5, 22}));
        const auto send = [&](QEvent::Type type, quint64 time) {
            QKeyEvent event(type, Qt::Key_Space, {});
            event.setTimestamp(time);
            QCoreApplication::sendEvent(desk.window.windowHandle(), &event);
        };
        send(QEvent::KeyPress, 1000);
        send(QEvent::KeyRelease, 1700);
        send(QEvent::KeyPress, 1700);
        send(QEvent::KeyRelease, 1720);
        QCOMPARE(desk.activity().match().played(), 1);
        send(QEvent::KeyPress, 1750);
        QCOMPARE(desk.activity().match().played(), 2);
    }

    void aDoubleClickMakesOneChoiceInADuel() {
        Desk desk(friends({}));
        desk.duel();
        desk.doubleClick("Bob starts");
        SHOWS(desk, "Bob, is Alice right?");
        desk.doubleClick("Prove it!");
        desk.wait();
        desk.doubleClick("Next game");
        SHOWS(desk, "Bob, who should start so that you win?");
        desk.hold(Qt::Key_2);
        desk.wait();
        SHOWS(desk, "Alice, is Bob right?");
    }

    void quickPickingWorksButStopsWithTheTurn() {
        Desk desk(friends({500, 500}, Rules::make({5, 1}, 15).value()));
        const PileView* fives = desk.shown<PileView>();
        hands::doubleClick(fives, fives->spot(0).center().toPoint());
        QCOMPARE(desk.activity().session().hand(), (Coins{2, 0}));
        hands::doubleClick(fives, fives->spot(0).center().toPoint());
        QCOMPARE(desk.activity().session().hand(), Coins{});
        desk.hold(Qt::Key_Up);
        QCOMPARE(desk.activity().match().played(), 2);
        QCOMPARE(desk.activity().session().hand(), Coins{});
    }

    void aDoubleClickOnACoinLeavesItInTheHand() {
        Desk desk;
        hands::doubleClick(desk.shown<PileView>(),
                           desk.shown<PileView>()->spot(0).center().toPoint());
        SHOWS(desk, "75 of 115");
    }

    void aHeldStepperIsOneStepToUndo() {
        Desk desk(friends({5, 22}));
        const QPoint more = desk.find("More 10s")->mapTo(&desk.window, QPoint(5, 5));
        QTest::mousePress(desk.window.windowHandle(), Qt::LeftButton, {}, more);
        EVENTUALLY(desk.piles().second > 24);
        QTest::mouseRelease(desk.window.windowHandle(), Qt::LeftButton, {}, more);
        const Coins held = desk.piles();
        desk.click("Number of 75s");
        desk.hold(Qt::Key_Up);
        QCOMPARE(desk.piles().first, 16);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.piles(), held);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.piles(), (Coins{5, 22}));
    }

    void onlyTheLeftButtonTakesABundle() {
        Desk desk(friends({5, 22}));
        desk.press(Qt::Key_G);
        desk.clickBundle(0, Qt::RightButton);
        QCOMPARE(desk.activity().match().played(), 0);
        hands::doubleClick(desk.find("Turn 1, now: Alice."));
        QCOMPARE(desk.activity().match().played(), 1);
    }

    void oneClickTooManyLeavesTheResult() {
        for (const Rules& rules : {Rules::classic(), Rules::twoWays(), Rules::fourWays()}) {
            for (const Coins way : rules.ways()) {
                Desk desk(friends(way, rules));
                desk.settings.pressDelay = std::chrono::hours(1);
                desk.press(Qt::Key_P, {}, rules.forced() ? 0 : 1);
                const QWidget* button = desk.find("Take " + Sentences::wayInFull(rules, way));
                const QPoint place = button->mapTo(&desk.window, button->rect().center());
                hands::click(&desk.window, place);
                const Game finished = desk.activity().game();
                QVERIFY(finished.match.over());
                hands::click(&desk.window, place);
                QCOMPARE(desk.activity().game(), finished);
            }
        }
    }

    void aHurriedPressNeitherDecidesNorSkipsAResult() {
        Desk desk;
        desk.settings.pressDelay = std::chrono::hours(1);
        desk.click("Climb");
        desk.press(Qt::Key_2);
        desk.click("Alice starts");
        QVERIFY(desk.activity().deciding());

        desk.settings.pressDelay = std::chrono::milliseconds(1);
        desk.click("Play");
        desk.click("Climb");
        desk.setPace(Pace::Slow);
        EVENTUALLY((desk.press(Qt::Key_2), !desk.activity().deciding()));
        desk.settings.pressDelay = std::chrono::hours(1);
        desk.press(Qt::Key_Return);
        QVERIFY(desk.activity().match().over());
        desk.press(Qt::Key_Return);
        SHOWS(desk, "That costs a life");
    }
};

TEST_AREA(GestureTest)
#include "gesture_test.moc"
