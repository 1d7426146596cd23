#include "engine/solver.h"
#include "tests/support/desk.h"
#include "ui/text/sentences.h"

#include <QtWidgets>

using namespace coin;

namespace {

template <typename Field>
Field* field(QWidget& dialog, const QString& label) {
    for (const QLabel* each : dialog.findChildren<QLabel*>()) {
        if (each->text().remove(u'&') == label) {
            return qobject_cast<Field*>(each->buddy());
        }
    }
    return nullptr;
}

void retype(QWidget& dialog, const QString& label, const QString& text) {
    field<QLineEdit>(dialog, label)->selectAll();
    QTest::keyClicks(field<QLineEdit>(dialog, label), text);
}

void chooseSide(Desk& desk, bool rightly) {
    const bool aliceStarts = moverWins(desk.session.rules(), desk.piles()) == rightly;
    desk.press(aliceStarts ? Qt::Key_1 : Qt::Key_2);
}

} // namespace

class ChoicesTest : public QObject {
    Q_OBJECT

private slots:
    void aMistakeIsMarkedAndCanBeRevisited() {
        Desk desk(versusComputer({10, 40}, Rules::twoWays()));
        QVERIFY(desk.control("Take 1 + 9, which wins"));
        desk.press(Qt::Key_Space);
        SHOWS(desk, "Several ways fit");
        desk.press(Qt::Key_H);
        SHOWS(desk, "Take 1 + 9, then mirror Bob for 2 rounds");
        QVERIFY(desk.click("Take 3 + 4, which loses"));
        SHOWS(desk, "Bob will win Alice let the win go with 3 + 4 on turn 1");
        while (!desk.session.finished()) {
            desk.press(Qt::Key_1);
            QCoreApplication::processEvents();
        }
        SHOWS(desk, "Bob wins");
        QVERIFY(desk.click("Back to the mistake"));
        QCOMPARE(desk.piles(), (Coins{10, 40}));
    }

    void theHandNarrowsTheWays() {
        Desk desk(friends({10, 40}, Rules::twoWays()));
        desk.press(Qt::Key_Up, {}, 2);
        QVERIFY(!desk.click("Take 1 + 9, which wins"));
        desk.press(Qt::Key_Space);
        QCOMPARE(desk.piles(), (Coins{7, 36}));
    }

    void manyWaysComeAsAList() {
        Desk desk(friends({2000, 2000}, Rules::make({1, 1}, 1000).value()));
        auto* list = desk.shown<QListView>();
        QCOMPARE(list->model()->rowCount(), 1001);
        SHOWS(desk, "0 + 1,000 ✗ loses");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(1, 0)).center());
        QCOMPARE(desk.piles(), (Coins{1999, 1001}));
        SHOWS(desk, "0 + 1,000 ✓ wins");
        desk.press(Qt::Key_3);
        QCOMPARE(desk.piles(), (Coins{1997, 3}));
    }

    void newGameChecksTheRulesAsTheyAreTyped() {
        Desk desk;
        Desk::inDialog([&] { desk.press(Qt::Key_N, Qt::ControlModifier); },
                       [](QWidget& dialog) {
                           const auto says = [&](const char* phrase) {
                               return PaintedText(dialog).contains(phrase);
                           };
                           const QPushButton* ok =
                               dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
                           QVERIFY(says("Every move is forced"));
                           QCOMPARE(field<QComboBox>(dialog, "Bob:")->count(), 2);
                           QTest::keyClick(field<QComboBox>(dialog, "Rules:"), Qt::Key_End);
                           retype(dialog, "First coin:", "20");
                           QVERIFY(says("only multiples of 10") && !ok->isEnabled());
                           retype(dialog, "First coin:", "75");
                           retype(dialog, "Target:", "150");
                           QVERIFY(says("0 + 15, 2 + 0") &&
                                   says("no choice can change the winner"));
                           retype(dialog, "First coin:", "25");
                           retype(dialog, "Target:", "115");
                           QVERIFY(says("1 + 9, 3 + 4") && !says("no choice"));
                           QTest::keyClick(field<QComboBox>(dialog, "Ending:"), Qt::Key_Down);
                           QTest::keyClick(field<QComboBox>(dialog, "Bob:"), Qt::Key_Up);
                           QTest::keyClick(&dialog, Qt::Key_Return);
                       });
        QCOMPARE(desk.session.rules(), Rules::twoWays(Ending::LastMoveLoses));
        QVERIFY(choiceMatters(desk.session.rules(), desk.piles()));
        SHOWS(desk, "Medium computer");
        SHOWS(desk, "Alice will win");
    }

    void aStreakGrowsThePilesAndAMissIsExplained() {
        Desk desk;
        QVERIFY(desk.click("Challenge"));
        for (int streak = 1; streak <= 4; ++streak) {
            QVERIFY(countTurns(Rules::classic(), desk.piles()).value().turns >= 2 * streak + 1);
            chooseSide(desk, true);
            QTRY_VERIFY(desk.session.finished());
            SHOWS(desk, QString("Streak: %1. Best: %1.").arg(streak));
            desk.press(Qt::Key_Return);
        }
        chooseSide(desk, false);
        QTRY_VERIFY(desk.session.finished());
        SHOWS(desk, "A miss: " + Sentences::piles(desk.session.match().start()) +
                        " is a win for whoever");
        SHOWS(desk, "Streak: 0. Best: 4.");
    }

    void nothingCanBeUsedToKeepAStreak() {
        Desk desk(versusComputer({10, 40}, Rules::twoWays()));
        desk.session.setSeat(Player::Bob, {{}, Level::Easy});
        QVERIFY(desk.click("Challenge"));
        QCOMPARE(desk.session.game().seats.bob.computer, Level::Perfect);
        desk.setPace(Pace::Slow);
        for (const bool chosen : {false, true}) {
            if (chosen) {
                chooseSide(desk, false);
            }
            const Game before = desk.session.game();
            desk.type("phg");
            QVERIFY(!desk.click("Lesson"));
            desk.press(Qt::Key_Z, Qt::ControlModifier);
            desk.session.setPiles({1, 9});
            desk.session.setSeat(Player::Bob, {});
            QCOMPARE(desk.session.game(), before);
            QVERIFY(!desk.shows("will win") && !desk.shows("mirror") &&
                    !desk.unpainted().contains("which"));
        }
        desk.setPace(Pace::Instant);
        while (!desk.session.finished()) {
            desk.press(Qt::Key_1);
            QCoreApplication::processEvents();
        }
        // Winning the same deal on a second try changes nothing.
        desk.session.goTo(0);
        while (!desk.session.finished()) {
            desk.press(Qt::Key_1);
            desk.session.advance();
            QCoreApplication::processEvents();
        }
        QCOMPARE(desk.session.score(Player::Bob), 1);
        SHOWS(desk, "Streak: 0. Best: 0.");
    }

    void aStreakSurvivesAReviewAndAnUndoneNewGame() {
        Desk desk;
        QVERIFY(desk.click("Challenge"));
        chooseSide(desk, true);
        QTRY_VERIFY(desk.session.finished());
        desk.window.play(friends({1, 1}));
        desk.press(Qt::Key_Z, Qt::ControlModifier, 20);
        desk.press(Qt::Key_Y, Qt::ControlModifier, 20);
        QTRY_VERIFY(desk.shows("Streak: 1."));

        // An undecided deal that was left could have been looked up, so that streak is gone.
        desk.press(Qt::Key_Return);
        desk.window.play(friends({1, 1}));
        desk.press(Qt::Key_Z, Qt::ControlModifier, 2);
        QVERIFY(!desk.session.challenge());
    }

    void friendsSwapRolesAndKeepTheScore() {
        Desk desk;
        QVERIFY(Desk::choose(desk.window, "Challenge a friend"));
        SHOWS(desk, "Alice sets the piles");
        QVERIFY(desk.click("Number of 75s"));
        desk.type("1");
        QVERIFY(desk.click("Ready"));
        SHOWS(desk, "Bob chooses who starts");
        QVERIFY(!desk.click("More 75s"));
        QVERIFY(desk.click("Bob starts"));
        QTRY_VERIFY(desk.shows("Bob wins"));
        QVERIFY(desk.click("Next challenge"));
        SHOWS(desk, "Bob sets the piles");
        QVERIFY(desk.click("Challenge"));
        QVERIFY(!desk.session.challenge() && desk.session.game().isHuman(Player::Bob));
        QCOMPARE(desk.session.score(Player::Bob), 1);
    }
};

QTEST_MAIN(ChoicesTest)
#include "choices_test.moc"
