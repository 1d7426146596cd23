#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

using namespace coin;

namespace {

template <typename Widget>
QList<Widget*> onShow(const QWidget& window) {
    QList<Widget*> found = window.findChildren<Widget*>();
    found.removeIf(
        [&](const Widget* each) { return !each->isVisible() || each->window() != &window; });
    std::ranges::stable_sort(found, {}, [&](const Widget* each) {
        const QPoint place = each->mapTo(&window, each->rect().center());
        return std::pair(place.y() / 30, place.x());
    });
    return found;
}

/// The lowest button with these words.
void clickLast(const QWidget& window, const QString& words) {
    QList<QAbstractButton*> buttons = onShow<QAbstractButton>(window);
    buttons.removeIf(
        [&](const QAbstractButton* each) { return each->text().remove(u'&') != words; });
    QVERIFY2(!buttons.isEmpty(), qPrintable(words));
    hands::click(buttons.last(), QPoint(8, buttons.last()->height() / 2));
}

/// There is a value for every field on show, in reading order, so a new field cannot be left out.
void fillIn(const QWidget& window, const QStringList& values,
            const std::function<void()>& useTheRest) {
    settleLayouts();
    const QList<QLineEdit*> fields = onShow<QLineEdit>(window);
    QCOMPARE(fields.size(), values.size());
    for (qsizetype index = 0; index < fields.size(); ++index) {
        hands::retype(fields[index], values[index]);
        QCOMPARE(fields[index]->text(), values[index]);
    }
    useTheRest();
    QStringList kept;
    std::ranges::transform(fields, std::back_inserter(kept), &QLineEdit::text);
    QCOMPARE(kept, values);
}

} // namespace

/// A tour of every field: it takes several characters, keeps them while the page's other controls
/// are used, and its value is then used.
class FieldsTest : public QObject {
    Q_OBJECT

private slots:
    void newGame() {
        Desk desk;
        desk.click("New game");
        desk.click("Your own");
        desk.click("Choose");
        fillIn(desk.window, {"25", "10", "140", "123", "456"}, [&] {
            for (const char* other : {"Loses", "Easy", "A friend", "Bob"}) {
                clickLast(desk.window, other);
            }
        });
        desk.click("Start");
        QCOMPARE(desk.activity().game(),
                 (Game{Match(Rules::make({25, 10}, 140, Ending::LastMoveLoses).value(), {123, 456},
                             Player::Bob),
                       {}}));
    }

    void theTable() {
        Desk desk(friends({10, 40}, Rules::twoWays()));
        const auto meddle = [&] {
            desk.click("Prediction");
            desk.click("Hint");
        };
        fillIn(desk.window, {"123", "456"}, meddle);
        QCOMPARE(desk.piles(), (Coins{123, 456}));
    }

    void renaming() {
        Desk desk;
        desk.chooseForPlayer("Alice", "Choose the player…");
        desk.click("Rename");
        fillIn(desk.window, {"Mia"}, [] {});
        desk.click("Save the name");
        desk.click("Back");
        SHOWS(desk, "Mia will win");
    }

    void theClassPageAndItsDemonstration() {
        Desk desk;
        desk.click("Class");
        desk.click("Other piles…");
        desk.click("Your own");
        fillIn(desk.window, {"25", "10", "140", "123", "456"}, [&] { desk.click("Wins"); });
        desk.click("Start");
        QCOMPARE(desk.piles(), (Coins{123, 456}));
        desk.click("What if…");
        fillIn(desk.window, {"25", "100", "425", "17", "68"}, [&] {
            desk.click("Loses");
            desk.click("Bob");
        });
        desk.click("Start");
        QCOMPARE(desk.activity().match(),
                 Match(Rules::make({25, 100}, 425, Ending::LastMoveLoses).value(), {17, 68},
                       Player::Bob));
    }

    void theLessons() {
        Desk desk;
        desk.click("Class");
        desk.click("Start From loop to formula");
        desk.click("Step 3: Large piles");
        fillIn(desk.window, {"123", "456"}, [&] { desk.click("Next"); });
        SHOWS(desk, "114 times, once for each turn.");

        desk.click("Step 6: Find the bug");
        fillIn(desk.window, {"11", "48"}, [&] {
            desk.click("Java");
            desk.click("Copy");
        });
        SHOWS(desk, "11 and 48 break it. Where is the bug?");
    }

    void aPupilsName() {
        const Scratch scratch;
        Desk desk;
        desk.window.files().open(scratch.file(
            "a.coinset", R"({"title": "7B", "opens": "puzzles", "positions": [[2, 7]]})"));
        fillIn(desk.window, {"Mia Li"}, [&] { desk.press(Qt::Key_Tab); });
        desk.click("Add and play");
        desk.click("All puzzles");
        desk.click("Copy results");
        QCOMPARE(QApplication::clipboard()->text(), "Mia Li\t7B\tnot tried");
    }

    void theEditor() {
        Desk desk;
        Desk::inDialog([&] { desk.choose("My positions…"); },
                       [](QWidget& editor) {
                           clickLast(editor, "Your own");
                           fillIn(editor, {"Monday", "25", "10", "140"},
                                  [&] { clickLast(editor, "Add the table's piles"); });
                           clickLast(editor, "Show the class");
                       });
        QCOMPARE(desk.activity().rules(), Rules::make({25, 10}, 140).value());
        QVERIFY(desk.mentions("Monday"));
    }

    void theWorksheet() {
        Desk desk;
        const QStringList offered = Desk::withFiles(
            [&] {
                Desk::inDialog([&] { desk.choose("Worksheet…"); },
                               [](QWidget& dialog) {
                                   clickLast(dialog, "Your own");
                                   fillIn(dialog, {"25", "10", "140", "12", "2468"}, [&] {
                                       clickLast(dialog, "Start with a worked example");
                                   });
                                   clickLast(dialog, "Save");
                               });
            },
            {});
        QCOMPARE(QFileInfo(offered.value(0)).fileName(), "worksheet-2468.pdf");
    }
};

TEST_AREA(FieldsTest)
#include "fields_test.moc"
