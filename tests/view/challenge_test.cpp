#include "engine/solver.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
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

    void aMissIsWorkedFromThePilesDealt() {
        for (const Rules& rules : {Rules::classic(), Rules::twoWays(Ending::LastMoveLoses)}) {
            Desk desk(versusComputer({}, rules));
            desk.click("Challenge");
            const QString dealt = Sentences::piles(desk.piles());
            desk.call(Player::Bob);
            SHOWS(desk, "Bob wins");
            SHOWS(desk,
                  "Alice chose wrongly. " + Sentences::whoShouldStart(desk.activity().match()));
            const QString working =
                desk.find(rules.forced() ? "Why" : "One winning plan")->accessibleDescription();
            QVERIFY2(working.contains("began with " + dealt) &&
                         working.contains(rules.forced() ? "So Bob wins" : "Left for Alice"),
                     qPrintable(working));
        }
    }

    void eachRuleSetHasItsOwnStreakAndEachWaits() {
        Desk desk;
        desk.click("Challenge");
        desk.call(Player::Alice);
        desk.press(Qt::Key_Return);
        const Coins dealt = desk.piles();
        desk.click("Challenge");
        desk.click("Lessons");
        desk.play(versusComputer({10, 40}, Rules::twoWays()));
        desk.click("Challenge");
        SHOWS(desk, "Streak: 0. Best: 0.");
        QCOMPARE(desk.activity().rules(), Rules::twoWays());
        desk.click("Back to your streak of 1");
        SHOWS(desk, "Streak: 1. Best: 1.");
        QCOMPARE(desk.piles(), dealt);
    }

    void aChosenRunStaysAndTheHumanKeepsTheirName() {
        Desk desk;
        desk.choose("Challenge a friend");
        desk.click("Play");
        desk.click("Challenge");
        SHOWS(desk, "Alice sets the piles");
        desk.choose("Challenge the computer");
        desk.play({Match(Rules::classic(), {}), {{{}, Level::Perfect}, {"Sam", {}}}});
        desk.click("Challenge");
        SHOWS(desk, "Sam chooses who starts");
    }

    void aMatchBelongsToItsPairAndWaitsForThem() {
        const Scratch home;
        const Game first{Match(Rules::classic(), {}), {{"Sam", {}}, {"Sara", {}}}};
        {
            Desk desk(home.path());
            desk.play(first);
            desk.click("Challenge");
            desk.click("Ready");
            desk.call(Player::Bob);
            desk.play({first.match, {{"Tom", {}}, {"Uma", {}}}});
            desk.click("Challenge");
        }
        Desk desk(home.path());
        SHOWS(desk, "Tom sets the piles");
        QCOMPARE(desk.activity().prompt().score, PerPlayer<Count>{});
        desk.play(first);
        desk.click("Challenge");
        SHOWS(desk, "Sara wins");
        QCOMPARE(desk.activity().prompt().score, (PerPlayer<Count>{0, 1}));
    }

    void theComputerTakesNoFriendsName() {
        for (const auto& [human, computer] : {std::pair("Tom", "Bob"), std::pair("Bob", "Alice")}) {
            Desk desk({Match(Rules::classic(), {}), {{human, {}}, {"Uma", {}}}});
            desk.choose("Challenge the computer");
            QCOMPARE(desk.activity().game().name(Player::Alice), human);
            QCOMPARE(desk.activity().game().name(Player::Bob), computer);
        }
    }

    void anUndecidedChallengeRevealsAndRewritesNothing() {
        Desk desk({Match(Rules::twoWays(), {10, 40}), {{}, {{}, Level::Easy}}});
        desk.click("Challenge");
        QCOMPARE(desk.activity().game().seats.bob.computer, Level::Perfect);
        for (const bool chosen : {false, true}) {
            desk.press(Qt::Key_1, {}, chosen ? 2 : 0);
            desk.wait();
            const Game before = desk.activity().game();
            for (const char* control : {"Undo", "Hint", "Prediction", "Group", "Bob", "Players"}) {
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
        desk.click("Challenge");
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
        desk.choose("Challenge the computer");
        SHOWS(desk, "Streak: 0. Best: 0.");
        desk.click("Play");
        QCOMPARE(desk.activity().game().seats, table.seats);
    }
};

QTEST_MAIN(ChallengeTest)
#include "challenge_test.moc"
