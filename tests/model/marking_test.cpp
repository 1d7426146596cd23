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
        QCOMPARE(marking.obstacle, QString());
    }

    void aLineOfLettersAnswersEveryY() {
        QVERIFY(markingOf(">>> %Run mine.py\n" + rightLetters() + ">>> ").passes());
        QVERIFY(markingOf(rightLetters().toLower().replace(u'\n', "\r\n")).passes());
        const Marking marking = markingOf(rightLetters().replace("  2 BBBA", "  2 BBBB"));
        QCOMPARE(marking.right, 9'999);
        QCOMPARE(marking.wrong, (Coins{2, 4}));
    }

    void aTerminalsEscapeCodesAreNoPartOfAnAnswer() {
        for (const char* code :
             {"\x1B[H\x1B[2J\x1B[3J", "\033c", "\x1B]0;mine 3\a", "\x1B(B\x1B[m", "\f"}) {
            QVERIFY2(markingOf(code + rightLetters()).passes(), code);
        }
        QVERIFY(markingOf(outputOf("\x1B[33m%1\x1B[39m \x1B[33m%2\x1B[39m %3\n")).passes());
    }

    void aLineWithAnotherNumberOfLettersForbidsAMark() {
        const Marking marking =
            markingOf(rightLetters().replace("  2 B", "  2 ").replace(" 50 B", " 50 BB"));
        QCOMPARE(
            marking.obstacle,
            "Line 2 has 99 letters. It needs 100, one for each y. Answers must be plain text, with nothing else on their lines.");
        QCOMPARE(marking.remarks,
                 (QStringList{"Line 2 has 99 letters. It needs 100, one for each y.",
                              "1 more line had the wrong number of letters."}));
    }

    void aFaultOfTheFileIsNeverALowerMark() {
        const QString pairs = outputOf("%1 %2 %3\n");
        for (const QString& output :
             QStringList{"\\cf0 " + rightLetters(), "<pre>" + rightLetters(),
                         "C:\\Users\\mia> " + pairs, pairs.trimmed() + "mia@pc:~$",
                         rightLetters().chopped(40), rightLetters().trimmed() + "Process finished",
                         rightLetters().replace("\n 51", " 51"), rightLetters().insert(80, u'\n'),
                         QString(pairs).replace("\n7 7 ", "7 7 ")}) {
            const Marking marking = markingOf(output);
            QVERIFY2(!marking.obstacle.isEmpty(), qPrintable(output.left(200)));
            QVERIFY(!marking.cutOff);
        }
    }

    void anUnreadLineDoesNoHarmIfNoAnswerIsMissing() {
        const QString debugging = "try AAAAAAAAAAAA and 5 16 Bob\n";
        QVERIFY(markingOf(debugging + rightLetters()).passes());
        const Marking wrong = markingOf(debugging + rightLetters().replace("  1 B", "  1 A"));
        QCOMPARE(wrong.obstacle, QString());
        QCOMPARE(wrong.right, 9'999);
    }

    void aDocumentIsNamedAsOne() {
        QCOMPARE(markingOf("{\\rtf1\\ansi\n\\cf0 " + rightLetters()).obstacle,
                 "This is rich text. Save it as plain text.");
        QCOMPARE(markingOf("%PDF-1.7\n1 1 Bob").obstacle,
                 "This is a PDF. Save the output as plain text.");
        for (const char* start : {"PK\3\4", "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"}) {
            QCOMPARE(markingOf(Files::decode(start)).obstacle,
                     "This is a word processor's or a spreadsheet's file. Save it as plain text.");
        }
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
