#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "ui/model/files/game_file.h"
#include "ui/model/sets/document.h"
#include "ui/view/window/blank_screen.h"

#include <QMenuBar>
#include <QTextBrowser>

using namespace coin;

namespace {

using Choose = std::function<void()>;
/// Prepares a table on which two friends have 5 and 22, chooses the command, and checks the result.
using Check = std::function<void(Desk&, const Choose&)>;

// NOLINTNEXTLINE(misc-no-recursion)
QStringList commandsIn(const QWidget& menu) {
    QStringList all;
    for (const QAction* action : menu.actions()) {
        if (action->menu() != nullptr && !action->menu()->isEmpty()) {
            all << commandsIn(*action->menu());
        } else if (!action->isSeparator() && action->isVisible()) {
            all << action->text().remove(u'&').section(u'\t', 0, 0);
        }
    }
    return all;
}

Check leadsTo(const QString& text, const QList<QKeyCombination>& keysBefore = {}) {
    return [=](Desk& desk, const Choose& choose) {
        for (const QKeyCombination keys : keysBefore) {
            desk.press(keys.key(), keys.keyboardModifiers());
        }
        QVERIFY(!desk.shows(text));
        choose();
        SHOWS(desk, text);
    };
}

Check opensDialog(const QString& title) {
    return [=](Desk& /*desk*/, const Choose& choose) {
        Desk::inDialog(choose, [&](QWidget& dialog) {
            QCOMPARE(dialog.windowTitle().remove("[*]"), title);
            dialog.close();
        });
    };
}

Check opensHelp(const QString& heading) {
    return [=](Desk& desk, const Choose& choose) {
        choose();
        QCOMPARE(desk.shown<QTextBrowser>()->toPlainText().section(u'\n', 0, 0), heading);
    };
}

template <typename Value>
Check sets(Value Preferences::*field, const Value& from, const Value& to) {
    return [=](Desk& desk, const Choose& choose) {
        desk.settings.set(field, from);
        choose();
        QCOMPARE(desk.settings.preferences().*field, to);
    };
}

void opensAGame(Desk& desk, const Choose& choose) {
    const Scratch scratch;
    Desk::withFiles(choose, {scratch.file("a.coingame", R"({"piles": [7, 30]})")});
    QCOMPARE(desk.piles(), (Coins{7, 30}));
}

void savesTheGame(Desk& desk, const Choose& choose) {
    const Scratch scratch;
    Desk::withFiles(choose, {scratch.filePath("a")});
    EVENTUALLY(desk.shows("Saved “a.coingame”."));
    QCOMPARE(std::get<Game>(loadDocument(scratch.filePath("a.coingame"))), friends({5, 22}));
}

void bringsAGameBack(Desk& desk, const Choose& /*choose*/) {
    desk.press(Qt::Key_Space);
    desk.play(friends({7, 30}));
    desk.choose("Recent games/Alice against Bob: 5 coins of 75");
    QCOMPARE(desk.piles(), (Coins{4, 18}));
}

/// `answer` is the button that agrees.
auto clearsTheScore(const QString& answer) {
    return [answer](Desk& desk, const Choose& choose) {
        desk.playOut();
        Desk::withFiles(choose, {}, answer);
        QCOMPARE(desk.activity().prompt().score, PerPlayer<Count>{});
    };
}

void quits(Desk& desk, const Choose& choose) {
    choose();
    QVERIFY(!desk.window.isVisible());
}

void pauses(Desk& desk, const Choose& choose) {
    desk.play(
        {Match(Rules::classic(), {9'000, 9'000}), {{{}, Level::Perfect}, {{}, Level::Perfect}}});
    choose();
    SHOWS(desk, "The computer is paused.");
}

void presents(Desk& desk, const Choose& choose) {
    choose();
    EVENTUALLY(desk.window.isFullScreen());
}

void blanks(Desk& desk, const Choose& choose) {
    desk.click("Class");
    choose();
    QVERIFY(desk.shown<BlankScreen>() != nullptr);
}

QList<std::pair<QString, Check>> commands() {
    const QKeyCombination undo = Qt::CTRL | Qt::Key_Z;
    return {
        {"New game…", leadsTo("Alice against Bob")},
        {"Play", leadsTo("Alice will win", {Qt::CTRL | Qt::Key_2})},
        {"Puzzles", leadsTo("0 of 36 solved")},
        {"Climb", leadsTo("Stage 1: Classic")},
        {"Duel", leadsTo("A duel for two")},
        {"Class", leadsTo("Show why, in two minutes")},
        {"Who is playing?", leadsTo("Who is playing?")},
        {"Open…", opensAGame},
        {"Recent games", bringsAGameBack},
        {"Save…", savesTheGame},
        {"Reset the score…", clearsTheScore("Reset the score")},
        {"Start afresh…", clearsTheScore("Start afresh")},
        {"Quit", quits},
        {"Take the coins", leadsTo("enough for 4 turns")},
        {"Undo", leadsTo("enough for 5 turns", {Qt::Key_Space})},
        {"Redo", leadsTo("enough for 4 turns", {Qt::Key_Space, undo})},
        {"Hint", leadsTo("How many turns does each pile last? Is the smaller number odd or even?")},
        {"Pause the computer", pauses},
        {"Slow", sets(&Preferences::pace, Pace::Instant, Pace::Slow)},
        {"Normal", sets(&Preferences::pace, Pace::Instant, Pace::Normal)},
        {"Fast", sets(&Preferences::pace, Pace::Instant, Pace::Fast)},
        {"No animation", sets(&Preferences::pace, Pace::Slow, Pace::Instant)},
        {"Prediction", leadsTo("Alice to move")},
        {"Group into turns", leadsTo("Take the next turn")},
        {"Why", leadsTo("Count the turns")},
        {"Map", leadsTo("The player to move wins")},
        {"White table", sets(&Preferences::whiteTable, false, true)},
        {"Follow the system", sets(&Preferences::language, QString("en"), QString())},
        {"English", sets(&Preferences::language, QString(), QString("en"))},
        {"简体中文", leadsTo("Alice 将获胜")},
        {"Present", presents},
        {"Blank the screen", blanks},
        {"My positions…", opensDialog("My positions")},
        {"Worksheet…", opensDialog("Worksheet")},
        {"Manual", opensHelp("Coin Game")},
        {"Teacher's guide", opensHelp("Teacher's guide")},
        {"Positions and worksheets", opensHelp("Your own positions and worksheets")},
        {"About Coin Game", opensDialog("About Coin Game")}};
}

} // namespace

/// A tour of every menu command, and what it produces.
class MenusTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandIsOnTheTour() {
        const Desk desk;
        QStringList toured;
        for (const auto& each : commands()) {
            toured << each.first;
        }
        QCOMPARE(commandsIn(*desk.window.menuBar()), toured);
    }

    void everyCommandDoesItsJob_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const auto& each : commands()) {
            QTest::newRow(qPrintable(each.first)) << index++;
        }
    }

    void everyCommandDoesItsJob() {
        QFETCH(const int, index);
        const auto command = commands().at(index);
        Desk desk(friends({5, 22}));
        command.second(desk, [&] { desk.choose(command.first); });
    }
};

TEST_AREA(MenusTest)
#include "menus_test.moc"
