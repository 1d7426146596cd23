#include "engine/solver.h"
#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "ui/model/contests/climb.h"
#include "ui/model/text/sentences.h"

using namespace coin;

namespace {

/// Plays a game for each letter: `a` where the left card wins it, and `b` where the right does.
void playGames(Desk& desk, const QString& winners) {
    for (const QChar winner : winners) {
        if (!desk.activity().deciding()) {
            desk.press(Qt::Key_Return);
        }
        desk.call(winner == u'a' ? Player::Alice : Player::Bob);
    }
}

QString cardOf(Desk& desk, const QString& name) {
    const QWidget* card = desk.find(name);
    return card == nullptr ? "no such card" : card->accessibleDescription();
}

void playByClicker(Desk& desk) {
    desk.click("Present");
    for (int press = 0; press < 20 && !desk.activity().match().over(); ++press) {
        desk.press(Qt::Key_PageDown);
    }
}

} // namespace

class ContestsTest : public QObject {
    Q_OBJECT

private slots:
    void itOpensOnTheClimbWithItsRulesInView() {
        Desk desk;
        desk.click("Climb");
        desk.wait();
        SHOWS(desk, "Stage 1: Classic");
        SHOWS(desk, "A lost game costs a life.");
        SHOWS(desk, "Take coins worth exactly 115 each turn. Whoever cannot, loses.");
        QCOMPARE(cardOf(desk, "Alice"), "Best: 0. Lives: 3 of 3.");
        desk.press(Qt::Key_Space);
        desk.press(Qt::Key_Return);
        QVERIFY(desk.activity().deciding());
        desk.setPace(Pace::Slow);
        desk.click("Bob starts");
        QVERIFY(desk.mentions("will win"));
    }

    void theTopIsAnEventAndTheClimbGoesOn() {
        const Scratch home;
        {
            Desk desk(home.path());
            desk.click("Climb");
            playGames(desk, "aabaaaaaaaa");
        }
        Desk desk(home.path());
        SHOWS(desk, "You reached the top!");
        SHOWS(desk, "You won stage 10");
        desk.click("See the last game");
        SHOWS(desk, "Alice wins");
        desk.click("See the result");
        desk.click("Keep climbing");
        SHOWS(desk, "Stage 11: New coins");
        QCOMPARE(cardOf(desk, "Alice"), "Best: 10. Lives: 2 of 3.");
        playGames(desk, "abb");
        SHOWS(desk, "The climb is over");
        SHOWS(desk, "You got to stage 12");
        SHOWS(desk, "You began at stage 1. New best: you won stage 11.");
        desk.click("Start at stage 11");
        SHOWS(desk, "Stage 11: New coins");
        QCOMPARE(cardOf(desk, "Alice"), "Best: 11. Lives: 3 of 3.");
    }

    void aLostStageIsDealtAgainWithItsCoinsAndNewPiles() {
        Desk desk;
        desk.climbTo(10);
        const Match lost = desk.activity().match();
        desk.call(Player::Bob);
        SHOWS(desk, "That costs a life");
        desk.click("Try new piles");
        SHOWS(desk, "Stage 10: New coins");
        QCOMPARE(desk.activity().rules(), lost.rules());
        QVERIFY(desk.piles() != lost.start());
    }

    void aBestOfThreeSixOrTenOpensACamp() {
        const std::vector<std::pair<Count, QString>> offers{
            {2, "New climb"},         {3, "Start at stage 4"}, {5, "Start at stage 4"},
            {6, "Start at stage 7"},  {9, "Start at stage 7"}, {10, "Start at stage 11"},
            {40, "Start at stage 11"}};
        for (const auto& [best, offer] : offers) {
            Desk desk;
            desk.activities.players().editRecord(
                [best = best](PlayerRecord& record) { record.bestClimb = best; });
            desk.activities.enter<Climb>().restore({});
            SHOWS(desk, offer);
        }
    }

    void aNewClimbStartsAtTheBottomOrAtTheCampWithThreeLives() {
        Desk desk;
        desk.click("Climb");
        playGames(desk, "aaa");
        SHOWS(desk, "You have reached a camp. From now on, a new climb can start at stage 4.");
        Desk::withFiles([&] { desk.click("New climb"); }, {}, "New climb");
        SHOWS(desk, "Stage 4: Two ways");
        desk.click("Start at stage 1");
        SHOWS(desk, "Stage 1: Classic");
        desk.click("Start at stage 4");
        QCOMPARE(cardOf(desk, "Alice"), "Best: 3. Lives: 3 of 3.");
        playGames(desk, "bbb");
        SHOWS(desk, "You began at stage 4. Best: you won stage 3.");
        desk.click("Start at stage 1");
        QCOMPARE(cardOf(desk, "Alice"), "Best: 3. Lives: 3 of 3.");
    }

    void thePlayerTakesTheLastTurnOfTheTop() {
        Desk desk;
        desk.climbTo(10);
        if (!moverWins(desk.activity().rules(), desk.piles())) {
            desk.click("Let Bob start");
        }
        const Match& match = desk.activity().match();
        for (desk.wait(); !match.over(); desk.wait()) {
            desk.takeWay(true);
            if (match.over()) {
                SHOWS(desk, "You reached the top!");
                return;
            }
        }
        QFAIL("The game ended by itself.");
    }

    void theEndOfAClimbNamesTheChapterForTheStageThatEndedIt() {
        Desk desk;
        desk.click("Climb");
        playGames(desk, "baabb");
        SHOWS(desk, "You got to stage 3");
        SHOWS(desk, "Chapter 5 of the puzzles teaches stage 3.");
        desk.click("Open chapter 5");
        SHOWS(desk, "Upside down · 1 of 6");
    }

    void newClimbAsksFirstAndKeepsTheBest() {
        Desk desk;
        desk.click("Climb");
        playGames(desk, "ab");
        const QStringList asked = Desk::withFiles([&] { desk.click("New climb"); }, {});
        QCOMPARE(asked,
                 QStringList{"Give up this climb, and start again at stage 1? Your best stays."});
        QCOMPARE(cardOf(desk, "Alice"), "Best: 1. Lives: 2 of 3.");
        Desk::withFiles([&] { desk.click("New climb"); }, {}, "New climb");
        SHOWS(desk, "Stage 1: Classic");
        QCOMPARE(cardOf(desk, "Alice"), "Best: 1. Lives: 3 of 3.");
    }

    void eachPlayerHasAClimbOfTheirOwn() {
        Desk desk;
        desk.click("Climb");
        playGames(desk, "b");
        desk.click("Alice");
        desk.typePlayer("Omar");
        SHOWS(desk, "Stage 1: Classic");
        QCOMPARE(cardOf(desk, "Omar"), "Best: 0. Lives: 3 of 3.");
        desk.click("Omar");
        desk.typePlayer("alice");
        QCOMPARE(cardOf(desk, "Alice"), "Best: 0. Lives: 2 of 3.");
    }

    void nothingTakesAMissBackOrDealsAStageAgain() {
        const Scratch home;
        Coins second;
        {
            Desk desk(home.path());
            desk.click("Climb");
            desk.call(Player::Bob);
            desk.press(Qt::Key_Z, Qt::ControlModifier, 9);
            desk.press(Qt::Key_Return);
            second = desk.piles();
        }
        Desk desk(home.path(), 2);
        QCOMPARE(cardOf(desk, "Alice"), "Best: 0. Lives: 2 of 3.");
        QCOMPARE(desk.piles(), second);
    }

    void anAnswerThatAClickerShowsCostsALife() {
        Desk desk;
        desk.climbTo(5);
        playByClicker(desk);
        SHOWS(desk, "That costs a life");
        SHOWS(desk, "This game goes to Bob");
        QVERIFY(!desk.mentions("Alice wins"));
    }

    void anUndecidedContestRevealsAndRewritesNothing() {
        Desk desk;
        desk.climbTo(5);
        QCOMPARE(desk.activity().game().seats.bob.computer, Level::Perfect);
        for (const bool chosen : {false, true}) {
            desk.press(Qt::Key_3, {}, chosen ? 1 : 0);
            desk.wait();
            const Game before = desk.activity().game();
            for (const char* control : {"Undo", "Hint", "Prediction", "Group into turns", "Bob"}) {
                QVERIFY2(!desk.enabled(control), control);
            }
            desk.type("phhg");
            for (const Intent& intent : std::vector<Intent>{
                     intent::Undo{}, intent::GoToTurn{0}, intent::SetPiles{{1, 9}},
                     intent::SetSeat{Player::Bob, {}}, intent::Restart{Player::Bob}}) {
                desk.activity().send(intent);
            }
            QCOMPARE(desk.activity().game(), before);
            QVERIFY(!desk.mentions("will win"));
            QVERIFY(!desk.mentions("can win"));
            QVERIFY(!desk.unpainted().contains("which wins"));
        }
    }

    void aDecidedContestCanBeReviewedButNotPlayedAgain() {
        Desk desk;
        desk.click("Climb");
        desk.call(Player::Alice);
        const Game decided = desk.activity().game();
        desk.press(Qt::Key_Z, Qt::ControlModifier, 20);
        desk.press(Qt::Key_Space);
        desk.wait();
        QVERIFY(desk.activity().match().played() < 2);
        SHOWS(desk, "Looking back");
        desk.press(Qt::Key_Y, Qt::ControlModifier, 20);
        QCOMPARE(desk.activity().game(), decided);
        SHOWS(desk, "Stage won");
    }

    void theWaysKeepTheirPlacesAfterTheDecision() {
        for (const Count stage : {5, 8}) {
            Desk desk;
            desk.climbTo(stage);
            const Rules rules = desk.activity().rules();
            const auto place = [&] {
                settleLayouts();
                const QWidget* way =
                    desk.find("Take " + Sentences::wayInFull(rules, rules.ways().back()));
                return way->mapTo(&desk.window, way->rect().center());
            };
            desk.setPace(Pace::Slow);
            const QPoint before = place();
            desk.click("Let Bob start");
            QVERIFY((place() - before).manhattanLength() < 20);
        }
    }
};

TEST_AREA(ContestsTest)
#include "contests_test.moc"
