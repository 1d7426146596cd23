#include "engine/solver.h"
#include "tests/support/area.h"
#include "tests/support/hands.h"
#include "tests/support/scratch.h"
#include "ui/model/sets/worksheet.h"
#include "ui/model/text/language.h"
#include "ui/view/controls/rules_picker.h"
#include "ui/view/teacher/worksheet_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QRegularExpression>
#include <QTest>

using namespace coin;

namespace {

/// The text of the pupils' pages and of the key's, as a PDF reader sees it, on one line each.
struct Printed {
    explicit Printed(const QByteArray& pdf) {
        const Scratch scratch;
        QProcess reader;
        reader.start("pdftotext", {"-raw", scratch.file("sheet.pdf", pdf), "-"});
        reader.waitForFinished();
        for (const QString& page :
             QString::fromUtf8(reader.readAllStandardOutput()).split(u'\f', Qt::SkipEmptyParts)) {
            const bool isKey = page.contains("Answer key");
            (isKey ? key : questions) += page.simplified() + u' ';
            pages += isKey ? 0 : 1;
        }
    }

    QString questions;
    QString key;
    int pages = 0;
};

std::vector<Coins> pilesMatching(const QString& text, const QString& pattern) {
    std::vector<Coins> found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
        found.push_back(
            {match.captured(1).remove(u',').toInt(), match.captured(2).remove(u',').toInt()});
    }
    return found;
}

std::vector<Coins> pilesAsked(const Printed& printed) {
    return pilesMatching(printed.questions,
                         R"( \(\d+\) ([\d,]+) coin\S* of \S+ and ([\d,]+) coin)");
}

template <typename Field>
Field& fieldLabelled(const QDialog& dialog, const QString& name) {
    for (const QLabel* label : dialog.findChildren<QLabel*>()) {
        if (auto* field = qobject_cast<Field*>(label->buddy());
            field && label->text().remove(u'&') == name) {
            return *field;
        }
    }
    throw std::runtime_error("No field is labelled " + name.toStdString());
}

} // namespace

class WorksheetTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
#ifdef Q_OS_WIN
        QSKIP("The PDFs are read back by pdftotext, which Windows lacks.");
#endif
        setLanguage("en");
    }

    void theKeyAnswersTheProblems() {
        for (const Handout& sheet :
             {Handout{Rules::classic(), 2026, 20, QPageSize::Letter},
              Handout{Rules::classic(), 7, 1}, Handout{Rules::twoWays(), 8, 12},
              Handout{Rules::make({1, 1}, 1000).value(), 8, 3},
              Handout{Rules::fourWays(Ending::LastMoveLoses), 5, 20, QPageSize::Letter}}) {
            const Printed printed(sheet.pdf());
            const std::vector<Coins> problems = dealProblems(
                sheet.rules, sheet.problems, std::uint64_t(sheet.number), Difficulty::Usual);
            QVERIFY(printed.questions.contains(QString("Sheet %1,").arg(sheet.number)));
            QCOMPARE(pilesAsked(printed), problems);
            for (const bool alice : {true, false}) {
                std::vector<Coins> won = problems;
                std::erase_if(won,
                              [&](Coins piles) { return moverWins(sheet.rules, piles) != alice; });
                const QString row =
                    R"( \(\d+\) ([\d,]+) and ([\d,]+) )" + QString(alice ? "Alice" : "Bob");
                QCOMPARE(pilesMatching(printed.key, row), won);
                QVERIFY(pilesMatching(printed.questions, row).empty());
            }
            const std::vector<Coins> invented =
                pilesMatching(printed.key, R"(For example, ([\d,]+) coin\S* of \d+ and ([\d,]+))");
            QCOMPARE(invented.size(), 1U);
            QVERIFY(!moverWins(sheet.rules, invented[0]) &&
                    !sheet.rules.ways().sums(6).within(invented[0]).empty());
        }
    }

    void aUsualSheetHasEveryPartOnTwoSides() {
        for (const auto paper : {QPageSize::A4, QPageSize::Letter}) {
            for (const Rules& rules : {Rules::classic(), Rules::twoWays()}) {
                const Printed printed(Handout{rules, 2026, 8, paper}.pdf());
                QCOMPARE(printed.pages, 2);
                for (const char* part : {"Name:", "Class:", "Example:", "Turn 3: Alice",
                                         "Explain why", "Invent piles"}) {
                    QVERIFY2(printed.questions.contains(part), part);
                }
                QCOMPARE(printed.questions.contains("Shade the piles"), rules.forced());
            }
        }
    }

    void theKeyWritesEachDivisionAsAClassWould() {
        const Handout sheet{Rules::classic(), 2026, 4}; // Its first problem is 4 and 9.
        QVERIFY(Printed(sheet.pdf()).key.contains("9 ÷ 4 = 2, remainder 1."));
        setLanguage("zh");
        const Printed chinese(sheet.pdf());
        setLanguage("en");
        QVERIFY2((chinese.questions + chinese.key).contains("9 ÷ 4 = 2……1"),
                 qPrintable(chinese.questions));
    }

    void severalWaysAreListedStartSmallAndHaveARowToLabel() {
        const Printed printed(Handout{Rules::twoWays(), 2026}.pdf());
        QVERIFY(printed.questions.contains("1 × 25 + 9 × 10; 3 × 25 + 4 × 10"));
        QVERIFY(printed.questions.contains("a turn takes 4 or 9"));
        const std::vector<Coins> warmUps =
            pilesMatching(printed.questions, R"( \([AB]\) (\d+) coin\S* of 25 and (\d+))");
        QCOMPARE(warmUps.size(), 2U);
        for (const Coins piles : warmUps) {
            QVERIFY(Rules::twoWays().ways().sums(6).within(piles).empty());
        }
        const auto labels = [](QString text) {
            return text.remove(QRegularExpression(R"([\d ])"));
        };
        QVERIFY(labels(printed.key).contains("LLLLWWWWLWWWWLLLLW"));
        QVERIFY(!labels(printed.questions).contains("LLLL"));
    }

    void aPatternTooLargeToSeeIsLeftOut() {
        for (const auto& rules : {Rules::make({1, 1}, 1000), Rules::make({1000, 1}, 999)}) {
            const Printed printed(Handout{rules.value(), 1, 2}.pdf());
            QCOMPARE(pilesAsked(printed).size(), 2U);
            QVERIFY(!printed.questions.contains("Shade") && !printed.questions.contains("Label"));
        }
    }

    void theExampleIsWonByAliceAndIsNoProblemOfTheSheet() {
        for (const Ending ending : {Ending::LastMoveWins, Ending::LastMoveLoses}) {
            for (const Rules& rules :
                 {Rules::classic(ending), Rules::twoWays(ending), Rules::fourWays(ending)}) {
                const Coins first =
                    Worksheet::of({}, {{}, rules, Task::Call, {}}).example().start();
                const Coins second =
                    Worksheet::of({}, {{}, rules, Task::Call, {{first}}}).example().start();
                QVERIFY(first != second && moverWins(rules, first) && moverWins(rules, second));
            }
        }
    }

    void versionsAreTheNextNumbersAndTheKeyCanBeSeparate() {
        const Handout sheet{.number = Handout::highestNumber,
                            .problems = 3,
                            .difficulty = Difficulty::Harder,
                            .versions = 2,
                            .separateKey = true};
        std::vector<Coins> expected =
            dealProblems(sheet.rules, 3, Handout::highestNumber, Difficulty::Harder);
        std::ranges::copy(dealProblems(sheet.rules, 3, 1, Difficulty::Harder),
                          std::back_inserter(expected));
        const Printed printed(sheet.pdf());
        QCOMPARE(pilesAsked(printed), expected);
        QCOMPARE(printed.key, QString());
        const Printed key(sheet.keyPdf());
        QCOMPARE(pilesMatching(key.key, R"( \(\d+\) (\d+) and (\d+) [AB])"), expected);
        QCOMPARE(key.questions, QString());
    }

    void aSetIsPrintedWholeWithItsTextAsTyped() {
        PositionSet set{
            "<b>7b</b> %1", Rules::classic(), Task::Tip, {{{6, 17}, "Is <i>x</i> &amp; %2?"}}};
        std::vector<Coins> piles{{6, 17}};
        for (Count index = 1; index < SetFile::mostPositions; ++index) {
            piles.push_back({index, 50 * index});
            set.positions.push_back({piles.back()});
        }
        const Printed printed(Handout{.rules = Rules::fourWays(), .set = set}.pdf());
        QCOMPARE(pilesAsked(printed), piles);
        QVERIFY(printed.questions.contains(set.title) &&
                printed.questions.contains(set.positions[0].question));
        QVERIFY(printed.key.contains("Add three 10s, which makes 6 and 20."));
    }

    void theDialogChoosesTheSheet() {
        WorksheetDialog dialog(Rules::classic(), std::nullopt, nullptr);
        dialog.show();
        const QPushButton* save =
            dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save);
        const Handout& sheet = dialog.worksheet();
        QVERIFY(!sheet.set && sheet.difficulty == Difficulty::Usual);
        hands::press(dialog, Qt::ALT | Qt::Key_D);
        hands::press(dialog, Qt::Key_Up);
        hands::press(dialog, Qt::ALT | Qt::Key_V);
        hands::press(dialog, Qt::Key_End);
        hands::click(dialog.findChildren<QCheckBox*>().last(), QPoint(8, 8));
        hands::retype(&fieldLabelled<QLineEdit>(dialog, "Sheet number:"), "1,234");
        QVERIFY(sheet.difficulty == Difficulty::Easier && sheet.versions == 4 && sheet.separateKey);
        QCOMPARE(sheet.fileName(), "worksheet-1234.pdf");
        hands::retype(&fieldLabelled<QLineEdit>(dialog, "Problems:"), "21");
        QVERIFY(!save->isEnabled());
    }

    void aSetIsPrintedByItsOwnRulesWithNothingUnasked() {
        const PositionSet set{"Monday", Rules::twoWays(), Task::Call, {{{10, 40}}}};
        const WorksheetDialog dialog(Rules::classic(), set, nullptr);
        const Handout& sheet = dialog.worksheet();
        QCOMPARE(sheet.set, set);
        QCOMPARE(sheet.fileName(), "Monday.pdf");
        QCOMPARE(dialog.findChild<RulesPicker*>()->choice().checked(), Rules::twoWays());
        QVERIFY(!sheet.showsExample);
        QVERIFY(!sheet.investigates);
    }

    void theDialogNamesItsRulesAndChangesThem() {
        WorksheetDialog dialog(Rules::twoWays(), std::nullopt, nullptr);
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QCOMPARE(dialog.focusWidget()->property("text").toString(), "Two ways");
        hands::press(dialog, Qt::Key_Down);
        QCOMPARE(dialog.worksheet().rules, Rules::fourWays());
    }

    void theVerdictNeverAnswersTheTeachersOwnQuestion() {
        const PositionSet set{
            "Monday",
            Rules::classic(),
            Task::Call,
            {{{4, 11}, "Who wins if Bob starts?", "Alice"}, {{4, 11}, "How many turns?"}}};
        const Printed printed(
            Handout{.set = set, .showsExample = false, .investigates = false}.pdf());
        QVERIFY(printed.key.contains(
            "(1) 4 and 11 Who wins if Bob starts? Alice If Alice starts, Bob wins."));
        QVERIFY(printed.key.contains("(2) 4 and 11 How many turns? If Alice starts, Bob wins."));
        QCOMPARE(printed.questions.section("Questions ", 1),
                 "(1) 4 coins of 75 and 11 coins of 10 Who wins if Bob starts? Answer: "
                 "(2) 4 coins of 75 and 11 coins of 10 How many turns? Answer: "
                 "Monday 2 This page is left empty, for printing on both sides. ");
    }

    void eachVersionFillsWholeLeaves() {
        for (const int problems : {1, 8, 14, 20}) {
            const Handout sheet{.problems = problems, .versions = 3, .investigates = false};
            QCOMPARE(Printed(sheet.pdf()).pages % 6, 0);
        }
    }

    void theExampleAndTheKeyGiveTheOneVerdictAndNoMin() {
        const PositionSet set{"Monday", Rules::classic(), Task::Call, {{{5, 16}}}};
        const Printed printed(Handout{.set = set}.pdf());
        QVERIFY(printed.questions.contains("3 turns is odd, so Alice wins."));
        QVERIFY(printed.key.contains("4 turns is even, so Bob wins."));
        QVERIFY(!(printed.questions + printed.key).contains("min("));
        QVERIFY(Worksheet::of({}, set).solution({{7, 19}}).endsWith(
            "remainder 3.\n4 turns is even, so Bob wins."));
    }

    void aSuggestedNumberBreaksEachUsualWrongGuessInEveryVersion() {
        const std::vector<std::function<Count(Coins)>> guessedTurns{
            [](Coins) { return 1; }, [](Coins piles) { return piles.first; },
            [](Coins piles) { return piles.second / 4; },
            [](Coins piles) { return (75 * piles.first + 10 * piles.second) / 115; },
            [](Coins piles) { return std::min(piles.first, (piles.second - 1) / 4); }};
        for (const Difficulty difficulty :
             {Difficulty::Easier, Difficulty::Usual, Difficulty::Harder}) {
            for (const int problems : {4, 5, 8, 20}) {
                for (const int from : {1'575, 4'821, 9'999}) {
                    const Handout sheet{.number = from,
                                        .problems = problems,
                                        .difficulty = difficulty,
                                        .versions = 4};
                    const int number = sheet.suggestedNumber();
                    for (int own = number; own < number + sheet.versions; ++own) {
                        const std::vector<Coins> dealt = dealProblems(
                            Rules::classic(), problems, std::uint64_t(own), difficulty);
                        for (const auto& guess : guessedTurns) {
                            QVERIFY2(std::ranges::any_of(dealt,
                                                         [&](Coins piles) {
                                                             return (guess(piles) -
                                                                     std::min(piles.first,
                                                                              piles.second / 4)) %
                                                                        2 !=
                                                                    0;
                                                         }),
                                     qPrintable(QString("%1 with %2").arg(own).arg(problems)));
                        }
                    }
                }
            }
        }
    }

    void aTypedNumberIsKeptWhateverElseChanges() {
        QVERIFY(Handout{.number = 1'575}.suggestedNumber() != 1'575);
        WorksheetDialog dialog(Rules::classic(), std::nullopt, nullptr);
        dialog.show();
        QCOMPARE(dialog.worksheet().suggestedNumber(), dialog.worksheet().number);
        for (QLineEdit* field : dialog.findChildren<QLineEdit*>()) {
            if (field->text() == QString::number(dialog.worksheet().number)) {
                field->selectAll();
                QTest::keyClicks(field, "1575");
            }
        }
        dialog.findChildren<QCheckBox*>().first()->toggle();
        QCOMPARE(dialog.worksheet().number, 1'575);
    }

    void aClassicSheetEndsByAskingWhy() {
        for (const bool investigates : {true, false}) {
            const Worksheet::OpenQuestion last = [&] {
                Worksheet sheet = Worksheet::dealt({}, Rules::classic(), 8, 1, Difficulty::Usual);
                sheet.investigates = investigates;
                return sheet.openQuestions().back();
            }();
            QCOMPARE(last.question, "Alice wins whenever the number of turns is odd. Why?");
            const Printed printed(Handout{.investigates = investigates}.pdf());
            QVERIFY(printed.questions.contains(last.question));
            QVERIFY(printed.key.contains("one turn is left over"));
        }
    }

    void nothingGivesAwayHowOftenTheRowRepeats() {
        const Printed printed(Handout{Rules::twoWays(), 2026}.pdf());
        for (const char* clue : {"partner", "round", "13 × 10", "13 coins of 10"}) {
            QVERIFY2(!printed.questions.contains(clue), clue);
        }
    }

    void whatCannotBePrintedIsNamed() {
        const PositionSet set{
            "Café", Rules::classic(), Task::Call, {{{4, 11}, "Why?", "\U0010FFFD"}}};
        QCOMPARE(Handout{.set = set}.unprintable(), (QStringList{"\U0010FFFD (U+10FFFD)"}));
    }

    void thePaperFollowsTheLocale() {
        const auto paperFor = [](const char* language, const char* paper) {
            qunsetenv("LC_ALL");
            qputenv("LANG", language);
            qputenv("LC_PAPER", paper);
            return WorksheetDialog(Rules::classic(), std::nullopt, nullptr).worksheet().paper;
        };
        QCOMPARE(paperFor("en_US.UTF-8", "de_DE.UTF-8"), QPageSize::A4);
        QCOMPARE(paperFor("en_US.UTF-8", ""), QPageSize::Letter);
        QCOMPARE(paperFor("zh_CN.UTF-8", "fr_CA.UTF-8"), QPageSize::Letter);
        QCOMPARE(paperFor("C.UTF-8", ""), QPageSize::A4);
    }

    void theKeyDoesNotRepeatAWrongWinner() {
        const PositionSet set{
            "Monday", Rules::classic(), Task::Call, {{{5, 16}, "Who wins?", "Alice"}}};
        QVERIFY(
            Printed(Handout{.set = set}.pdf())
                .key.contains(
                    "Who wins? Bob The set gives the answer Alice, but under these rules Bob wins."));
    }
};

TEST_AREA(WorksheetTest)
#include "worksheet_test.moc"
