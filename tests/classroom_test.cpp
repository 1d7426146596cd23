#include "engine/solver.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "ui/insight/map_view.h"
#include "ui/lessons/lesson.h"

#include <QRegularExpression>

using namespace coin;

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void theLessonAsksBeforeItAnswers() {
        Desk desk;
        QVERIFY(desk.click("Lesson"));
        // Each line: the presses of PageDown that reveal a phrase, which must not show earlier.
        const std::vector<std::pair<int, QString>> script{{1, "one 75 and four 10s"},
                                                          {1, "10s alone never make 115"},
                                                          {2, "Alice wins"},
                                                          {3, "Bob wins"},
                                                          {2, "Bob wins, after 2 turns"},
                                                          {2, "Alice wins, after 3 turns"},
                                                          {2, "3 40 3 Alice"},
                                                          {2, "6 20 5 Alice"},
                                                          {3, "The 10s run out first"},
                                                          {3, "The 75s run out first"},
                                                          {2, "round 2"},
                                                          {1, "so Bob wins"},
                                                          {2, "one turn over"},
                                                          {1, "so Alice wins"},
                                                          {2, "write a formula"},
                                                          {1, "min("},
                                                          {2, "years"},
                                                          {1, "Alice will win"},
                                                          {2, "Bob wins, after 24 turns"},
                                                          {2, "1 + 9"},
                                                          {1, "Alice will win"}};
        for (const auto& [presses, phrase] : script) {
            for (int press = 0; press < presses; ++press) {
                QVERIFY2((press == 0 && presses > 1) || !desk.shows(phrase), qPrintable(phrase));
                desk.press(Qt::Key_PageDown);
            }
            SHOWS(desk, phrase);
        }
        QVERIFY(!desk.window.lesson()->hasNext());
        QVERIFY(desk.click("Take 1 + 9, which wins"));
        QCOMPARE(desk.piles(), (Coins{9, 31}));
    }

    void pageUpRetracesTheLessonAndLeavingRestoresTheGame() {
        Desk desk(versusComputer({7, 34}));
        desk.press(Qt::Key_Space);
        const Progress before = desk.session.progress();
        QVERIFY(Desk::choose(desk.window, "Lesson"));
        const auto screen = [&] {
            QCoreApplication::processEvents();
            return desk.painted().text;
        };
        QStringList screens{screen()};
        while (desk.window.lesson()->hasNext()) {
            desk.press(Qt::Key_PageDown);
            screens << screen();
        }
        QCOMPARE(screens.size(), 39);
        while (!screens.isEmpty()) {
            QCOMPARE(screen(), screens.takeLast());
            desk.press(Qt::Key_PageUp);
        }
        desk.window.showLesson(false);
        QCOMPARE(desk.session.progress(), before);
        QTRY_COMPARE(desk.piles(), (Coins{5, 26}));
    }

    void calledOutPilesAreAskedAndThenJoinTheResults() {
        Desk desk;
        QVERIFY(desk.click("Lesson"));
        desk.press(Qt::Key_PageDown, {}, 15);
        desk.press(Qt::Key_Space); // A turn played here would change who starts.
        QCOMPARE(desk.piles(), (Coins{6, 20}));
        QVERIFY(desk.click("Number of 10s"));
        desk.type("17");
        SHOWS(desk, "6 20 5 Alice 6 17 ? ?");
        desk.press(Qt::Key_PageDown);
        SHOWS(desk, "6 20 5 Alice 6 17 4 Bob");
        desk.press(Qt::Key_PageDown);
        desk.press(Qt::Key_PageUp);
        QCOMPARE(desk.piles(), (Coins{6, 17}));
    }

    void anySizeTakesPilesUpToTheLimit() {
        Desk desk;
        QVERIFY(desk.click("Lesson"));
        desk.press(Qt::Key_PageDown, {}, 33);
        QVERIFY(desk.click("Number of 10s"));
        desk.type("10^18");
        SHOWS(desk, "250,000,000,000,000,000 turns");
        SHOWS(desk, "Bob will win");
        desk.type("0");
        SHOWS(desk, "“10^180”");

        // The focus goes on to the table, not to a button that Space would press.
        desk.press(Qt::Key_PageDown, {}, 5);
        desk.press(Qt::Key_1);
        QCOMPARE(desk.piles(), (Coins{9, 31}));
    }

    void theMapExplainsAndSetsPiles() {
        Desk desk(friends({7, 34}));
        auto* map = desk.shown<MapView>();
        QTest::mouseClick(map, Qt::LeftButton, {}, map->plot().cell({4, 11}).center().toPoint());
        QCOMPARE(desk.piles(), (Coins{4, 11}));
        map->setFocus();
        desk.press(Qt::Key_Left);
        desk.press(Qt::Key_Up);
        SHOWS(desk, "3 and 12: the player to move wins (3 turns)");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.piles(), (Coins{3, 12}));
    }

    void theMapFollowsAnyPilesAndReadsInGreyscale() {
        for (const Coins piles : {Coins{0, 0}, Coins{20, 48}, Coins{100, 100}, Coins{10'000, 3},
                                  Coins{10'000, 10'000}}) {
            const Rules rules = Rules::twoWays();
            const MapFrame frame = MapFrame::following(Match(rules, piles));
            QVERIFY(frame.contains(piles) && fits({}, frame.origin) &&
                    fits(frame.last(), {maxTablePile, maxTablePile}));
            const Look look = Look::white();
            QImage picture(600, 900, QImage::Format_RGB32);
            const MapPlot plot(rules, frame, picture.rect(), look, 12);
            Canvas canvas(&picture, look);
            plot.draw(canvas, true);
            canvas.end();
            for (Count cell = 0; cell < frame.size.first * frame.size.second; ++cell) {
                const Coins at =
                    frame.origin + Coins{cell / frame.size.second, cell % frame.size.second};
                const int grey = qGray(picture.pixel(plot.cell(at).center().toPoint()));
                QVERIFY(moverWins(rules, at) ? grey > 200 : grey < 100);
            }
        }
    }

    void presentFillsTheScreenUntilEscape() {
        Desk desk;
        desk.press(Qt::Key_F11);
        QVERIFY(desk.window.isFullScreen() && !desk.control("Undo") && !desk.control("Why"));
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.window.isFullScreen() && desk.control("Undo") && desk.control("Why"));
    }
};

QTEST_MAIN(ClassroomTest)
#include "classroom_test.moc"
