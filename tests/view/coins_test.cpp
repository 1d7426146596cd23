#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/hands.h"
#include "ui/view/controls/label.h"
#include "ui/view/table/flights.h"
#include "ui/view/table/note_view.h"
#include "ui/view/table/pile_view.h"
#include "ui/view/table/turn_row_view.h"

#include <QTest>

#include <set>

using namespace coin;

namespace {

PileView* pileOf(Desk& desk, Pile pile) {
    settleLayouts();
    QList<PileView*> views = desk.window.findChildren<PileView*>();
    views.removeIf([](const PileView* view) { return !view->isVisible(); });
    return views.at(int(pile));
}

} // namespace

class CoinsTest : public QObject {
    Q_OBJECT

private slots:
    void aCoinKeepsItsPlaceUntilItIsTakenAndUndoPutsItBack() {
        Desk desk(friends({5, 22}));
        const std::vector<QRectF> all = pileOf(desk, Pile::Second)->coins();
        std::vector<QRectF> left = all;
        for (const Count place : {21, 13, 6, 0}) {
            desk.clickCoin(Pile::Second, place);
            left.erase(left.begin() + place);
        }
        desk.clickCoin(Pile::First, 2);
        QCOMPARE(desk.piles(), (Coins{4, 18}));
        QCOMPARE(pileOf(desk, Pile::Second)->coins(), left);
        desk.click("Undo");
        QCOMPARE(pileOf(desk, Pile::Second)->coins(), all);
    }

    void takeTakesTheFirstBlock() {
        for (const Rules& rules : {Rules::classic(), Rules::make({75, 10}, 145).value()}) {
            const Coins way = rules.ways().front();
            Desk desk(friends({5, 22}, rules));
            const std::vector<QRectF> all = pileOf(desk, Pile::Second)->coins();
            QRectF block;
            for (const QRectF& coin : std::span(all).first(std::size_t(way.second))) {
                block |= coin;
            }
            desk.press(Qt::Key_Space);
            const std::vector<QRectF> left = pileOf(desk, Pile::Second)->coins();
            QCOMPARE(left, std::vector(all.begin() + way.second, all.end()));
            QVERIFY(std::ranges::none_of(
                left, [&](const QRectF& coin) { return coin.intersects(block); }));
        }
    }

    void aHeadingCountsTheCoinsUnderIt() {
        for (const Count size : {0, 1, 37, 100, 101, 103, 10'000}) {
            Desk desk(friends({10, size}, Rules::twoWays()));
            for (Count rounds = 0; rounds <= 2; ++rounds) {
                desk.activity().send(intent::SetAside{rounds});
                const Count inView = desk.activity().pilesInView().second;
                QCOMPARE(std::ssize(pileOf(desk, Pile::Second)->coins()),
                         inView > 100 ? 1 : inView);
            }
        }
        Desk desk(friends({30, 103}));
        desk.press(Qt::Key_Space);
        QCOMPARE(pileOf(desk, Pile::Second)->coins().size(), 99U);
    }

    void aHintThatFillsTheTrayMovesNoCoin() {
        Desk desk(friends({11, 50}, Rules::twoWays()));
        desk.window.resize(1024, 570);
        const std::vector<QRectF> before = pileOf(desk, Pile::Second)->coins();
        desk.type("hh");
        QCOMPARE(pileOf(desk, Pile::Second)->coins(), before);
    }

    void eachKindHasOneSizeInTheRowAndGoldIsTheLarger() {
        for (const Rules& rules : {Rules::classic(), Rules::twoWays(), Rules::fourWays()}) {
            for (const Coins piles : {Coins{17, 25}, Coins{26, 99}, Coins{9'999, 40}}) {
                Desk desk(friends(piles, rules));
                desk.playOut(false);
                settleLayouts();
                std::map<Pile, std::set<qreal>> sizes;
                for (const Spot& coin : desk.shown<TurnRowView>()->arrivals({})) {
                    sizes[coin.pile].insert(coin.area.width());
                }
                QCOMPARE(sizes[Pile::First].size(), 1U);
                QCOMPARE(sizes[Pile::Second].size(), 1U);
                QVERIFY(*sizes[Pile::First].begin() > *sizes[Pile::Second].begin());
                QVERIFY(!desk.shown<PileView>());
            }
        }
    }

    void theLastCoinsLandBeforeTheReviewShows() {
        Desk desk;
        desk.climbTo(1);
        desk.press(moverWins(desk.activity().rules(), desk.piles()) ? Qt::Key_2 : Qt::Key_1);
        desk.setPace(Pace::Slow);
        for (int turn = 0; turn < 10 && !desk.activity().match().over(); ++turn) {
            std::ignore = desk.painted();
            desk.activity().send(intent::Next{});
        }
        auto* flights = desk.shown<Flights>();
        QVERIFY(flights->flying());
        QCOMPARE(PaintedText(*desk.shown<NoteView>()).text, QString());
        flights->land();
        QVERIFY(!PaintedText(*desk.shown<NoteView>()).text.isEmpty());
    }

    void theWinnersCardKeepsItsArrow() {
        Desk desk(friends({2, 7}));
        QList<QWidget*> figures = desk.find("Alice")->findChildren<QWidget*>();
        figures.removeIf([](QWidget* part) { return dynamic_cast<Figure*>(part) == nullptr; });
        QWidget* badge = figures.at(0);
        QWidget* arrow = figures.at(1);
        const QImage arrowBefore = arrow->grab().toImage();
        QCOMPARE(PaintedText(*badge).text.trimmed(), "A");
        desk.press(Qt::Key_Space);
        QCOMPARE(PaintedText(*badge).text, QString());
        QVERIFY(arrow->isVisible());
        QCOMPARE(arrow->grab().toImage(), arrowBefore);
    }

    void aPileAtItsLimitOffersNoStepPastIt() {
        Desk desk(friends({1, maxTablePile}));
        QVERIFY(!desk.enabled("More 10s"));
        desk.click("Fewer 10s");
        QVERIFY(desk.enabled("More 10s"));
        desk.retype("Number of 10s", "10000");
        QVERIFY(!desk.enabled("More 10s"));
        desk.click("Fewer 75s");
        QVERIFY(!desk.enabled("Fewer 75s"));
    }

    void coinsInTheAirFollowAWindowThatGrows() {
        Desk desk(friends({5, 22}));
        desk.window.resize(900, 600);
        settleLayouts();
        desk.setPace(Pace::Slow);
        desk.press(Qt::Key_G);
        desk.window.resize(1000, 700);
        settleLayouts();
        const auto* row = desk.shown<TurnRowView>();
        auto* flights = desk.shown<Flights>();
        QVERIFY(flights->flying());
        auto* clock = flights->findChild<QAbstractAnimation*>();
        clock->setCurrentTime(clock->duration() - 1);
        QImage lastFrame(flights->size(), QImage::Format_ARGB32);
        lastFrame.fill(Qt::transparent);
        flights->render(&lastFrame, {}, {}, {});
        const Spots places = row->arrivals({});
        QCOMPARE(places.size(), 27U);
        for (const Spot& coin : places) {
            QCOMPARE(lastFrame.pixelColor(coin.area.center().toPoint() + row->pos()).alpha(), 255);
        }
    }
};

TEST_AREA(CoinsTest)
#include "coins_test.moc"
