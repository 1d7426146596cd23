#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/eventually.h"
#include "tests/support/hands.h"
#include "tests/support/scratch.h"
#include "ui/model/text/language.h"
#include "ui/view/controls/stepper.h"
#include "ui/view/teacher/set_editor.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableWidget>
#include <QTimer>
#include <QToolButton>

using namespace coin;

namespace {

/// An open editor, worked by clicks and keys. The table has 10 and 40 in Two ways.
struct Teacher {
    explicit Teacher(const Scratch& home)
        : workbench(home.filePath("data/draft.json")),
          editor(workbench, Match(Rules::twoWays(), {10, 40}), nullptr) {
        workbench.catchUp();
        editor.show();
        std::ignore = QTest::qWaitForWindowActive(&editor);
    }

    [[nodiscard]] QPushButton& button(const QString& name) const {
        for (QPushButton* each : editor.findChildren<QPushButton*>()) {
            if (each->text().remove(u'&') == name) {
                return *each;
            }
        }
        throw std::runtime_error("No button is called " + name.toStdString());
    }
    void click(const QString& name) const { hands::click(&button(name)); }
    void paste(const QString& text) const {
        QApplication::clipboard()->setText(text);
        click("Paste rows");
    }
    static void type(const QString& keys) { hands::type(*QApplication::activeWindow(), keys); }
    [[nodiscard]] QTableWidget& table() const { return *editor.findChild<QTableWidget*>(); }
    [[nodiscard]] QString remark(int row) const {
        return table().item(row, table().columnCount() - 1)->text();
    }
    [[nodiscard]] bool says(const QString& words) const {
        return std::ranges::any_of(editor.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->text().contains(words);
        });
    }
    [[nodiscard]] bool holds(const std::vector<Position>& positions) const {
        return workbench.findings().set.positions == positions;
    }
    /// Whether replacing the draft asked first.
    bool replace(const PositionSet& set, QMessageBox::StandardButton answer) {
        bool asked = false;
        QTimer timer;
        timer.callOnTimeout([&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                asked = true;
                box->button(answer)->click();
            }
        });
        timer.start();
        editor.edit(set);
        return asked;
    }

    Workbench workbench;
    SetEditor editor;
};

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setLanguage({}); }

    void badRowsAreFlaggedAndTheRestStay() {
        const Scratch home;
        const Teacher teacher(home);
        teacher.paste("75s\t10s\n5\t16\n2.5\t3\n4\t\n1.000\t2\nten\t3\n7\t30\tWhy?");
        QVERIFY(teacher.holds({{{5, 16}}, {{7, 30}, "Why?"}}));
        for (int row = 0;
             const char* cause : {"fraction", "missing", "ambiguous", "not a number"}) {
            QVERIFY2(teacher.remark(++row).contains(cause), cause);
        }
        QVERIFY(teacher.says("4 flagged row") && teacher.says("75s, 10s"));
        teacher.paste(QString("1\t9\n").repeated(199));
        QCOMPARE(teacher.workbench.findings().set.positions.size(), 200U);
        QVERIFY(teacher.remark(204).contains("at most 200"));
    }

    void aSetIsTypedByKeyboardAlone() {
        const Scratch home;
        const Teacher teacher(home);
        QVERIFY(!teacher.button("Print…").isEnabled());
        Teacher::type("12\t18\tWhy?\t\t6\t9\r");
        QVERIFY(teacher.holds({{{12, 18}, "Why?"}, {{6, 9}}}));
        Teacher::type("77\x1b");
        QVERIFY(teacher.editor.isVisible() && teacher.holds({{{12, 18}, "Why?"}, {{6, 9}}}));
        Teacher::type("\t");
        QCOMPARE(QApplication::focusWidget(), &teacher.button("Add the table's piles"));
    }

    void cellsPastedIntoAnOpenCellFillTheTableFromThere() {
        const Scratch home;
        const Teacher teacher(home);
        teacher.paste("3\t9\n4\t11");
        teacher.table().setCurrentCell(0, 1);
        teacher.table().setFocus();
        Teacher::type("1");
        QApplication::clipboard()->setText("16\tWhy?\n30\tWho?\n");
        hands::press(*QApplication::activeWindow(), Qt::CTRL | Qt::Key_V);
        Teacher::type("\r");
        QVERIFY(teacher.holds({{{3, 16}, "Why?"}, {{4, 30}, "Who?"}}));
    }

    void rowsThatArePastedTwiceReplaceNothing() {
        const Scratch home;
        const Teacher teacher(home);
        QApplication::clipboard()->setText("5\t16\n7\t30\n");
        hands::press(*QApplication::activeWindow(), Qt::CTRL | Qt::Key_V);
        hands::press(*QApplication::activeWindow(), Qt::CTRL | Qt::Key_V);
        QVERIFY(teacher.holds({{{5, 16}}, {{7, 30}}, {{5, 16}}, {{7, 30}}}));
    }

    void aSelectionIsCopiedRemovedAndBroughtBack() {
        const Scratch home;
        const Teacher teacher(home);
        Teacher::type("5\t16\t=Why?\tSo.\r2\t7\r");
        const auto press = [](const QKeySequence& keys) {
            hands::press(*QApplication::activeWindow(), keys[0]);
        };
        press(QKeySequence::SelectAll);
        press(QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text(), "5\t16\t'=Why?\tSo.\n2\t7\t\t\n");
        press(QKeySequence::Delete);
        QVERIFY(teacher.holds({}));
        press(QKeySequence::Undo);
        QVERIFY(teacher.holds({{{5, 16}, "=Why?", "So."}, {{2, 7}}}));
        teacher.click("Redo");
        teacher.click("Paste rows");
        QVERIFY(teacher.holds({{{5, 16}, "=Why?", "So."}, {{2, 7}}}));
    }

    void cuttingACellMovesJustThatCell() {
        const Scratch home;
        const Teacher teacher(home);
        Teacher::type("5\t16\t2 \"rounds\", or 3\tSo.\r2\t7\r");
        teacher.table().setCurrentCell(0, 2);
        hands::press(*QApplication::activeWindow(), Qt::CTRL | Qt::Key_X);
        QVERIFY(teacher.holds({{{5, 16}, "", "So."}, {{2, 7}}}));
        teacher.table().setCurrentCell(1, 2);
        hands::press(*QApplication::activeWindow(), Qt::CTRL | Qt::Key_V);
        QVERIFY(teacher.holds({{{5, 16}, "", "So."}, {{2, 7}, "2 \"rounds\", or 3"}}));
    }

    void aCopiedQuestionThatStartsWithANumberIsPastedBack() {
        const Scratch home;
        const Teacher teacher(home);
        Teacher::type("5\t16\t115 is the target.\r");
        teacher.table().selectRow(0);
        hands::press(*QApplication::activeWindow(), Qt::CTRL | Qt::Key_X);
        QVERIFY(teacher.holds({}));
        teacher.click("Paste rows");
        QVERIFY(teacher.holds({{{5, 16}, "115 is the target."}}));
    }

    void theTeacherSaysWhatEachColumnHolds() {
        const Scratch home;
        const Teacher teacher(home);
        const auto paste = [&] { teacher.paste("Pile of 10,Pile of 75,Key,Ask\n16,5,So.,Why?"); };
        Desk::inDialog(paste, [](QWidget& dialog) { hands::press(dialog, Qt::Key_Escape); });
        QVERIFY(teacher.holds({}));
        Desk::inDialog(paste, [](QWidget& dialog) {
            QCOMPARE(dialog.windowTitle(), "What does each column hold?");
            const auto* preview = dialog.findChild<QTableWidget*>();
            QCOMPARE(preview->item(1, 0)->text(), "16");
            QCOMPARE(preview->horizontalHeaderItem(0)->text(), "Coins of 75");
            const QList<QComboBox*> lists = dialog.findChildren<QComboBox*>();
            lists[0]->setCurrentText("Column 2: Pile of 75");
            hands::press(dialog, Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            lists[1]->setCurrentText("Column 1: Pile of 10");
            lists[2]->setCurrentText("Column 4: Ask");
            lists[3]->setCurrentText("Column 3: Key");
            QCOMPARE(preview->horizontalHeaderItem(0)->text(), "Coins of 10");
            hands::press(dialog, Qt::Key_Return);
        });
        QVERIFY(teacher.holds({{{5, 16}, "Why?", "So."}}));
    }

    void enterIsEnoughForOrdinaryRows() {
        const std::vector<std::pair<QString, Position>> cases{
            {"Pile P\tPile Q\tPrompt\tModel answer\n5\t16\tWhy?\tSo.", {{5, 16}, "Why?", "So."}},
            {"Monday\n\nWeek 3\n5, 16", {{5, 16}}},
            {"Monday\n75\t10\n5\t16", {{5, 16}}},
            {"5,16,How many more 10s?,4", {{5, 16}, "How many more 10s?", "4"}},
            {"5 16 Why is 115 the target?", {{5, 16}, "Why is 115 the target?"}}};
        for (const auto& each : cases) {
            const Scratch home;
            const Teacher teacher(home);
            Desk::inDialog([&] { teacher.paste(each.first); },
                           [](QWidget& dialog) { hands::press(dialog, Qt::Key_Return); });
            QCOMPARE(teacher.workbench.draft().rows.size(), 1U);
            QVERIFY2(teacher.holds({each.second}), qPrintable(each.first));
        }
    }

    void aMistypedFirstRowIsFlaggedAndNotSkipped() {
        const Scratch home;
        const Teacher teacher(home);
        Desk::inDialog([&] { teacher.paste("5O,16\n2,7"); },
                       [](QWidget& dialog) { hands::press(dialog, Qt::Key_Return); });
        QCOMPARE(teacher.remark(0),
                 "Line 1: “5O” is not a number. Use a whole number from 0 to 10,000.");
        QVERIFY(teacher.holds({{{2, 7}}}));
    }

    void theNoteOnTheColumnsComesFirst() {
        const Scratch home;
        const Teacher teacher(home);
        teacher.paste("One\nTwo\nThree\nFour\nFive\nNo.,x,y,Pupil\n1,5,16,Mia");
        QCOMPARE(
            teacher.workbench.notice(),
            "Line 6 is the heading. Columns taken: x, y. Columns left out: No, Pupil. Added 1 row. Skipped line 1, “One”. Skipped line 2, “Two”. Skipped line 3, “Three”. Skipped line 4, “Four”. Skipped 1 more line.");
    }

    void aRowShowsItsWinnerAsItIsTyped() {
        const Scratch home;
        const Teacher teacher(home);
        Teacher::type("2\t7");
        QCOMPARE(teacher.table().item(0, 4)->text(), "Alice wins");
        Teacher::type("0");
        QCOMPARE(teacher.table().item(0, 4)->text(), "Bob wins");
    }

    void escapeLeavesAFlaggedRowFlagged() {
        const Scratch home;
        const Teacher teacher(home);
        teacher.paste("x,y\n1,200,40");
        teacher.table().setCurrentCell(0, 0);
        teacher.table().setFocus();
        Teacher::type("7\x1b");
        QCOMPARE(teacher.table().item(0, 0)->text(), "1");
        QVERIFY(teacher.holds({}));
    }

    void aDroppedFileIsPassedOn() {
        const Scratch home;
        const Teacher teacher(home);
        const QSignalSpy dropped(&teacher.editor, &SetEditor::fileDropped);
        hands::drop(teacher.table(), home.filePath("rows.csv"));
        EVENTUALLY(dropped.size() == 1);
        QCOMPARE(dropped[0][0].toString(), home.filePath("rows.csv"));
    }

    void aSetIsMadeByMouseAlone() {
        const Scratch home;
        const Teacher teacher(home);
        teacher.click("Add the table's piles");
        teacher.click("Add the table's piles");
        QCOMPARE(teacher.workbench.findings().set.rules, Rules::classic());
        const QTableWidget& table = teacher.table();
        const QPoint cell = table.visualItemRect(table.item(1, 0)).center();
        hands::click(table.viewport(), cell);
        hands::doubleClick(table.viewport(), cell);
        const auto steps = table.viewport()->findChildren<QToolButton*>();
        QCOMPARE(steps.size(), 2);
        hands::click(steps[0]);
        teacher.click("Move up");
        QVERIFY(teacher.holds({{{11, 40}}, {{10, 40}}}));
        teacher.click("Remove");
        QVERIFY(teacher.holds({{{10, 40}}}));

        const QSignalSpy used(&teacher.editor, &SetEditor::useRequested);
        for (const auto& [name, use] : {std::pair("Show the class", Use::Show),
                                        {"Play as puzzles", Use::Puzzles},
                                        {"Print…", Use::Print}}) {
            teacher.click(name);
            QCOMPARE(used.last()[0].value<Use>(), use);
        }
        using Signal = void (SetEditor::*)();
        for (const auto& [name, signal] : std::vector<std::pair<QString, Signal>>{
                 {"Save…", &SetEditor::saveRequested},
                 {"Save for pupils…", &SetEditor::saveForPupilsRequested},
                 {"Open…", &SetEditor::openRequested}}) {
            const QSignalSpy sent(&teacher.editor, signal);
            teacher.click(name);
            QCOMPARE(sent.size(), 1);
        }
    }

    void badRulesAndHopelessPuzzlesAreNamed() {
        const Scratch home;
        Teacher teacher(home);
        teacher.editor.edit({"Monday", Rules::classic(), Task::Tip, {{{2, 7}}}});
        QVERIFY(teacher.remark(0).endsWith("Alice wins already, so there is nothing to add."));
        QVERIFY(teacher.holds({{{2, 7}}}));
        teacher.click("Your own");
        hands::retype(teacher.editor.findChild<Stepper*>(), "20");
        QVERIFY(teacher.says("cannot make 115") && teacher.holds({}) &&
                !teacher.button("Save…").isEnabled());
    }

    void unsavedWorkSurvivesAndIsNeverReplacedUnasked() {
        const Scratch home;
        const PositionSet other{"Other", Rules::fourWays(), Task::Tip, {{{1, 2}, "<b>?"}}};
        {
            const Teacher first(home);
            Teacher::type("5\t16\t\t\tfive");
            // With the cell still open, as a kill would find it.
            EVENTUALLY(QFile::exists(home.filePath("data/draft.json")) &&
                       Files::read(home.filePath("data/draft.json")).contains("five"));
        }
        {
            Teacher second(home);
            QVERIFY(second.holds({{{5, 16}}}) && second.remark(1).contains("five"));
            second.workbench.markSaved();
            QVERIFY(second.replace(other, QMessageBox::Cancel) && second.holds({{{5, 16}}}));
            QVERIFY(second.replace(other, QMessageBox::Discard));
            second.click("Add the table's piles");
            QVERIFY(second.says("other rules"));
            second.click("Remove");
            second.workbench.markSaved();
        }
        Teacher third(home);
        QCOMPARE(third.workbench.findings().set, other);
        QVERIFY(!third.replace({}, QMessageBox::Cancel) && third.holds({}));
    }

    void aDraftThatCannotBeReadOrWrittenIsReported() {
        const Scratch home;
        QVERIFY(QDir(home.path()).mkdir("data"));
        const QString path = home.file("data/draft.json", "{\"ro");
        QVERIFY(Teacher(home).says("draft.json.damaged"));
        QCOMPARE(Files::read(path + ".damaged"), "{\"ro");

        const Scratch blocked;
        std::ignore = blocked.file("data", "");
        const Teacher teacher(blocked);
        teacher.click("Add the table's piles");
        EVENTUALLY(teacher.says("Cannot write"));
    }

    void enterGoesOnToTheNextRowAndADoubleClickRemovesOne() {
        const Scratch home;
        const Teacher teacher(home);
        Teacher::type("5\t16\tWhy?\r7\t30\r");
        QVERIFY(teacher.holds({{{5, 16}, "Why?"}, {{7, 30}}}));
        teacher.table().selectRow(0);
        hands::doubleClick(&teacher.button("Remove"));
        QVERIFY(teacher.holds({{{7, 30}}}));
    }

    void aPileIsSteppedAsItIsRead() {
        const Scratch home;
        const Teacher teacher(home);
        Teacher::type("1,000");
        hands::click(teacher.table().viewport()->findChild<QToolButton*>());
        QCOMPARE(teacher.table().item(0, 0)->text(), "1001");
        Teacher::type("x");
        hands::click(teacher.table().viewport()->findChild<QToolButton*>());
        QCOMPARE(teacher.table().item(0, 0)->text(), "1001x");
    }

    void dropDownsSayTheirValue() {
        const Scratch home;
        Teacher teacher(home);
        teacher.editor.edit(
            {{}, Rules::make({1, 2}, 3, Ending::LastMoveLoses).value(), Task::Win, {}});
        QStringList said;
        for (QComboBox* box : teacher.editor.findChildren<QComboBox*>()) {
            said << QAccessible::queryAccessibleInterface(box)->text(QAccessible::Description);
        }
        QCOMPARE(said, (QStringList{"Beat the perfect computer"}));
    }

    void tabSaysWhichCellIsNext() {
        const Scratch home;
        const Teacher teacher(home);
        Teacher::type("5\t16\t\t\t");
        QCOMPARE(teacher.editor.findChild<QWidget*>("announcer")->accessibleName(), "Row 2, 75s.");
    }

    void theEditorFitsASmallScreenAndNamesItsControls() {
        const Scratch home;
        const Teacher teacher(home);
        const QSize least = teacher.editor.minimumSizeHint();
        QVERIFY(least.width() <= 620 && least.height() <= 460);
        int controls = 0;
        for (QWidget* widget : teacher.editor.findChildren<QWidget*>()) {
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                widget->focusProxy() == nullptr) {
                ++controls;
                const QAccessibleInterface* access = QAccessible::queryAccessibleInterface(widget);
                QVERIFY2(!access->text(QAccessible::Name).isEmpty() ||
                             !access->relations(QAccessible::Label).isEmpty(),
                         widget->metaObject()->className());
            }
        }
        QVERIFY(controls >= 20);
    }
};

TEST_AREA(EditorTest)
#include "editor_test.moc"
