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
    desk.typePlayer(name);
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
        puzzles.openSet(set);
        solveOnTable(desk);
        desk.press(Qt::Key_Return);
        solveOnTable(desk);
        QCOMPARE(puzzles.markOf({1, 1}), Mark::New);
        puzzles.openSet({"Friday", set.rules, set.task, set.positions});
        QCOMPARE(puzzles.markOf({0, 1}), Mark::New);
        set.positions[1].piles = {3, 14};
        puzzles.openSet(set);
        QCOMPARE(puzzles.markOf({0, 1}), Mark::Star);
        QCOMPARE(puzzles.markOf({0, 2}), Mark::New);

        set.positions.insert(set.positions.begin(), {{9, 9}});
        set.positions.push_back({{2, 8}, "The same piles again"});
        puzzles.openSet(set);
        QCOMPARE(puzzles.markOf({0, 1}), Mark::New);
        QCOMPARE(puzzles.markOf({0, 2}), Mark::Star);
        QCOMPARE(puzzles.markOf({0, 4}), Mark::New);
    }

    void aTeachersQuestionNeverStandsOverOtherPiles() {
        Desk desk;
        desk.activities.enter<Puzzles>().openSet(
            {"Monday", Rules::classic(), Task::Call, {{{5, 16}, "Which pile stops it?"}}});
        desk.call(Player::Bob);
        desk.click("Try new piles");
        desk.call(Player::Alice);
        desk.activity().send(intent::LookBack{true});
        SHOWS(desk, "For piles of 5 and 16: Which pile stops it?");
        SHOWS(desk, "5 and 16");
        QVERIFY(!desk.find("Turns"));
        QCOMPARE(desk.flaw(), QString());
    }

    void aTeachersSetIsPlayedEvenWhereWhoeverStartsLoses() {
        Desk desk;
        desk.activities.enter<Puzzles>().openSet({"<i>Monday",
                                                  Rules::twoWays(),
                                                  Task::Win,
                                                  {{{8, 26}, "Does copying work?"}, {{0, 0}}}});
        QVERIFY(!desk.mentions("copying"));
        desk.wait();
        desk.click("Let Bob start");
        desk.playOut();
        SHOWS(
            desk,
            "A question to discuss, or to answer on paper For piles of 8 and 26: Does copying work?");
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
        desk.activities.enter<Puzzles>().openSet(
            {"=Monday",
             Rules::classic(),
             Task::Call,
             {{{2, 8}}, {{3, 13}}, {{4, 30}}, {{6, 7}}, {{9, 27}}}});
        desk.call(Player::Alice);
        desk.click("Next puzzle");
        desk.type("hh");
        desk.call(Player::Alice);
        desk.click("Next puzzle");
        desk.call(Player::Bob);
        desk.click("Next puzzle");
        desk.call(Player::Bob);
        desk.click("Try new piles");
        desk.call(Player::Alice);
        QCOMPARE(markOf(desk, "3"), "missed");
        desk.activities.players().rename(desk.activities.players().idOf(), "@Lin");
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
        puzzles.openSet(set);
        desk.type("hh");
        puzzles.openSet(set);
        QCOMPARE(desk.piles(), (Coins{5, 16}));
        QCOMPARE(puzzles.markOf({0, 1}), Mark::New);
        desk.call(Player::Alice);
        QCOMPARE(puzzles.markOf({0, 1}), Mark::Solved);
    }

    void aSetWithNoTitleGoesByItsFile() {
        Desk desk;
        auto& puzzles = desk.activities.enter<Puzzles>();
        const PositionSet set{{}, Rules::classic(), Task::Call, {{{2, 8}}}};
        puzzles.openSet(set); // As an upgraded autosave holds it.
        desk.call(Player::Alice);
        puzzles.openSet(set, "monday.coinset");
        QCOMPARE(puzzles.markOf({0, 1}), Mark::Star);
        puzzles.openSet(set, "friday.coinset");
        SHOWS(desk, "friday · 1 of 1");
        QCOMPARE(puzzles.markOf({0, 1}), Mark::New);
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
        desk.press(Qt::Key_Return);
        SHOWS(desk, "Choose your name in the list, or type it.");
        desk.clickName("Mia");
        desk.click("Play");
        QCOMPARE(copiedResults(desk), "Mia\t7B\tsolved at once\tnot tried");
        sitDownAs(desk, " max");
        desk.call(Player::Alice);
        QCOMPARE(copiedResults(desk), "Max\t7B\tsolved with help\tnot tried");
        desk.click("Copy everyone's results");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "Name\tSet\tPuzzle 1\tPuzzle 2\tSolved at once\n"
                 "Alice\t7B\tsolved at once\tnot tried\t1\n"
                 "Max\t7B\tsolved with help\tnot tried\t0\n"
                 "Mia\t7B\tsolved at once\tnot tried\t1\n");
    }

    void theNextPupilStartsAtTheFirstPuzzle() {
        Desk desk;
        sitDownAs(desk, "Mia");
        desk.call(Player::Alice);
        desk.press(Qt::Key_Return);
        desk.call(Player::Alice);
        desk.click("See the results");
        desk.click("Mia");
        desk.typePlayer("Omar");
        SHOWS(desk, "7B · 1 of 2");
    }

    void aWindowThatIsTurnedToTakesUpTheOthersResults() {
        const Scratch home;
        Desk one(home.path());
        Desk two(home.path(), 2);
        sitDownAs(two, "Mia");
        two.store->finish(); // Or else each window may add a Mia of its own.
        sitDownAs(one, "Mia");
        one.call(Player::Alice);
        one.store->finish();
        emit two.activities.lookedAt();
        EVENTUALLY(two.shows("Solved!"));
    }

    void resultsOfVersionThreeGoToTheirNameOrToTheUnnamedPlayer() {
        for (const bool named : {true, false}) {
            const Scratch home;
            std::ignore = home.file(
                "autosave.json",
                fixture("autosave-3.json")
                    .replace(R"("task":"call")", R"("task":"call","opens":"puzzles")")
                    .replace(R"("open":{)", named ? R"("pupil":"Mia","open":{)" : R"("open":{)"));
            Desk desk(home.path());
            for (const QString name : {"Alice", "Mia"}) {
                sitDownAs(desk, name);
                QCOMPARE(copiedResults(desk),
                         name + ((name == "Mia") == named ? "\t7B\tsolved at once\tnot tried"
                                                          : "\t7B\tnot tried\tnot tried"));
            }
        }
    }
};

TEST_AREA(ResultsTest)
#include "results_test.moc"
