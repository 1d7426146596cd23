#include "engine/solver.h"
#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "ui/view/table/pile_view.h"

#include <QApplication>

using namespace coin;

namespace {

void pointAt(QWidget* button, bool enters) {
    QEnterEvent enter({}, {}, {});
    QEvent leave(QEvent::Leave);
    QApplication::sendEvent(button, enters ? &enter : &leave);
}

/// What of a window is painted while it lives.
struct Painted : QObject {
    explicit Painted(QWidget& watched) : window(watched) { qApp->installEventFilter(this); }
    bool eventFilter(QObject* object, QEvent* event) override {
        if (const auto* paint = dynamic_cast<QPaintEvent*>(event)) {
            area += paint->region().translated(
                qobject_cast<QWidget*>(object)->mapTo(&window, QPoint()));
        }
        return false;
    }

    QWidget& window;
    QRegion area;
};

} // namespace

class ChoicesTest : public QObject {
    Q_OBJECT

private slots:
    void thePredictionSaysWhoAndOnlyTheSecondHintSaysHow() {
        Desk desk(versusComputer({11, 50}, Rules::twoWays()));
        SHOWS(desk, "Alice can win With the right moves, Alice gets the last turn.");
        for (
            const char* hint :
            {"Set aside every whole round. Which way then gives you the last move? If you show the answer, this game is practice.",
             "Take 3 × 25 + 4 × 10."}) {
            QVERIFY(desk.find("Take 3 × 25 + 4 × 10") && !desk.mentions("Bob is left with"));
            desk.press(Qt::Key_H);
            SHOWS(desk, hint);
        }
        SHOWS(desk, "Every choice from 11 and 50, played out");
        SHOWS(desk, "stuck at 0 and 20");
        QVERIFY(desk.find("Take 1 × 25 + 9 × 10, which loses"));
        desk.click("Take 3 × 25 + 4 × 10, which wins");
        desk.wait();
        QVERIFY(!desk.unpainted().contains("which"));
        desk.press(Qt::Key_H);
        SHOWS(desk, "Set aside every whole round. Which way then gives you the last move?");
    }

    void aMistakeCanBeRevisitedAndIsNamedWithThePredictionOff() {
        Desk desk(versusComputer({10, 40}, Rules::twoWays()));
        desk.press(Qt::Key_Space);
        SHOWS(desk, "Several ways fit. Press the number of one, or pick up coins.");
        desk.press(Qt::Key_2);
        SHOWS(desk, "Bob will win Alice threw the win away in turn 1.");
        desk.press(Qt::Key_P);
        desk.playOut();
        SHOWS(desk, "Bob wins");
        SHOWS(desk, "Every choice from 10 and 40, played out");
        desk.clickBundle(0);
        QCOMPARE(desk.piles(), (Coins{10, 40}));
    }

    void whyBeforeADecisionShowsEveryChoiceAndLeadsToTheMap() {
        Desk desk;
        desk.activity().send(intent::NewDeal{versusComputer({}, Rules::fourWays())});
        desk.click("Why");
        SHOWS(desk, "lets Bob start");
        QCOMPARE(desk.painted().texts.count("This wins"), 1);
        desk.press(Qt::Key_Y);
        QVERIFY(!desk.find("Every choice"));
    }

    void theChosenLineHasTheReplyThatWasMade() {
        for (Count more = 0; more < 8; ++more) {
            Desk desk(versusComputer(Coins{16 + more, 22} + 2 * Rules::fourWays().round(),
                                     Rules::fourWays()));
            desk.takeWay(false);
            desk.playOut();
            const Match& match = desk.activity().match();
            if (match.winner() == Player::Bob) {
                const PlayedOut picture = desk.activity().prompt().note.value().choices.value();
                const auto chosen = std::ranges::find_if(picture.lines, &PlayedOut::Line::chosen);
                QCOMPARE(chosen->cards.at(1).coins, match.moveAt(1));
            }
        }
    }

    void theChoicesFitForAnyRulesAndPiles() {
        Random random(1);
        for (const bool presented : {false, true}) {
            Desk desk;
            presented ? desk.presentAt({1024, 768}) : desk.window.resize(1024, 570);
            for (int trial = 0; trial < 60; ++trial) {
                const Count most = trial % 2 == 0 ? 9 : 999;
                const std::optional<Rules> rules =
                    Rules::make({1 + random.below(most), 1 + random.below(9)},
                                1 + random.below(1'000), Ending(random.below(2)));
                if (!rules || rules->forced()) {
                    continue;
                }
                desk.play(
                    friends({random.below(maxTablePile), random.below(maxTablePile)}, *rules));
                desk.activity().send(intent::Show{Aid::Why});
                QVERIFY(desk.find("Every choice"));
                const QString flaw = desk.flaw();
                QVERIFY2(flaw.isEmpty(), qPrintable(flaw));
            }
        }
    }

    void aWayShowsWhatItWouldLeaveByPointerAndByKeyboard() {
        Desk desk(friends({7, 31}, Rules::twoWays()));
        desk.click("Set a round aside");
        QWidget* light = desk.find("Take 1 × 25 + 9 × 10");
        pointAt(light, true);
        SHOWS(desk, "this way leaves 2");
        SHOWS(desk, "this way leaves 9");
        QCOMPARE(light->accessibleDescription(), "It leaves 2 and 9.");
        desk.find("Take 3 × 25 + 4 × 10")->setFocus(Qt::TabFocusReason);
        SHOWS(desk, "this way leaves 14");
        desk.window.setFocus();
        SHOWS(desk, "this way leaves 9");
        pointAt(light, false);
        QVERIFY(!desk.mentions("this way"));
        QCOMPARE(desk.activity().session().hand(), Coins{});
    }

    void pointingAtAWayRepaintsOnlyThePiles() {
        Desk desk(friends({7, 31}, Rules::twoWays()));
        QWidget* way = desk.find("Take 1 × 25 + 9 × 10");
        QTest::qWait(50);
        const auto painted = std::make_unique<Painted>(desk.window);
        pointAt(way, true);
        EVENTUALLY(!painted->area.isEmpty());
        QRegion allowed =
            way->geometry().translated(way->parentWidget()->mapTo(&desk.window, QPoint()));
        for (const PileView* pile : desk.window.findChildren<PileView*>()) {
            allowed += pile->rect().translated(pile->mapTo(&desk.window, QPoint()));
        }
        QCOMPARE(painted->area - allowed, QRegion());
    }

    void waysKeepTheirSlotsAndKeys() {
        Desk desk(friends({26, 18}, Rules::fourWays()));
        const QRect slot = desk.find("Take 3 × 15 + 7 × 10")->geometry();
        desk.press(Qt::Key_1);
        QVERIFY(!desk.enabled("Take 1 × 15 + 10 × 10"));
        QCOMPARE(desk.find("Take 3 × 15 + 7 × 10")->geometry(), slot);
        desk.press(Qt::Key_1);
        desk.press(Qt::Key_2);
        QCOMPARE(desk.piles(), (Coins{22, 1}));
        QCOMPARE(desk.turnRow().at(1), "Turn 2: Bob took three 15s and seven 10s.");
    }

    void theHandNarrowsTheWays() {
        Desk desk(friends({10, 40}, Rules::twoWays()));
        desk.press(Qt::Key_Up, {}, 2);
        QVERIFY(!desk.enabled("Take 1 × 25 + 9 × 10"));
        desk.press(Qt::Key_Space);
        QCOMPARE(desk.piles(), (Coins{7, 36}));
    }

    void manyWaysComeInPages() {
        Desk desk(friends({2000, 2000}, Rules::make({1, 1}, 1000).value()));
        QVERIFY(!desk.enabled("Earlier ways") && !desk.find("Take 7 × 1 + 993 × 1"));
        desk.click("Later ways");
        desk.click("Take 7 × 1 + 993 × 1");
        QCOMPARE(desk.piles(), (Coins{1993, 1007}));
        desk.press(Qt::Key_3);
        QCOMPARE(desk.piles(), (Coins{1991, 9}));
        QVERIFY(desk.enabled("Take 991 × 1 + 9 × 1"));
    }

    void roundsSetAsideChangeNoGameAndComeBackAsTheyAreNeeded() {
        Desk desk(friends({10, 37}, Rules::twoWays()));
        desk.press(Qt::Key_P);
        const Game before = desk.activity().game();
        QVERIFY(desk.find("Explanation"));
        desk.doubleClick("Set a round aside");
        SHOWS(desk, "Put them back");
        QVERIFY(!desk.find("Explanation"));
        SHOWS(desk, "plus 8 set aside 2 coins of 25");
        SHOWS(desk, "plus 26 set aside 11 coins of 10");
        QCOMPARE(desk.turnRow().count("Set aside: one 25 and nine 10s. a round, set aside"), 2);
        QCOMPARE(desk.turnRow().count("Set aside: three 25s and four 10s. a round, set aside"), 2);
        QCOMPARE(desk.announced(), "2 coins of 25 and 11 coins of 10 are left.");
        QCOMPARE(desk.activity().game(), before);
        QVERIFY(!desk.mentions("Alice can win"));
        desk.press(Qt::Key_2);
        QCOMPARE(desk.activity().roundsAside(), 1);
        desk.type("12");
        QCOMPARE(desk.activity().pilesInView(), (Coins{3, 20}));
        desk.play(friends({5, 22}));
        QVERIFY(!desk.find("Set a round aside"));
    }

    void beatingEasyLeadsOnToPerfectAndDealsDoNotRepeat() {
        Desk desk({Match(Rules::twoWays(), {11, 50}), {{}, {{}, Level::Easy}}});
        desk.playOut();
        desk.click("Try Medium");
        desk.call(Player::Alice);
        desk.click("Try Perfect");
        QCOMPARE(desk.activity().game().seats.bob.computer, Level::Perfect);
        std::vector<Coins> dealt;
        for (int deal = 0; deal < 20; ++deal) {
            QCOMPARE(std::ranges::count(dealt, desk.piles()), 0);
            dealt.push_back(desk.piles());
            desk.call(Player::Alice);
            QCOMPARE(desk.activity().match().winner(), Player::Alice);
            desk.press(Qt::Key_Return);
        }
    }
};

TEST_AREA(ChoicesTest)
#include "choices_test.moc"
