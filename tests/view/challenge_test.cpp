#include "engine/solver.h"
#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "ui/model/autosave/autosave.h"
#include "ui/model/session/game_review.h"
#include "ui/model/text/sentences.h"

using namespace coin;

class ChallengeTest : public QObject {
    Q_OBJECT

private slots:
    void aStreakGrowsThePilesAndARecordIsMarked() {
        Desk desk;
        desk.click("Challenge");
        for (int streak = 1; streak <= 3; ++streak) {
            QVERIFY(countTurns(Rules::classic(), desk.piles()).value().turns >= 2 * streak + 1);
            desk.call(Player::Alice);
            SHOWS(desk, QString("New record! Streak: %1. Best: %1.").arg(streak));
            desk.press(Qt::Key_Return);
        }
        desk.call(Player::Bob);
        SHOWS(desk, "Streak: 0. Best: 3.");
        desk.press(Qt::Key_Return);
        desk.call(Player::Alice);
        QVERIFY(desk.shows("Streak: 1. Best: 3.") && !desk.mentions("record"));
    }

    void theClassicQuestionHasTwoAnswersAndNothingMovesBeforeIt() {
        Desk desk;
        desk.click("Challenge");
        desk.wait();
        SHOWS(desk, "How do you win? Only one of these works. 1 Take 1 × + 4 × 2 Let Bob start");
        desk.click("Let Bob start");
        QCOMPARE(desk.activity().match().first(), Player::Bob);
    }

    void aMissIsWorkedFromThePilesDealt() {
        for (const Rules& rules : {Rules::classic(), Rules::twoWays(Ending::LastMoveLoses)}) {
            Desk desk;
            desk.challenge(versusComputer({}, rules));
            const QString dealt = Sentences::piles(desk.piles());
            desk.call(Player::Bob);
            SHOWS(desk, "Bob wins");
            SHOWS(desk, GameReview::miss(desk.activity().game(), Player::Alice));
            desk.click("Why");
            QVERIFY(desk.find("The working")->accessibleDescription().contains(dealt));
            desk.press(Qt::Key_Return);
            QVERIFY(desk.activity().deciding());
        }
    }

    void itsOwnSetUpChoosesTheRunAndEachWaits() {
        Desk desk(friends({10, 40}, Rules::fourWays()));
        desk.click("Challenge");
        desk.call(Player::Alice);
        desk.press(Qt::Key_Return);
        const Coins dealt = desk.piles();
        const auto setUp = [&](const QStringList& choices) {
            desk.press(Qt::Key_N, Qt::ControlModifier);
            QVERIFY(!desk.find("Deal for me"));
            for (const QString& choice : choices) {
                desk.click(choice);
            }
            desk.click("Start");
        };
        setUp({"Two ways"});
        SHOWS(desk, "Streak: 0. Best: 0.");
        QCOMPARE(desk.activity().rules(), Rules::twoWays());
        setUp({"A friend"});
        SHOWS(desk, "Alice sets the piles");
        setUp({"Classic", "Computer"});
        SHOWS(desk, "Streak: 1. Best: 1.");
        QCOMPARE(desk.piles(), dealt);
        QCOMPARE(desk.activities.ownGame(), friends({10, 40}, Rules::fourWays()));
    }

    void aMatchNeedsPilesWithATurn() {
        Desk desk;
        desk.challenge(friends({}));
        desk.activity().send(intent::SetPiles{{0, 0}});
        desk.press(Qt::Key_Return);
        SHOWS(desk, "The piles need enough for one turn.");
    }

    void anAnswerThatAClickerShowsDoesNotCount() {
        Desk desk;
        desk.challenge(versusComputer({}, Rules::twoWays()));
        desk.click("Present");
        for (int press = 0; press < 20 && !desk.activity().match().over(); ++press) {
            desk.press(Qt::Key_PageDown);
        }
        SHOWS(desk, "Alice wins");
        SHOWS(desk, "Streak: 0. Best: 0.");
    }

    void aClickerDoesNotSaveAStreakFromALostGame() {
        Desk desk;
        desk.challenge(versusComputer({}, Rules::twoWays()));
        desk.call(Player::Alice);
        desk.press(Qt::Key_Return);
        moverWins(Rules::twoWays(), desk.piles()) ? desk.press(Qt::Key_3) : desk.takeWay(false);
        desk.click("Present");
        for (int press = 0; press < 20 && !desk.activity().match().over(); ++press) {
            desk.press(Qt::Key_PageDown);
        }
        SHOWS(desk, "Streak: 0. Best: 1.");
    }

    void aMatchBelongsToItsPairAndWaitsForThem() {
        const Scratch home;
        const Game first{Match(Rules::classic(), {}), {{"Sam", {}}, {"Sara", {}}}};
        {
            Desk desk(home.path());
            desk.challenge(first);
            desk.click("Ready");
            desk.call(Player::Bob);
            desk.challenge({first.match, {{"Tom", {}}, {"Uma", {}}}});
        }
        Desk desk(home.path());
        SHOWS(desk, "Tom sets the piles");
        QCOMPARE(desk.activity().prompt().score, PerPlayer<Count>{});
        desk.challenge(first);
        SHOWS(desk, "Sara sets the piles");
        QCOMPARE(desk.activity().prompt().score, (PerPlayer<Count>{0, 1}));
    }

    void theComputerTakesNoFriendsName() {
        for (const auto& [human, computer] : {std::pair("Tom", "Bob"), std::pair("Bob", "Alice")}) {
            Desk desk({Match(Rules::classic(), {}), {{human, {}}, {"Uma", {}}}});
            desk.click("Challenge");
            QCOMPARE(desk.activity().game().name(Player::Alice), human);
            QCOMPARE(desk.activity().game().name(Player::Bob), computer);
        }
    }

    void anUndecidedChallengeRevealsAndRewritesNothing() {
        Desk desk;
        desk.challenge(versusComputer({}, Rules::twoWays()));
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
            QVERIFY(!desk.mentions("will win") && !desk.mentions("partner") &&
                    !desk.unpainted().contains("which"));
        }
    }

    void aDecidedChallengeCanBeReviewedButNotPlayedAgain() {
        Desk desk;
        desk.click("Challenge");
        desk.call(Player::Alice);
        const Game decided = desk.activity().game();
        desk.press(Qt::Key_Z, Qt::ControlModifier, 20);
        desk.press(Qt::Key_Space);
        desk.wait();
        QVERIFY(desk.activity().match().played() < 2);
        QVERIFY(desk.shows("Looking back") && !desk.mentions("Your turn"));
        desk.press(Qt::Key_Y, Qt::ControlModifier, 20);
        QCOMPARE(desk.activity().game(), decided);
        SHOWS(desk, "Streak: 1. Best: 1.");
    }

    void redoReturnsToANewGameBegunFromAChallenge() {
        Desk desk;
        desk.click("Challenge");
        desk.call(Player::Alice);
        desk.play(friends({7, 30}));
        desk.press(Qt::Key_Space);
        desk.press(Qt::Key_Z, Qt::ControlModifier, 2);
        desk.press(Qt::Key_Y, Qt::ControlModifier, 2);
        QCOMPARE(desk.piles(), (Coins{6, 26}));
    }

    void twoHumansPlayAMatchToThreeAndStayHuman() {
        const Game table{Match(Rules::classic(), {1, 4}), {{"Mia", {}}, {"Lin", {}}}};
        Desk desk(table);
        desk.press(Qt::Key_Space);
        desk.challenge(table);
        QCOMPARE(desk.activity().prompt().score, PerPlayer<Count>{});
        for (int game = 0;
             const Player winner : {Player::Bob, Player::Alice, Player::Bob, Player::Bob}) {
            const bool miaSets = game++ % 2 == 0;
            SHOWS(desk, miaSets ? "Mia sets the piles" : "Lin sets the piles");
            desk.click("More 75s");
            desk.click("Ready");
            SHOWS(desk, miaSets ? "Lin chooses who starts" : "Mia chooses who starts");
            QVERIFY(!desk.find("More 75s"));
            desk.call(winner);
            QCOMPARE(desk.shows("Lin wins the match 3 games to 1"), game == 4);
            desk.press(Qt::Key_Return);
        }
        QCOMPARE(desk.activity().prompt().score, PerPlayer<Count>{});
        desk.challenge(versusComputer({}));
        SHOWS(desk, "Streak: 0. Best: 0.");
        desk.click("Play");
        QCOMPARE(desk.activity().game().seats, table.seats);
    }

    void aLossInOneWindowEndsTheStreakInTheOther() {
        const Scratch home;
        {
            Desk desk(home.path());
            desk.click("Challenge");
            desk.call(Player::Alice);
            desk.press(Qt::Key_Return);
        }
        {
            Desk one(home.path());
            Desk two(home.path(), 2);
            one.call(Player::Bob);
            one.store->finish();
            two.click("Challenge");
            EVENTUALLY(two.shows("Streak: 0. Best: 1."));
        }
        Desk desk(home.path());
        SHOWS(desk, "Streak: 0. Best: 1.");
    }
};

TEST_AREA(ChallengeTest)
#include "challenge_test.moc"
