#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "ui/model/session/turn_row.h"
#include "ui/view/table/turn_row_view.h"

#include <QTest>

using namespace coin;

class TurnRowTest : public QObject {
    Q_OBJECT

private slots:
    void takenCoinsStayAndTheHandIsThePresentBundle() {
        Desk desk(friends({3, 14}));
        desk.press(Qt::Key_Space);
        QCOMPARE(desk.turnRow(),
                 (QStringList{"Turn 1: Alice took one 75 and four 10s. round 1",
                              "Turn 2, now: Bob. round 1", "Turn 3, to come: Alice. left over",
                              "Then Bob cannot make 115. stuck"}));
        desk.clickCoin(Pile::Second, 4);
        QCOMPARE(desk.shown<TurnRowView>()->held().at(1), (Coins{0, 1}));
        desk.clickBundle(1);
        SHOWS(desk, "Click coins to pick them up");
        desk.playOut();
        QCOMPARE(desk.turnRow().sliced(2),
                 (QStringList{
                     "Turn 3: Alice took one 75 and four 10s. left over",
                     "Then Bob cannot make 115. That would take one 75 and two 10s more. stuck"}));
    }

    void withThePredictionOffNoTurnIsToCome() {
        const auto picture = [](Coins piles) {
            Desk desk(friends(piles));
            desk.type("p ");
            return desk.shown<TurnRowView>()->grab().toImage();
        };
        QCOMPARE(picture({2, 8}), picture({9'999, 9'999}));
    }

    void onlyAWayAndItsPartnerPairAfterTheOpening() {
        Desk desk(friends({10, 37}, Rules::twoWays()));
        desk.type("121");
        QCOMPARE(desk.turnRow(), (QStringList{"Turn 1: Alice took one 25 and nine 10s.",
                                              "Turn 2: Bob took three 25s and four 10s. round 1",
                                              "Turn 3: Alice took one 25 and nine 10s. round 1",
                                              "Turn 4, now: Bob."}));
    }

    void aLongGameKeepsBothEndsAndThisTurnAndCountsTheRest() {
        Desk desk(friends({101, 10'000}));
        desk.press(Qt::Key_G);
        for (const char* phrase : {"round 1", "round 50", "left over", "stuck", "spare"}) {
            SHOWS(desk, phrase);
        }
        desk.clickBundle(0);
        QCOMPARE(desk.piles(), (Coins{100, 9996}));
        desk.press(Qt::Key_Space, {}, 49);
        for (Count room = 10; room < 120; ++room) {
            Count turns = 0;
            Count width = 0;
            QList<Count> shown;
            for (const BundleGroup& group : TurnRow(desk.activity(), room).groups) {
                for (const Bundle& bundle : group.bundles) {
                    shown << bundle.turn;
                    width += bundle.width();
                    turns += bundle.turn >= 0 ? 1
                                              : bundle.words.section(u' ', 0, 0).toInt() *
                                                    (bundle.words.contains("round") ? 2 : 1);
                }
            }
            QCOMPARE(turns, 101);
            QVERIFY(width <= room);
            for (const Count turn : {0, 50, 100}) {
                QVERIFY(shown.contains(turn));
            }
        }
    }

    void theArrowsGoAlongTheRow() {
        Desk desk(friends({5, 22}));
        desk.press(Qt::Key_Space, {}, 3);
        desk.find("Turns")->setFocus();
        desk.press(Qt::Key_Left);
        QCOMPARE(desk.piles(), (Coins{3, 14}));
        desk.press(Qt::Key_Home);
        QCOMPARE(desk.piles(), (Coins{5, 22}));
        desk.press(Qt::Key_End);
        QCOMPARE(desk.piles(), (Coins{2, 10}));
    }

    void theTableOffersGroupOrRoundsButNeverBoth() {
        for (const Rules& rules : {Rules::classic(), Rules::twoWays()}) {
            const Desk desk(friends({10, 40}, rules));
            QCOMPARE(desk.find("Group") != nullptr, rules.forced());
            QCOMPARE(desk.find("Set a round aside") != nullptr, !rules.forced());
        }
    }

    void noControlMovesWhenAGameEnds() {
        for (const Rules& rules : {Rules::classic(), Rules::fourWays()}) {
            Desk desk(friends(rules.round(), rules));
            desk.click("Why");
            const auto places = [&] {
                settleLayouts();
                QList<QPoint> all;
                for (const char* name :
                     {"New game", "Undo", "Hint", "Why", "Present", "Alice", "Bob"}) {
                    all << desk.find(name)->mapTo(&desk.window, QPoint());
                }
                return all;
            };
            const QList<QPoint> before = places();
            desk.playOut();
            QCOMPARE(places(), before);
        }
    }

    void withNoAnimationTheComputerStillPauses() {
        Settings settings;
        settings.set(&Preferences::pace, Pace::Instant);
        const Activities activities(settings, 1);
        activities.current().send(intent::TakeOnlyWay{});
        QVERIFY(activities.current().findChild<QTimer*>()->interval() >= 500);
    }
};

TEST_AREA(TurnRowTest)
#include "turn_row_test.moc"
