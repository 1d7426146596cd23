#include "engine/solver.h"
#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "ui/view/why/map_view.h"

#include <QApplication>

using namespace coin;

class MapTest : public QObject {
    Q_OBJECT

    static void pointAt(MapView* map, Coins piles) {
        QTest::mouseMove(map->window()->windowHandle(),
                         map->mapTo(map->window(), map->plot().cell(piles).center().toPoint()));
    }

    /// Whether an arrow's colour lies halfway between two cells.
    static bool hasArrow(MapView* map, Coins from, Coins to) {
        const QPointF middle =
            (map->plot().cell(from).center() + map->plot().cell(to).center()) / 2;
        const QColor colour = map->grab().toImage().pixelColor(middle.toPoint());
        return colour.red() > colour.blue() + 80;
    }

private slots:
    void theMapExplainsAndSetsPiles() {
        Desk desk(friends({7, 34}));
        desk.choose("Map");
        auto* map = desk.shown<MapView>();
        hands::click(map, map->plot().cell({4, 11}).center().toPoint());
        QCOMPARE(desk.piles(), (Coins{4, 11}));
        map->setFocus();
        desk.press(Qt::Key_Left);
        desk.press(Qt::Key_Up);
        SHOWS(desk, "A win at 3 and 12: the game lasts 3 turns.");
        QVERIFY(desk.announced().contains("A win at 3 and 12"));
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.piles(), (Coins{3, 12}));
    }

    void theFrameHoldsEveryCellThatAMoveReaches() {
        for (const Rules& rules :
             {Rules::classic(), Rules::twoWays(), Rules::fourWays(), *Rules::make({1, 2}, 30)}) {
            for (Count size = 0; size <= maxTablePile; size += size < 200 ? 1 : 700) {
                const Match match(rules, {size, maxTablePile - size});
                for (const Match& each : {match, Match(rules, {size, size})}) {
                    const MapFrame frame = MapFrame::following(each);
                    QVERIFY(frame.contains(each.piles()) && fits({}, frame.origin) &&
                            fits(frame.last(), {maxTablePile, maxTablePile}));
                    for (const Coins way : each.legalWays()) {
                        QVERIFY(frame.contains(each.piles() - way));
                    }
                }
            }
        }
    }

    void theMapReadsInGreyscale() {
        const Rules rules = Rules::twoWays();
        const MapFrame frame = MapFrame::following(Match(rules, {100, 100}));
        const Look look = Look::white();
        QImage picture(600, 900, QImage::Format_RGB32);
        const MapPlot plot(rules, frame, picture.rect(), look, 12);
        Canvas canvas(&picture, look);
        plot.draw(canvas, [](Coins /*piles*/) { return true; });
        canvas.end();
        for (Count cell = 0; cell < frame.size.first * frame.size.second; ++cell) {
            const Coins at =
                frame.origin + Coins{cell / frame.size.second, cell % frame.size.second};
            const int grey = qGray(picture.pixel(plot.cell(at).center().toPoint()));
            QVERIFY(moverWins(rules, at) ? grey > 200 : grey < 100);
        }
    }

    void arrowsWaitForTheSecondHint() {
        Desk desk(friends({11, 50}, Rules::twoWays()));
        desk.type("mh");
        QVERIFY(!hasArrow(desk.shown<MapView>(), {11, 50}, {8, 46}));
        QVERIFY(!desk.unpainted().contains("leaves a losing cell"));
        desk.press(Qt::Key_H);
        QVERIFY(hasArrow(desk.shown<MapView>(), {11, 50}, {8, 46}));
        QVERIFY(hasArrow(desk.shown<MapView>(), {11, 50}, {10, 41}));
    }

    void pointingAtTheMapDrawsArrowsAndGivesTheReason() {
        Desk desk(friends({10, 40}, Rules::twoWays()));
        desk.press(Qt::Key_M);
        auto* map = desk.shown<MapView>();
        QVERIFY(map->width() > desk.window.width() * 0.9);
        QVERIFY(!hasArrow(map, {7, 17}, {6, 8}));
        pointAt(map, {7, 17});
        SHOWS(desk, "A win at 7 and 17: 1 × 25 + 9 × 10 leaves a losing cell.");
        QVERIFY(hasArrow(map, {7, 17}, {6, 8}) && hasArrow(map, {7, 17}, {4, 13}));
        pointAt(map, {4, 13});
        SHOWS(desk, "A loss at 4 and 13: every move leaves a winning cell.");
        desk.click("Back");
        QVERIFY(desk.find("Outcome map") == nullptr);
        QCOMPARE(desk.piles(), (Coins{10, 40}));
    }

    void theMapClosesWhenTheAnswersAreHidden() {
        Desk desk;
        desk.choose("Map");
        QVERIFY(desk.find("Outcome map") != nullptr);
        desk.press(Qt::Key_P);
        QVERIFY(desk.find("Outcome map") == nullptr);
        desk.press(Qt::Key_P);
        QVERIFY(desk.find("Outcome map") == nullptr && desk.enabled("Map"));
    }

    void theMapFitsAndCanBePresented() {
        Desk desk(friends({10'000, 10'000}, Rules::fourWays()));
        desk.press(Qt::Key_M);
        desk.window.resize(800, 570);
        QCOMPARE(desk.flaw(), "");
        desk.presentAt({1024, 768});
        pointAt(desk.shown<MapView>(), {9'999, 9'999});
        QCOMPARE(desk.flaw(), "");
        desk.click("Exit full screen");
        QVERIFY(desk.find("Exit full screen") == nullptr && desk.find("Outcome map") != nullptr);
    }
};

TEST_AREA(MapTest)
#include "map_test.moc"
