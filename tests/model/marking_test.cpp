#include "tests/support/area.h"
#include "tests/support/right_output.h"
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

    void aLineOfLettersAnswersEveryY() {
        QVERIFY(markingOf(">>> %Run mine.py\n" + rightLetters() + ">>> ").passes());
        QVERIFY(markingOf(rightLetters().toLower().replace(u'\n', "\r\n")).passes());
        const Marking marking = markingOf(rightLetters().replace("  2 BBBA", "  2 BBBB"));
        QCOMPARE(marking.right, 9'999);
        QCOMPARE(marking.wrong, (Coins{2, 4}));
    }

    void aLineWithAnotherNumberOfLettersAnswersNothing() {
        const Marking marking =
            markingOf(rightLetters().replace("  2 B", "  2 ").replace(" 50 B", " 50 BB"));
        QCOMPARE(marking.right, 9'800);
        QCOMPARE(marking.missing, (Coins{2, 1}));
        QCOMPARE(marking.remarks,
                 (QStringList{"Line 2 has 99 letters. It needs 100, one for each y.",
                              "1 more line had the wrong number of letters."}));
    }

    void outputThatHasLostItsStartIsCutOffWhereverTheCutFalls() {
        const QString lines = outputOf("%1 %2 %3\n");
        for (const QString& output : {lines, rightLetters()}) {
            // These reach into the middle of a number, which then reads as a smaller one.
            const qsizetype line =
                output.indexOf("\n" + QString(output == lines ? "17 45" : " 17"));
            for (qsizetype cut = line; cut < line + 8; ++cut) {
                const Marking marking = markingOf(output.sliced(cut));
                QVERIFY2(marking.cutOff, qPrintable(output.sliced(cut, 20)));
                QVERIFY(!marking.passes());
            }
        }
    }

    void aWrongOrShortProgramIsNotCalledCutOff() {
        QVERIFY(!markingOf(outputOf("%1 %2 %3\n", 49)).cutOff);
        QVERIFY(!markingOf(rightLetters().replace("  1 B", "  1 A")).cutOff);
        QVERIFY(!markingOf(rightLetters().replace("  2 B", "  2 A").section(u'\n', 1)).cutOff);
        QVERIFY(!markingOf(rightLetters()).cutOff);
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
