#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/full_disk.h"
#include "tests/support/scratch.h"
#include "tests/support/stopped_disk.h"
#include "ui/model/autosave/autosave.h"
#include "ui/model/contests/duel.h"

using namespace coin;

namespace {

const DuelState& duelAt(const Desk& desk) {
    return desk.activities.get<Duel>().state();
}

/// Leaves Mia's bluff in the folder, for Omar to answer.
void leaveABluff(const Scratch& home) {
    Desk desk(home.path());
    desk.duel("Mia", "Omar");
    desk.claim(false);
}

} // namespace

/// Nobody gets a second try after a look at the result.
class DuelSavingTest : public QObject {
    Q_OBJECT

private slots:
    void aClaimWaitsForItsAnswerAndAnAnswerStands() {
        const Scratch home;
        leaveABluff(home);
        {
            Desk desk(home.path(), 2);
            SHOWS(desk, "Omar, is Mia right?");
            desk.setPace(Pace::Slow);
            desk.click("I believe you");
        }
        Desk desk(home.path(), 3);
        desk.wait();
        SHOWS(desk, "Mia’s bluff worked!");
    }

    void noCoinMovesUntilTheAnswerIsSavedAndTheWindowStaysAlive() {
        const Scratch home;
        leaveABluff(home);
        Desk desk(home.path());
        const Match dealt = desk.activity().match();
        {
            const StoppedDisk disk;
            desk.click("Prove it!");
            desk.press(Qt::Key_1);
            desk.press(Qt::Key_Return);
            desk.duel("Mia", "Uma");
            desk.duel("Mia", "Omar");
            desk.wait();
            SHOWS(desk, "Saving the answer…");
            QCOMPARE(desk.activity().match(), dealt);
        }
        EVENTUALLY(desk.shows("Omar caught the bluff!"));
    }

    void aSaveThatFailsLetsTheRevealBegin() {
        const Scratch home;
        leaveABluff(home);
        Desk desk(home.path());
        desk.store->finish();
#ifdef Q_OS_UNIX
        const FullDisk full(10);
        desk.click("Prove it!");
        EVENTUALLY(desk.activity().match().over());
#else
        QSKIP("This system has no limit on a file's size.");
#endif
    }

    void aSecondWindowCannotAnswerAgain() {
        const Scratch home;
        leaveABluff(home);
        Desk first(home.path());
        Desk second(home.path());
        second.store->finish();
        first.click("I believe you");
        first.store->finish();
        first.wait();
        first.store->finish();
        {
            const StoppedDisk disk;
            second.click("Prove it!");
            QVERIFY(duelAt(second).answer != DuelState::Answer::ProveIt ||
                    second.shows("Saving the answer…"));
        }
        second.store->finish();
        SHOWS(second, "Mia’s bluff worked!");
        first.store->finish();
        QCOMPARE(duelAt(first), duelAt(second));
    }

    void ofTwoAnswersAtOnceOnlyTheSavedOneIsRevealed() {
        const Scratch home;
        leaveABluff(home);
        Desk first(home.path());
        Desk second(home.path());
        first.store->finish();
        second.store->finish();
        {
            const StoppedDisk disk;
            first.click("I believe you");
            second.click("Prove it!");
        }
        for (Desk* desk : {&first, &second, &first, &second}) {
            desk->store->finish();
        }
        QVERIFY(duelAt(first).answer.has_value());
        QCOMPARE(duelAt(first).answer, duelAt(second).answer);
    }

    void aDuelBelongsToItsPairAndOutlastsARename() {
        const Scratch home;
        {
            Desk desk(home.path());
            desk.duel("Sam", "Sarra");
            desk.playDuel("p");
            desk.duel("Tom", "Uma");
        }
        Desk desk(home.path());
        SHOWS(desk, "Tom, who should start so that you win?");
        desk.duel("Sarra", "Sam");
        desk.click("Sarra");
        desk.click("Rename");
        desk.typePlayer("Sara");
        desk.click("Back");
        SHOWS(desk, "2 points for Sara");
    }
};

TEST_AREA(DuelSavingTest)
#include "duel_saving_test.moc"
