#include "engine/solver.h"
#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "ui/model/contests/duel.h"

#include <QRegularExpression>

using namespace coin;

namespace {

QString standingOf(Desk& desk, const QString& name) {
    const QWidget* card = desk.find(name);
    return card == nullptr ? "no such card" : card->accessibleDescription();
}

/// Mia is to decide in a game of Two ways, with piles on which either can still go wrong.
void layTwoWays(Desk& desk, Coins piles) {
    desk.duel("Mia", "Omar");
    Players& players = desk.activities.players();
    const Roster::Pair pair{players.idOf(), players.idOf(Players::Role::Friend)};
    DuelState duel;
    duel.begin(Match(Rules::twoWays(), piles));
    players.edit([=](Roster& roster) { roster.keepDuel(pair, roster.duelOf(pair), duel); });
    desk.activity().restore({});
    settleLayouts();
}

} // namespace

class DuelTest : public QObject {
    Q_OBJECT

private slots:
    void twoNamedFriendsArePlayingAfterFivePresses() {
        Desk desk;
        desk.click("Duel");
        for (const char* step :
             {"One of you decides", "The other answers", "Swap, for eight games"}) {
            SHOWS(desk, step);
        }
        desk.click("Give your names");
        desk.type("Mia");
        desk.press(Qt::Key_Return);
        SHOWS(desk, "Who is the other player?");
        desk.type("Omar");
        desk.press(Qt::Key_Return);
        SHOWS(desk, "Mia against Omar");
        desk.press(Qt::Key_Return);
        SHOWS(desk, "Game 1 of 8: Classic");
        SHOWS(desk, "Mia, who should start so that you win?");
        desk.click("Play");
        desk.click("Duel");
        SHOWS(desk, "Game 1 of 8: Classic");
    }

    void theCoinsThatWereChosenOutlastTheNames() {
        Desk desk;
        desk.click("Duel");
        desk.click("Hard");
        desk.click("Bob");
        desk.typePlayer("Omar");
        desk.click("Back");
        desk.click("Start");
        SHOWS(desk, "Game 1 of 8: Rounds");
    }

    void itIsPlainWhoseTurnItIsAndWhatEachAnswerIsWorth() {
        Desk desk;
        layTwoWays(desk, {10, 37});
        QCOMPARE(standingOf(desk, "Mia"), "Your decision. Score: 0.");
        QCOMPARE(standingOf(desk, "Omar"), "Answers next. Score: 0.");
        desk.press(Qt::Key_1);
        QCOMPARE(desk.piles(), (Coins{10, 37}));
        QCOMPARE(standingOf(desk, "Mia"), "Has decided. Score: 0.");
        QCOMPARE(standingOf(desk, "Omar"), "Your answer. Score: 0.");
        QCOMPARE(
            desk.announced(),
            "Game 1 of 8: Rounds. Mia says: I can win. I start with 1 × 25 + 9 × 10. "
            "Omar, is Mia right? 1. I believe you. Mia gets 1 point. 2. Prove it! The winner gets 2.");
        SHOWS(
            desk,
            "2 ways to make 115: 1 × 25 + 9 × 10; 3 × 25 + 4 × 10. A round takes 4 × 25 + 13 × 10.");
        desk.click("Set a round aside");
        QCOMPARE(desk.activity().pilesInView(), (Coins{6, 24}));
        desk.click("Prove it!");
        QCOMPARE(desk.piles(), (Coins{9, 28}));
        SHOWS(desk, "Omar, your turn");
    }

    void pickingUpAWholeWayIsAClaimToo() {
        Desk desk;
        desk.duel();
        desk.clickCoin(Pile::First, 0);
        for (int coin = 0; coin < 4; ++coin) {
            desk.clickCoin(Pile::Second, coin);
        }
        SHOWS(desk, "I start.");
        QCOMPARE(desk.activity().match().played(), 0);
        QCOMPARE(desk.activity().session().hand(), Coins{});
    }

    void eachEndingSaysWhatHappened_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("headline");
        QTest::addColumn<QString>("points");
        QTest::newRow("believed") << "B"
                                  << "Mia was right"
                                  << "1 point for Mia";
        QTest::newRow("bluffed") << "b"
                                 << "Mia’s bluff worked!"
                                 << "1 point for Mia";
        QTest::newRow("proved") << "P"
                                << "Mia proved it!"
                                << "2 points for Mia";
        QTest::newRow("caught") << "p"
                                << "Omar caught the bluff!"
                                << "2 points for Omar";
    }
    void eachEndingSaysWhatHappened() {
        QFETCH(const QString, game);
        QFETCH(const QString, headline);
        QFETCH(const QString, points);
        for (const bool classic : {true, false}) {
            Desk desk;
            desk.duel("Mia", "Omar");
            if (!classic) {
                layTwoWays(desk, {10, 37});
            }
            desk.playDuel(game);
            SHOWS(desk, headline);
            SHOWS(desk, points);
            QCOMPARE(desk.activity().match().winner() == Player::Alice, game.at(0).isUpper());
            QVERIFY(desk.enabled("Why"));
        }
    }

    void aWinThatIsLetGoIsNamedOnEitherSide() {
        for (const bool right : {true, false}) {
            Desk desk;
            layTwoWays(desk, {10, 37});
            desk.claim(right);
            desk.click("Prove it!");
            const Player inTheRight = right ? Player::Alice : Player::Bob;
            for (desk.wait(); !desk.activity().match().over(); desk.wait()) {
                desk.takeWay(desk.activity().match().mover() != inTheRight);
            }
            SHOWS(desk, right ? "Mia let the win go" : "Omar let the win go");
            SHOWS(desk, right ? "2 points for Omar" : "2 points for Mia");
        }
    }

    void nothingShowsWhoCanWinUntilTheGameIsOver() {
        static const QRegularExpression spoiler(
            R"(will win|(Mia|Omar) can win|which (wins|loses)|is odd|is even|enough for \d|Then \w+ cannot|to come|stuck|let the win|threw)");
        for (const Qt::Key answer : {Qt::Key_1, Qt::Key_2}) {
            Desk desk;
            desk.duel("Mia", "Omar");
            for (int game = 0; game < 8; ++game) {
                const auto check = [&] {
                    desk.type("pghym");
                    QVERIFY(!desk.activity().reveals().grouped);
                    QVERIFY(!desk.enabled("Undo"));
                    QCOMPARE(spoiler.match(desk.painted().text + desk.unpainted()).captured(),
                             QString());
                };
                desk.setPace(Pace::Slow);
                check();
                desk.claim(false);
                check();
                desk.press(answer);
                while (!desk.activity().match().over() && !QTest::currentTestFailed()) {
                    check();
                    if (desk.activity().playsItself()) {
                        desk.press(Qt::Key_Return);
                    } else {
                        desk.takeWay(true);
                    }
                }
                desk.press(Qt::Key_Return);
            }
        }
    }

    void aSecondTapNeverPlaysForTheFriend() {
        Desk desk;
        layTwoWays(desk, {10, 37});
        const auto pressTwice = [&](Qt::Key key) {
            desk.settings.pressDelay = std::chrono::hours(1);
            desk.press(key, {}, 2);
            desk.settings.pressDelay = std::chrono::milliseconds(1);
            desk.activity().enter();
            QTest::qWait(5);
        };
        pressTwice(Qt::Key_1);
        SHOWS(desk, "Omar, is Mia right?");
        pressTwice(Qt::Key_2);
        QCOMPARE(desk.activity().match().played(), 1);
        pressTwice(Qt::Key_1);
        QCOMPARE(desk.activity().match().played(), 2);
    }

    void aClickerOnlySkipsAndGoesOn() {
        Desk desk;
        desk.duel("Mia", "Omar");
        desk.setPace(Pace::Slow);
        desk.click("Present");
        desk.press(Qt::Key_PageDown);
        SHOWS(desk, "Next cannot choose for Mia. Click a button, or press its number.");
        desk.claim(true);
        desk.press(Qt::Key_PageDown);
        SHOWS(desk, "Next cannot choose for Omar. Click a button, or press its number.");
        desk.press(Qt::Key_1);
        desk.press(Qt::Key_PageDown);
        SHOWS(desk, "1 point for Mia");
        desk.press(Qt::Key_PageDown);
        SHOWS(desk, "Game 2 of 8: Classic");
    }

    void aCardSaysBothTheDuelPointAndWhoseTurnItIs() {
        Desk desk;
        desk.duel("Mia", "Omar");
        desk.playDuel("PpPp");
        QVERIFY(
            desk.announced().endsWith("Score: Mia 8, Omar 0. Mia decides next. Enter: Next game."));
        desk.press(Qt::Key_Return);
        QCOMPARE(standingOf(desk, "Mia"), "Your decision. Duel point. Score: 8.");
        QCOMPARE(standingOf(desk, "Omar"), "Answers next. Score: 0.");
        desk.claim(true);
        SHOWS(desk, "Mia gets 1, and wins the duel");
        desk.setPace(Pace::Slow);
        desk.click("I believe you");
        QVERIFY(!desk.enabled("New duel"));
        desk.click("Skip to the end");
        SHOWS(desk, "Now Mia cannot be caught.");
    }

    void theResultShowsThePointsAndTheBluffsAndThePairKeepsItsTally() {
        Desk desk;
        desk.duel("Mia", "Omar");
        desk.playDuel("bBpPBBPb");
        SHOWS(desk, "Omar’s bluff worked!");
        desk.click("See the result");
        SHOWS(desk, "Omar wins the duel");
        SHOWS(desk, "7 – 4");
        SHOWS(desk, "Mia’s bluffs: 1 worked, 1 caught. Omar’s bluffs: 1 worked, 0 caught.");
        SHOWS(desk, "Duels won: Mia 0, Omar 1.");
        desk.click("Rematch");
        QCOMPARE(standingOf(desk, "Omar"), "Your decision. Score: 0.");
        desk.playDuel("BBBBBBBB");
        SHOWS(desk, "You are level, so there are two more games. Omar decides next.");
        desk.playDuel("BBBB");
        desk.click("See the result");
        SHOWS(desk, "The duel is a draw");
        SHOWS(desk, "Duels won: Mia 0, Omar 1. Drawn: 1.");
        desk.click("Other players or coins");
        SHOWS(desk, "0 – 1");
        SHOWS(desk, "Mia decides first.");
    }

    void aThirdFriendTakesEitherPlaceAndTheFirstPairsDuelWaits() {
        for (const char* leaves : {"Mia", "Omar"}) {
            Desk desk;
            desk.duel("Mia", "Omar");
            desk.playDuel("P");
            desk.press(Qt::Key_Return);
            desk.claim(false);
            const DuelState waiting = desk.activities.get<Duel>().state();
            desk.click(leaves);
            desk.typePlayer("Uma");
            SHOWS(desk, "0 – 0");
            desk.click("Start");
            desk.playDuel("b");
            desk.click("Uma");
            desk.typePlayer(leaves);
            QCOMPARE(desk.activities.get<Duel>().state(), waiting);
            SHOWS(desk, "Mia, is Omar right?");
        }
    }

    void newDuelIsFreeBeforeTheFirstAnswerAndAsksAfterIt() {
        Desk desk;
        desk.duel("Mia", "Omar & Co");
        const auto newDuel = [&](const QString& answer) {
            return Desk::withFiles([&] { desk.click("New duel"); }, {}, answer);
        };
        desk.claim(true);
        QCOMPARE(newDuel("Cancel"), QStringList());
        SHOWS(desk, "Mia decides first.");
        desk.click("Start");
        desk.playDuel("P");
        QCOMPARE(newDuel("Cancel").size(), 1);
        SHOWS(desk, "Mia proved it!");
        newDuel("Drop it");
        SHOWS(desk, "0 – 0");
        desk.click("Start");
        desk.playDuel("P");
        newDuel("Mia gives up");
        SHOWS(desk, "Mia gave up, so Omar & Co has won that duel.");
        SHOWS(desk, "0 – 1");
    }

    void aGameBetweenFriendsInPlayLeadsHereWithTheirNames() {
        for (const Rules& rules : {Rules::classic(), Rules::twoWays()}) {
            Desk desk({Match(rules, {4, 18}), {{"Ann", {}}, {"Ben", {}}}});
            desk.playOut();
            desk.click("Play a duel");
            SHOWS(desk, "Ann against Ben");
        }
    }

    void friendsWhoComeForANewDuelDoNotGetTheirLastResult() {
        for (const bool fromPlay : {true, false}) {
            Desk desk;
            desk.duel("Mia", "Omar");
            desk.playDuel("PpPpP");
            if (fromPlay) {
                desk.play({Match(Rules::classic(), {1, 4}), desk.activities.players().seated({})});
                desk.playOut();
                desk.click("Play a duel");
            } else {
                desk.click("Omar");
                desk.typePlayer("Uma");
                desk.click("Uma");
                desk.typePlayer("Omar");
            }
            SHOWS(desk, "Mia against Omar");
            SHOWS(desk, "1 – 0");
        }
    }

    void twoLongNamesCanBeToldApartWhenPresented() {
        Desk desk;
        const QString stem = "Maximiliana Featherstonehaugh ";
        desk.duel(stem + u'X', stem + u'Y');
        desk.presentAt({1366, 768});
        QVERIFY(desk.mentions("gh X "));
        QVERIFY(desk.mentions("gh Y "));
    }
};

TEST_AREA(DuelTest)
#include "duel_test.moc"
