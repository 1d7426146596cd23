#include "tests/support/area.h"
#include "tests/support/scratch.h"
#include "tests/support/solving.h"
#include "ui/model/autosave/autosave.h"
#include "ui/model/puzzles/puzzles.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace coin;

namespace {

const PositionSet homework{"7B", Rules::classic(), Task::Call, {{{2, 8}}, {{3, 13}}}, true};

void sitDownAs(Desk& desk, const QString& name) {
    desk.window.files().open(homework, {}, Use::AsSaved);
    SHOWS(desk, "Who is playing?");
    desk.retype("Your name", name);
    desk.press(Qt::Key_Return);
    QCoreApplication::processEvents();
}

QString copiedResults(Desk& desk) {
    desk.click("Puzzles");
    desk.click("Copy results");
    return QGuiApplication::clipboard()->text();
}

} // namespace

/// A teacher's set as puzzles, and how each went.
class ResultsTest : public QObject {
    Q_OBJECT

private slots:
    void aResultFollowsItsPositionAndAnEditedOneStartsNew() {
        Desk desk;
        auto& puzzles = desk.activities.enter<Puzzles>();
        PositionSet set{"Monday", Rules::classic(), Task::Call, {{{2, 8}}, {{3, 13}}}};
        puzzles.send(intent::OpenSet{set});
        solveOnTable(desk);
        desk.press(Qt::Key_Return);
        solveOnTable(desk);
        QCOMPARE(puzzles.markOf({1, 1}), Puzzles::Mark::New);
        puzzles.send(intent::OpenSet{{"Friday", set.rules, set.task, set.positions}});
        QCOMPARE(puzzles.markOf({0, 1}), Puzzles::Mark::New);
        set.positions[1].piles = {3, 14};
        puzzles.send(intent::OpenSet{set});
        QCOMPARE(puzzles.markOf({0, 1}), Puzzles::Mark::Star);
        QCOMPARE(puzzles.markOf({0, 2}), Puzzles::Mark::New);

        set.positions.insert(set.positions.begin(), {{9, 9}});
        set.positions.push_back({{2, 8}, "The same piles again"});
        puzzles.send(intent::OpenSet{set});
        QCOMPARE(puzzles.markOf({0, 1}), Puzzles::Mark::New);
        QCOMPARE(puzzles.markOf({0, 2}), Puzzles::Mark::Star);
        QCOMPARE(puzzles.markOf({0, 4}), Puzzles::Mark::New);
    }

    void aTeachersSetIsPlayedEvenWhereWhoeverStartsLoses() {
        Desk desk;
        desk.activities.enter<Puzzles>().send(
            intent::OpenSet{{"<i>Monday",
                             Rules::twoWays(),
                             Task::Win,
                             {{{8, 26}, "Does copying work?"}, {{0, 0}}}}});
        QVERIFY(!desk.mentions("copying"));
        desk.wait();
        desk.click("Let Bob start");
        desk.playOut();
        SHOWS(desk, "One more question, for piles of 8 and 26: Does copying work?");
        desk.click("Next puzzle");
        desk.click("Bob starts");
        SHOWS(desk, "Solved!");
        desk.click("All puzzles");
        QVERIFY(desk.shows("2 of 2 solved") && desk.shows("<i>Monday"));
        desk.click("The chapters");
        SHOWS(desk, "0 of 36 solved");
    }

    void resultsAreOneRowInWhichNamesStayText() {
        Desk desk;
        desk.activities.enter<Puzzles>().send(
            intent::OpenSet{{"=Monday",
                             Rules::classic(),
                             Task::Call,
                             {{{2, 8}}, {{3, 13}}, {{4, 30}}, {{6, 7}}, {{9, 27}}}}});
        desk.call(Player::Alice);
        desk.click("Next puzzle");
        desk.press(Qt::Key_H);
        desk.call(Player::Alice);
        desk.click("Next puzzle");
        desk.call(Player::Bob);
        desk.click("Next puzzle");
        desk.call(Player::Bob);
        desk.click("Try new piles");
        desk.call(Player::Alice);
        QCOMPARE(markOf(desk, "3"), "missed");
        desk.click("Copy results");
        desk.click("Start");
        SHOWS(desk, "Type your name first, so that your teacher knows whose results these are.");
        desk.retype("Your name", "@Lin");
        desk.click("Start");
        desk.click("Copy results");
        QCOMPARE(
            QGuiApplication::clipboard()->text(),
            "'@Lin\t'=Monday\tsolved at once\tsolved with help\tmissed\tsolved with help\tnot tried");
        QCOMPARE(desk.flaw(), QString());
    }

    void aHintAloneKeepsTheTeachersPositionAndIsNoMiss() {
        Desk desk;
        auto& puzzles = desk.activities.enter<Puzzles>();
        const PositionSet set{"7B", Rules::classic(), Task::Call, {{{5, 16}, "Why?"}}};
        puzzles.send(intent::OpenSet{set});
        desk.press(Qt::Key_H);
        puzzles.send(intent::OpenSet{set});
        QCOMPARE(desk.piles(), (Coins{5, 16}));
        QCOMPARE(puzzles.markOf({0, 1}), Puzzles::Mark::New);
        desk.call(Player::Alice);
        QCOMPARE(puzzles.markOf({0, 1}), Puzzles::Mark::Solved);
    }

    void aSetWithNoTitleGoesByItsFile() {
        Desk desk;
        auto& puzzles = desk.activities.enter<Puzzles>();
        const PositionSet set{{}, Rules::classic(), Task::Call, {{{2, 8}}}};
        puzzles.send(intent::OpenSet{set}); // As an upgraded autosave holds it.
        desk.call(Player::Alice);
        puzzles.send(intent::OpenSet{set, "monday.coinset"});
        QCOMPARE(puzzles.markOf({0, 1}), Puzzles::Mark::Star);
        puzzles.send(intent::OpenSet{set, "friday.coinset"});
        SHOWS(desk, "friday · 1 of 1");
        QCOMPARE(puzzles.markOf({0, 1}), Puzzles::Mark::New);
    }

    void eachPupilAtAComputerHasTheirOwnResults() {
        const Scratch home;
        {
            Desk desk(home.path());
            desk.window.files().open(
                PositionSet{homework.title, homework.rules, homework.task, homework.positions}, {},
                Use::Puzzles);
            desk.call(Player::Alice); // The teacher tries it out.
            sitDownAs(desk, "Mia");
            SHOWS(desk, "7B · 1 of 2");
            desk.call(Player::Alice);
            sitDownAs(desk, "Max");
            desk.call(Player::Bob);
            QCOMPARE(copiedResults(desk), "Max\t7B\tmissed\tnot tried");
        }
        Desk desk(home.path());
        SHOWS(desk, "Who is playing?");
        desk.click("Mia");
        QCOMPARE(copiedResults(desk), "Mia\t7B\tsolved at once\tnot tried");
        sitDownAs(desk, " max");
        desk.click("Try new piles");
        desk.call(Player::Alice);
        QCOMPARE(copiedResults(desk), "max\t7B\tsolved with help\tnot tried");
    }

    void theFirstTryStandsBetweenTwoWindows_data() {
        QTest::addColumn<int>("first");
        QTest::addColumn<QString>("result");
        QTest::newRow("a miss") << 0 << "solved with help";
        QTest::newRow("a hint") << 1 << "solved with help";
        QTest::newRow("a win") << 2 << "solved at once";
    }

    void theFirstTryStandsBetweenTwoWindows() {
        QFETCH(const int, first);
        QFETCH(const QString, result);
        const Scratch home;
        Desk one(home.path());
        Desk two(home.path(), 2);
        sitDownAs(one, "Mia");
        sitDownAs(two, "Mia");
        first == 1 ? one.press(Qt::Key_H) : one.call(first == 0 ? Player::Bob : Player::Alice);
        one.store->finish();
        two.call(first == 2 ? Player::Bob : Player::Alice);
        two.store->finish();
        one.store->finish();
        QCOMPARE(copiedResults(two), "Mia\t7B\t" + result + "\tnot tried");
        QCOMPARE(copiedResults(one), "Mia\t7B\t" + result + "\tnot tried");
    }

    void aWindowThatIsTurnedToTakesUpTheOthersResults() {
        const Scratch home;
        Desk one(home.path());
        Desk two(home.path(), 2);
        sitDownAs(two, "Mia");
        sitDownAs(one, "Mia");
        two.store->finish();
        one.call(Player::Alice);
        one.store->finish();
        EVENTUALLY(copiedResults(two) == "Mia\t7B\tsolved at once\tnot tried");
    }

    void resultsOfVersionThreeGoToTheirNameOrToTheFirstGiven() {
        for (const bool named : {true, false}) {
            const Scratch home;
            std::ignore = home.file(
                "autosave.json",
                fixture("autosave-3.json")
                    .replace(R"("task":"call")", R"("task":"call","opens":"puzzles")")
                    .replace(R"("open":{)", named ? R"("pupil":"Mia","open":{)" : R"("open":{)"));
            Desk desk(home.path());
            for (const QString name : {"Max", "Mia"}) {
                sitDownAs(desk, name);
                QCOMPARE(copiedResults(desk),
                         name + ((name == "Mia") == named ? "\t7B\tsolved at once\tnot tried"
                                                          : "\t7B\tnot tried\tnot tried"));
            }
        }
    }

    void aGuestWhoGivesTheirNameAddsToTheirResultsButKeepsTheirMiss() {
        Desk desk;
        const PositionSet own{homework.title, homework.rules, homework.task, homework.positions};
        for (const Player winner : {Player::Bob, Player::Alice}) {
            desk.window.files().open(own, {}, Use::Puzzles);
            desk.call(winner);
            desk.activity().send(intent::NamePupil{"Mia"});
        }
        QCOMPARE(copiedResults(desk), "Mia\t7B\tsolved with help\tnot tried");
    }
};

TEST_AREA(ResultsTest)
#include "results_test.moc"
