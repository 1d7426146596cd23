#include "ui/window/actions.h"

#include "ui/lessons/lesson.h"
#include "ui/paint/button.h"
#include "ui/table/player_menu.h"
#include "ui/window/main_window.h"

#include <QMenuBar>
#include <QToolBar>
#include <functional>

namespace coin {

Actions::Actions(MainWindow& window)
    : window_(window), game_(window.session()), toolbar_(window.addToolBar(tr("Toolbar"))) {
    toolbar_->setMovable(false);
    toolbar_->setVisible(!window.presenting());
    addGameMenu();
    addMoveMenu();
    addViewMenu();
    addClassMenu();
    addHelpMenu();
    refresh();
}

Actions::~Actions() {
    delete toolbar_;
    qDeleteAll(menus_);
}

void Actions::refresh() {
    for (const std::function<void()>& update : updates_) {
        update();
    }
}

QMenu* Actions::addMenu(const QString& title) {
    return menus_.emplace_back(window_.menuBar()->addMenu(title));
}

QAction* Actions::add(QMenu* menu, const Entry& entry) {
    QAction* action = menu->addAction(entry.text);
    action->setShortcuts(entry.keys);
    action->setCheckable(static_cast<bool>(entry.checked));
    window_.addAction(action); // Shortcuts must work while Present hides the menus.
    connect(action, &QAction::triggered, this, [this, run = entry.run] {
        run();
        refresh();
    });
    updates_.emplace_back([action, enabled = entry.enabled, checked = entry.checked] {
        action->setEnabled(!enabled || enabled());
        action->setChecked(checked && checked());
    });
    return action;
}

template <typename Value>
void Actions::prefer(Value Preferences::*field, Value value) {
    Preferences preferences = game_.preferences();
    std::invoke(field, preferences) = value;
    game_.setPreferences(preferences);
}

QAction* Actions::addSwitch(QMenu* menu, const QString& text, const QKeySequence& key,
                            bool Preferences::*flag, const Test& enabled) {
    return add(menu, {text,
                      {key},
                      [this, flag] { prefer(flag, !(game_.preferences().*flag)); },
                      enabled,
                      [this, flag, enabled] {
                          return game_.preferences().*flag && (!enabled || enabled());
                      }});
}

void Actions::addToToolbar(QAction* action, const QString& text) {
    action->setIconText(text);
    action->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    toolbar_->addAction(action);
}

void Actions::addGameMenu() {
    using Opponent = Challenge::Opponent;
    QMenu* menu = addMenu(tr("&Game"));
    addToToolbar(
        add(menu, {tr("&New game…"), {Qt::CTRL | Qt::Key_N}, [this] { window_.newGame(); }}),
        tr("New game"));
    // Without an opponent it stands for either challenge, and starts one against the computer.
    const auto addChallenge = [&](const QString& text, std::optional<Opponent> opponent) {
        const auto running = [this, opponent] {
            return game_.challenge() && (!opponent || game_.challenge()->opponent == opponent);
        };
        const auto toggle = [this, opponent, running] {
            window_.showLesson(false);
            running() ? game_.leaveChallenge()
                      : game_.startChallenge(opponent.value_or(Opponent::Computer));
        };
        return add(menu, {text, {}, toggle, {}, running});
    };
    QAction* either = addChallenge(tr("Challenge"), std::nullopt);
    menu->removeAction(either);
    addToToolbar(either);
    addChallenge(tr("&Challenge the computer"), Opponent::Computer);
    addChallenge(tr("Challenge a &friend"), Opponent::Friend);
    menu->addSeparator();
    add(menu,
        {tr("&Open…"), {Qt::CTRL | Qt::Key_O}, [this] { window_.play(window_.files().open()); }});
    add(menu, {tr("&Save…"), {Qt::CTRL | Qt::Key_S}, [this] {
                   window_.files().save(window_.shownSession());
               }});
    menu->addSeparator();
    for (const Player player : bothPlayers) {
        QAction* seat = menu->addMenu(new PlayerMenu(game_, player, menu));
        updates_.emplace_back([this, seat, player] {
            seat->setText(withoutMnemonics(game_.game().name(player)));
            seat->setEnabled(window_.lesson() == nullptr);
        });
    }
    add(menu, {tr("&Reset the score"), {}, [this] { window_.shownSession().resetScore(); }});
    menu->addSeparator();
    add(menu, {tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { window_.close(); }});
}

void Actions::addMoveMenu() {
    QMenu* menu = addMenu(tr("&Move"));
    const auto shown = [this]() -> Session& { return window_.shownSession(); };
    const auto playing = [this] { return window_.lesson() == nullptr; };
    // Space is no shortcut, since a button with the focus needs it too.
    add(menu, {tr("&Take the coins\tSpace"),
               {},
               [this] { game_.advance(); },
               [this, playing] { return playing() && (game_.humanToMove() || game_.paused()); }});
    toolbar_->addSeparator();
    addToToolbar(add(menu, {tr("&Undo"),
                            {Qt::CTRL | Qt::Key_Z},
                            [shown] { shown().undo(); },
                            [shown] { return shown().canUndo(); }}),
                 tr("Undo"));
    addToToolbar(add(menu, {tr("&Redo"),
                            {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                            [shown] { shown().redo(); },
                            [shown] { return shown().canRedo(); }}),
                 tr("Redo"));
    addToToolbar(add(menu, {tr("&Hint"),
                            {Qt::Key_H},
                            [shown] { shown().hint(); },
                            [shown, playing] {
                                return shown().canHint() && (playing() || shown().showsAnswers());
                            }}),
                 tr("Hint"));
    menu->addSeparator();
    add(menu,
        {tr("&Pause the computer"),
         {},
         [this] { game_.setPaused(!game_.paused()); },
         [this, playing] { return playing() && game_.game().computerToMove() && !game_.locked(); },
         [this] { return game_.paused(); }});
    QMenu* paces = menu->addMenu(tr("Pa&ce"));
    for (int index = 0;
         const QString& text : {tr("&Slow"), tr("&Normal"), tr("&Fast"), tr("No &animation")}) {
        const auto pace = static_cast<Pace>(index++);
        add(paces, {text,
                    {},
                    [this, pace] { prefer(&Preferences::pace, pace); },
                    {},
                    [this, pace] { return game_.preferences().pace == pace; }});
    }
}

void Actions::addViewMenu() {
    QMenu* menu = addMenu(tr("&View"));
    // A challenge, or the lesson, decides for itself what is revealed.
    const Test free = [this] { return window_.lesson() == nullptr && !game_.locked(); };
    toolbar_->addSeparator();
    addToToolbar(addSwitch(menu, tr("&Prediction"), Qt::Key_P, &Preferences::prediction, free),
                 tr("Prediction"));
    addToToolbar(addSwitch(menu, tr("&Group into turns"), Qt::Key_G, &Preferences::grouped, free),
                 tr("Group into turns"));
    addSwitch(menu, tr("Why panel and &map"), {}, &Preferences::panel);
    addSwitch(menu, tr("&White table"), Qt::Key_W, &Preferences::whiteTable);
    menu->addSeparator();

    QMenu* languages = menu->addMenu(tr("&Language"));
    const auto inUse = [this] {
        const bool followsSystem = game_.preferences().language == Language::System &&
                                   currentLanguage() == systemLanguage();
        return followsSystem ? Language::System : currentLanguage();
    };
    // Each language goes by its own name, so that it can be found from the other.
    for (int index = 0; const QString& text :
                        {tr("Follow the &system"), QString("English"), QString("简体中文")}) {
        const auto language = static_cast<Language>(index++);
        const auto choose = [this, language] {
            setLanguage(language);
            prefer(&Preferences::language, language);
        };
        add(languages, {text, {}, choose, {}, [inUse, language] { return inUse() == language; }});
    }
}

void Actions::addClassMenu() {
    QMenu* menu = addMenu(tr("&Class"));
    const Test teaching = [this] { return window_.lesson() != nullptr; };
    toolbar_->addSeparator();
    addToToolbar(add(menu, {tr("&Lesson"),
                            {},
                            [this, teaching] { window_.showLesson(!teaching()); },
                            [this] { return !game_.locked(); },
                            teaching}),
                 tr("Lesson"));
    add(menu,
        {tr("&Next step"), {Qt::Key_PageDown}, [this] { window_.lesson()->next(); }, teaching});
    add(menu, {tr("Pre&vious step"),
               {Qt::Key_PageUp},
               [this] { window_.lesson()->previous(); },
               teaching});
    menu->addSeparator();
    addToToolbar(add(menu, {tr("&Present"),
                            {Qt::Key_F11},
                            [this] { window_.present(!window_.presenting()); },
                            {},
                            [this] { return window_.presenting(); }}),
                 tr("Present"));
    menu->addSeparator();
    add(menu, {tr("&Worksheet…"), {}, [this] {
                   window_.files().makeWorksheet(game_.rules(), window_.shownSession());
               }});
    add(menu, {tr("&Export the map…"), {}, [this] {
                   window_.files().exportMap(window_.shownSession());
               }});
}

void Actions::addHelpMenu() {
    QMenu* menu = addMenu(tr("&Help"));
    add(menu, {tr("&Manual"), {Qt::Key_F1}, [this] { window_.showManual("manual.md"); }});
    add(menu, {tr("&Teacher's guide"), {}, [this] { window_.showManual("teaching.md"); }});
}

} // namespace coin
