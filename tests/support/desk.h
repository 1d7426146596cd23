#pragma once

#include "tests/support/eventually.h"
#include "tests/support/hands.h"
#include "tests/support/painted_text.h"
#include "ui/view/window/main_window.h"

namespace coin {

class Autosave;

[[nodiscard]] Game friends(Coins piles, const Rules& rules = Rules::classic());
[[nodiscard]] Game versusComputer(Coins piles, const Rules& rules = Rules::classic());

/// The real window, used as a person would use it. There is no animation, and the
/// computer does not pause. A press counts at once.
/// Whatever looks for a control fails the test if there is no such control.
struct Desk {
    /// Opens on `game`, and saves nothing.
    explicit Desk(const Game& game = {});
    /// Starts as the program does, from what is stored in `folder`, and saves there.
    explicit Desk(const QString& folder, std::uint64_t seed = 1);
    ~Desk();
    Q_DISABLE_COPY_MOVE(Desk)

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1);
    /// One press, then the repeats that a keyboard sends while the key is down.
    void hold(Qt::Key key);
    void type(const QString& text);
    void retype(const QString& field, const QString& text) const;
    /// By the name that a screen reader gives it.
    void click(const QString& name);
    /// The second click goes to whatever is under the pointer by then.
    void doubleClick(const QString& name) const;
    void clickCoin(Pile pile, Count index);
    /// In the row of turns, counted from 0 among those on show.
    void clickBundle(Count index, Qt::MouseButton button = Qt::LeftButton) const;
    /// The row of turns as a screen reader lists it.
    [[nodiscard]] QStringList turnRow() const;
    /// An entry of the menus, or of a submenu as "Submenu/Start of entry".
    void choose(const QString& entry) const;
    /// From the menu of that player's card.
    void chooseForPlayer(const QString& name, const QString& entry);
    /// Gives each file dialog that `act` opens the next of `names`, and cancels when they run out.
    /// Gives the names offered and the messages shown, each of which gets `answer`.
    static QStringList withFiles(const std::function<void()>& act, QStringList names,
                                 const QString& answer = "Cancel");
    /// Runs `answer` on the modal dialog that `open` brings up.
    static void inDialog(const std::function<void()>& open,
                         const std::function<void(QWidget&)>& answer);
    /// Lets the computer make the moves that are due, up to a human's choice or the end.
    void wait() const;
    /// Starts `game` on the table of Play, as opening a file does.
    void play(const Game& game);
    /// Turns to a climb on which the stages before this one, counted from 1, have all been won.
    void climbTo(Count stage);
    /// Turns to the duel of these two, who are added if they are new. If they have none, it starts.
    void duel(const QString& left = "Alice", const QString& right = "Bob");
    /// In a duel, makes the decision that wins, or one that loses.
    void claim(bool right);
    /// Plays a game of the duel for each letter: B is believed and P must be proved. A small letter
    /// is a bluff.
    void playDuel(const QString& games);
    /// Makes that the window's player, with no clicks.
    void playAs(const QString& name);
    /// Answers the chooser, which is open, by typing the name.
    void typePlayer(const QString& name);
    /// Clicks a name in the chooser's list.
    void clickName(const QString& name) const;
    void takeWay(bool well);
    /// Takes ways that win, or ways that lose, wherever there are any, to the end of the game.
    void playOut(bool well = true);
    /// Makes the first decision so that `winner` wins, and plays the game out.
    void call(Player winner);
    void setPace(Pace pace);
    /// Presents on a screen of this size.
    void presentAt(QSize size);

    [[nodiscard]] PaintedText painted() { return PaintedText(*window.centralWidget()); }
    [[nodiscard]] bool shows(const QString& whole) { return painted().contains(whole); }
    [[nodiscard]] bool mentions(const QString& part) { return painted().mentions(part); }
    /// Every name, description and tooltip on show.
    [[nodiscard]] QString unpainted() const;
    [[nodiscard]] QString announced() const;
    /// What is cut short, out of bounds, overlapping, or too small to present. Empty if nothing.
    [[nodiscard]] QString flaw();
    /// Null if no such control is on show.
    [[nodiscard]] QWidget* find(const QString& name) const;
    /// Of a control on show or a menu entry, which must exist.
    [[nodiscard]] bool enabled(const QString& name);
    [[nodiscard]] Activity& activity() const { return activities.current(); }
    [[nodiscard]] Coins piles() const { return activity().match().piles(); }

    /// For a widget whose class is private to its file.
    [[nodiscard]] QWidget* shown(const char* className) const;
    template <typename Widget>
    [[nodiscard]] Widget* shown() const {
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        return nullptr;
    }

    Settings settings;
    Activities activities;
    std::unique_ptr<Autosave> store;
    MainWindow window;

private:
    void open();
    void hurry() const;
    [[nodiscard]] QList<QAction*> routeTo(const QString& path) const;
};

} // namespace coin

#define SHOWS(desk, whole)                                                                         \
    QVERIFY2((desk).shows(whole), qPrintable((desk).painted().texts.join(" | ")))
