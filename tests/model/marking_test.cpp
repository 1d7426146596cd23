#include "tests/support/area.h"
#include "tests/support/scratch.h"
#include "ui/model/lessons/marking.h"
#include "ui/model/text/language.h"

using namespace coin;

namespace {

/// Of a right program, up to that first pile.
QString outputOf(const QString& form, int last = 100) {
    QString output;
    for (int x = 1; x <= last; ++x) {
        for (int y = 1; y <= 100; ++y) {
            output += form.arg(x).arg(y).arg(std::min(x, y / 4) % 2 == 1 ? "Alice" : "Bob");
        }
    }
    return output;
}

Marking markingOf(const QString& output) {
    return Marking::ofOutput(Rules::classic(), output);
}

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setLanguage("en"); }

    void punctuationAndOtherLinesMakeNoDifference() {
        for (const char* form :
             {"%1 %2 %3\n", "(%1, %2, '%3')\r\n", "%1 %2 -> %3\n", "%1\t%2\t%3 wins\r",
              "x=%1 y=%2 -> %3 WINS!\n", "[%1.0, %2.0]: %3\n", "%1-%2: %3\n",
              "{\"x\": %1, \"y\": %2, \"winner\": \"%3\"}\n",
              "x=%1 y=%2 turn=Alice\n%1,%2,%3\n\n"}) {
            const Marking marking = markingOf("Starting\n" + outputOf(form) + "Done");
            QVERIFY2(marking.right == 10'000, form);
            QCOMPARE(marking.total, 10'000);
        }
        QCOMPARE(markingOf("5 16 b\n2 7 A\n4 11 bob").right, 3);
    }

    void aLineThatMayMeanSomethingElseIsNoAnswer() {
        for (const char* line :
             {"5 16 Alice loses", "5 16 True", "y=16 x=5 Bob", "y=16 5 Bob", "Bob 5 16",
              "5 16 4 Bob", "5 16 Bob 4", "5 16 Alice Bob", "-5 16 Bob", "5 -16 Bob", "5.5 16 Bob",
              "5 16 not Bob", "5 99999999999999999999 Bob", "5 16"}) {
            QVERIFY2(failureOf([&] { return markingOf(line); }).startsWith("1 line held no answer"),
                     line);
        }
    }

    void aProgramThatStopsEarlyHasTheRestMissing() {
        const Marking marking = markingOf(outputOf("%1 %2 %3\n", 49));
        QCOMPARE(marking.right, 4'900);
        QCOMPARE(marking.total, 10'000);
        QCOMPARE(marking.missing, (Coins{50, 1}));
    }

    void pilesThatAreGivenBothWinnersAreWrong() {
        const QString right = outputOf("%1 %2 %3\n");
        for (const QString& output :
             {QString(right + "5 16 Alice"), QString("5 16 Alice\n" + right)}) {
            QCOMPARE(markingOf(output).right, 9'999);
            QCOMPARE(markingOf(output).wrong, (Coins{5, 16}));
        }
    }

    void pilesOutsideTheTaskCountOnce() {
        const Marking marking = markingOf(outputOf("%1 %2 %3\n") + "0 0 Bob\n0 0 Bob\n101 404 Bob");
        QCOMPARE(marking.right, 10'001);
        QCOMPARE(marking.total, 10'002);
    }
};

TEST_AREA(MarkingTest)
#include "marking_test.moc"
