#include "tests/support/area.h"
#include "tests/support/scratch.h"
#include "tests/support/solving.h"
#include "ui/model/puzzles/puzzles.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace coin;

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
        SHOWS(desk, "Your teacher also asks: Does copying work?");
        desk.wait();
        desk.click("Let Bob start");
        desk.playOut();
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
        SHOWS(desk, "Type your name first, so that your teacher knows whose results these are.");
        desk.type("@Lin");
        desk.press(Qt::Key_Return);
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
        SHOWS(desk, "Your teacher also asks: Why?");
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
};

TEST_AREA(ResultsTest)
#include "results_test.moc"
