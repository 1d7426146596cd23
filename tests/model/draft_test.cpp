#include "tests/support/area.h"
#include "tests/support/eventually.h"
#include "tests/support/scratch.h"
#include "ui/model/sets/document.h"
#include "ui/model/sets/workbench.h"
#include "ui/model/text/language.h"

#include <QTest>

using namespace coin;

namespace {

/// The draft of one window.
struct Window : Workbench {
    explicit Window(const Scratch& home) : Workbench(home.filePath("positions.json")) { catchUp(); }
    [[nodiscard]] std::vector<Position> positions() const { return findings().set.positions; }
};

using Positions = std::vector<Position>;

} // namespace

class DraftTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setLanguage("en"); }

    void anEarlierDraftOpensWhole() {
        const Scratch home;
        std::ignore = home.file("positions.json", fixture("positions-1.json"));
        QCOMPARE(Window(home).draft(), (SetDraft{"Monday",
                                                 RulesChoice::of(Rules::twoWays()),
                                                 Task::Win,
                                                 {{"10", "40", "Why?"}, {"ten"}},
                                                 true}));
    }

    void everyChangeIsOneStepToUndoAndRedo() {
        const Scratch home;
        Window window(home);
        const std::vector<std::function<void()>> changes{
            [&] { window.paste("5\t16\n2\t7"); },
            [&] {
                window.setCell(0, 2, "W");
                window.setCell(0, 2, "Why?");
            },
            [&] {
                window.setTitle("M");
                window.setTitle("Monday");
            },
            [&] { window.setTask(Task::Tip); },
            [&] { window.setRules(RulesChoice::of(Rules::twoWays())); },
            [&] { window.swapRows(0, 1); },
            [&] {
                window.clearCells({{0, 0}, {1, 1}});
            },
            [&] {
                window.removeRows({0, 1});
            },
            [&] { window.replace(PositionSet{}); }};
        QList<SetDraft> drafts{window.draft()};
        for (const auto& change : changes) {
            change();
            drafts << window.draft();
        }
        for (qsizetype step = drafts.size() - 2; step >= 0; --step) {
            window.undo();
            QCOMPARE(window.draft(), drafts[step]);
        }
        QVERIFY(!window.canUndo());
        for (const SetDraft& draft : drafts.sliced(1)) {
            window.redo();
            QCOMPARE(window.draft(), draft);
        }
    }

    void onlyAnAnswerToWhoWinsIsDisputed() {
        const Scratch home;
        Window window(home);
        window.paste("4\t11\t\tAlice\n4\t11\tWho wins if Bob starts?\tAlice");
        QCOMPARE(window.findings().rows[0].remark,
                 "Your answer is Alice, but Bob wins under these rules.");
        QCOMPARE(window.findings().rows[1].remark, QString());
        QCOMPARE(window.positions(),
                 (Positions{{{4, 11}}, {{4, 11}, "Who wins if Bob starts?", "Alice"}}));

        window.paste("5, 16, Who wins?, Alice\n5, 16, 谁会赢？, A\n5, 16, Who loses?, Alice");
        QCOMPARE(window.findings().rows[2].remark,
                 "Your answer is Alice, but Bob wins under these rules.");
        QVERIFY(window.findings().rows[3].disputed);
        QVERIFY(!window.findings().rows[4].disputed);
    }

    void onlyAPlainQuestionAsksWhoWins() {
        for (const char* plain :
             {"", "Winner", "who wins", "Who wins\u00A0?", "谁赢\u3000？", "谁将获胜",
              "If Alice starts, which player will win here with best play?"}) {
            QVERIFY2(asksWhoWins(plain), plain);
        }
        for (const char* own : {"Who", "Who wins if Bob starts?", "Who wins, and why?",
                                "If Alice starts", "谁赢得多？"}) {
            QVERIFY2(!asksWhoWins(own), own);
        }
    }

    void theLastChoiceOfRulesOutlastsOtherSetsAndTheProgram() {
        const Scratch home;
        QCOMPARE(Window(home).draft().lastChoice, Rules::classic());
        Window(home).setRules(RulesChoice::of(Rules::twoWays()));
        Window(home).replace(PositionSet{{}, Rules::fourWays(), Task::Call, {{{1, 4}}}});
        QCOMPARE(Window(home).draft().lastChoice, Rules::twoWays());
    }

    void aLockThatWasLeftBehindStopsNothing() {
        const Scratch home;
        std::ignore = home.file("positions.json.lock", "");
        Window(home).paste("5\t16");
        QCOMPARE(Window(home).positions(), (Positions{{{5, 16}}}));
    }

    void aWindowTakesUpWhatAnotherWrote() {
        const Scratch home;
        Window one(home);
        Window(home).paste("5\t16");
        one.catchUp();
        QCOMPARE(one.positions(), (Positions{{{5, 16}}}));
    }

    void twoWindowsThatWriteAtOnceKeepBothTheirRows() {
        const Scratch home;
        Window one(home);
        Window(home).paste("5\t16");
        one.paste("7\t30");
        const Positions both{{{7, 30}}, {{5, 16}}};
        EVENTUALLY(Window(home).positions() == both);
        QCOMPARE(
            one.notice(),
            "Another window changed these positions at the same time. Its rows are added at the end.");
    }

    void rowsThatCannotBeStoredAreNotGivenUp() {
        const Scratch home;
        Workbench blocked(home.file("file", "") + "/positions.json");
        blocked.paste("5\t16");
        EVENTUALLY(blocked.notice().startsWith("Cannot write"));
        blocked.catchUp();
        QCOMPARE(blocked.findings().set.positions, (Positions{{{5, 16}}}));
    }

    void pastedCellsFillTheTableFromTheirPlace() {
        const Scratch home;
        Window window(home);
        window.paste("5\n2\n4\n", {{0, 0}});
        window.paste("16\r\n7\r\n11\r\n", {{0, 1}});
        window.paste("- Why?\n\n\"4 and 11,\nor not?\"\t'=So\n", {{0, 2}});
        QCOMPARE(window.positions(),
                 (Positions{{{5, 16}, "- Why?"}, {{2, 7}}, {{4, 11}, "4 and 11, or not?", "=So"}}));

        window.paste("1,200\t30\t\t\n\t\n8\t40\n", {{0, 0}});
        QCOMPARE(window.positions(),
                 (Positions{{{1200, 30}}, {{8, 40}, "4 and 11, or not?", "=So"}}));
        window.paste("10s\t75s\n30\t6\n", {{3, 0}});
        QCOMPARE(window.positions().back(), (Position{{6, 30}}));

        const SetDraft before = window.draft();
        window.paste("a\tb\tc", {{0, 2}});
        QCOMPARE(window.notice(), "Those cells do not fit here. Paste them further to the left.");
        window.paste(QString("a\n").repeated(401), {{0, 2}});
        QCOMPARE(window.notice(),
                 "That would make more than 400 rows, and a set holds at most 200 positions.");
        QCOMPARE(window.draft(), before);
    }

    void aColumnOfQuestionsMendsNoFlaggedPile() {
        const Scratch home;
        Window window(home);
        window.paste("1,000\n5,16");
        window.paste("Why?\nWho?", {{0, 2}});
        QCOMPARE(window.positions(), (Positions{{{5, 16}, "Who?"}}));
    }

    void aMarkStaysUntilItsRowIsEdited() {
        const Scratch home;
        Window(home).paste("x,y\n1,200,40");
        Window window(home);
        QCOMPARE(
            window.findings().rows[0].remark,
            "Line 2: A number stands in the place of the question, and it may be a pile. Check the piles, and correct the row.");
        window.setCell(0, 2, "");
        QCOMPARE(window.positions(), (Positions{{{1, 200}}}));
    }

    void aFileOfRowsBecomesADraftAndNamesWhatItSkipped() {
        const Scratch home;
        Window window(home);
        window.replace(std::get<RowsFile>(
            loadDocument(home.file("7B.csv", "Monday\nx;y\n5;16;Why?;So.\n2;7;;Alice"))));
        QCOMPARE(window.findings().set,
                 (PositionSet{
                     "7B", Rules::classic(), Task::Call, {{{5, 16}, "Why?", "So."}, {{2, 7}}}}));
        QCOMPARE(
            window.notice(),
            "Line 2 is the heading. Columns taken: x, y. Added 2 rows. Skipped line 1, “Monday”.");
    }

    void aDraftTooLargeToReadIsNeverWritten() {
        const Scratch home;
        {
            Window window(home);
            window.paste("5\t16");
            window.setCell(1, 2, QString(1'500'000, u'题'));
            QCOMPARE(window.notice(), "That is too much text for a set, so nothing has changed.");
        }
        QCOMPARE(Window(home).positions(), (Positions{{{5, 16}}}));
    }

    void aNewerDraftIsLeftAlone() {
        const Scratch home;
        const QByteArray newer = R"({"format": "coin-game-set-draft", "version": 2})";
        const QString path = home.file("positions.json", newer);
        QCOMPARE(
            Window(home).notice(),
            "Your positions are from a newer Coin Game, so this is a new set. The newer file is kept as positions.json.");
        Window(home).paste("5\t16");
        QCOMPARE(Files::read(path), newer);
        QCOMPARE(Window(home).positions(), (Positions{{{5, 16}}}));
    }

    void aDraftThatCannotBeReadJustNowIsLeftAlone() {
        const Scratch home;
        QVERIFY(QDir(home.path()).mkdir("positions.json"));
        Window(home).paste("5\t16");
        QCOMPARE(QDir(home.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"positions.json"});
    }

    void aRowThatCouldNotBeStoredIsStoredAtTheEnd() {
        const Scratch home;
        const QString blocker = home.file("data", "");
        Workbench window(blocker + "/positions.json");
        window.paste("5\t16");
        QVERIFY(!window.finish());
        QVERIFY(QFile::remove(blocker));
        QVERIFY(window.finish());
        QVERIFY(Files::read(blocker + "/positions.json").contains(R"("5","16")"));
    }

    void aDraftWhoseFileIsDeletedIsStoredAgainAtTheEnd() {
        const Scratch home;
        Window window(home);
        window.paste("5\t16");
        QVERIFY(window.finish());
        QVERIFY(QFile::remove(home.filePath("positions.json")));
        QVERIFY(window.finish());
        QCOMPARE(Window(home).positions(), (Positions{{{5, 16}}}));
    }

    void aWorksheetsRulesLeaveUndoAndRedoAlone() {
        const Scratch home;
        Window window(home);
        window.paste("5\t16");
        window.undo();
        window.chooseRules(Rules::fourWays());
        QVERIFY(!window.canUndo());
        window.redo();
        QCOMPARE(window.findings().set,
                 (PositionSet{{}, Rules::classic(), Task::Call, {{{5, 16}}}}));
        QCOMPARE(window.draft().lastChoice, Rules::fourWays());
    }
};

TEST_AREA(DraftTest)
#include "draft_test.moc"
