#include "ui/view/window/menus.h"

#include "ui/model/challenge/challenge.h"
#include "ui/model/play/play.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/language.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/button.h"
#include "ui/view/table/player_menu.h"
#include "ui/view/window/blank_screen.h"
#include "ui/view/window/dialogs.h"
#include "ui/view/window/main_window.h"
#include "ui/view/window/toolbar.h"

namespace coin {
namespace {

/// The system's keys for a command, after the ones that the manual promises everywhere.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, QList<QKeySequence> keys = {}) {
    for (const QKeySequence& key : QKeySequence::keyBindings(standard)) {
        if (!keys.contains(key)) {
            keys << key;
        }
    }
    return keys;
}

} // namespace

Menus::Menus(MainWindow& window)
    : Actions(window), window_(window), activities_(window.activities()),
      settings_(activities_.settings()), toolbar_(new Toolbar(&window)) {
    window.addToolBar(toolbar_);
    addGameMenu();
    addMoveMenu();
    addViewMenu();
    addClassMenu();
    addHelpMenu();
    onRefresh([this] {
        toolbar_->setAtTable(current().atTable());
        toolbar_->setHidden(window_.presenting());
    });
    refresh();
}

Menus::~Menus() {
    delete toolbar_;
}

Actions::Test Menus::allowed(Right right) const {
    return [this, right] { return current().allows(right); };
}

template <typename Kind>
QAction* Menus::addIntent(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                          Kind intent) {
    return add(menu,
               {text, keys, [this, intent] { current().send(intent); }, allowed(Kind::needs)});
}

QAction* Menus::addSwitch(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                          bool Preferences::*flag, const Test& enabled) {
    return add(menu,
               {text, keys, [this, flag] { settings_.set(flag, !(settings_.preferences().*flag)); },
                enabled,
                [this, flag, enabled] {
                    return settings_.preferences().*flag && (!enabled || enabled());
                }});
}

void Menus::addActivities(QMenu* menu) {
    std::vector<Entry> entries;
    for (Activity* activity : activities_.all()) {
        entries.push_back({activity->label().title,
                           {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + entries.size())},
                           [this, activity] {
                               activity == &current() ? activity->goHome()
                                                      : activities_.enter(*activity);
                           },
                           {},
                           [this, activity] { return activity == &current(); }});
    }
    for (std::size_t index = 0; QAction * action : addExclusive(menu, entries)) {
        const Activity::Label label = activities_.all()[index++]->label();
        toolbar_->addTab(action, label.icon, label.tip);
    }
}

void Menus::addGameMenu() {
    QMenu* menu = addMenu(tr("&Game"));
    QAction* newGame = add(menu, {tr("&New game…"), keysFor(QKeySequence::New), [this] {
                                      const QString from = current().label().id;
                                      activities_.enter<Play>().setUp(from);
                                  }});
    menu->addSeparator();
    addActivities(menu);
    toolbar_->addTool(newGame, tr("New game"), "M12 4 L12 20 M4 12 L20 12",
                      tr("Choose the coins, the players and the piles"));
    menu->addSeparator();
    for (const bool friends : {false, true}) {
        add(menu, {friends ? tr("Challenge a &friend") : tr("&Challenge the computer"),
                   {},
                   [this, friends] {
                       activities_.get<Challenge>().challenge(activities_.ownGame(), friends);
                       activities_.show(activities_.get<Challenge>());
                   }});
    }
    menu->addSeparator();
    add(menu, {tr("&Open…"), keysFor(QKeySequence::Open), [this] { window_.files().open(); }});
    QMenu* recent = menu->addMenu(tr("R&ecent games"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentGames(recent); });
    add(menu, {tr("&Save…"), keysFor(QKeySequence::Save), [this] { window_.files().saveGame(); },
               [this] { return current().atTable(); }});
    menu->addSeparator();
    QMenu* players = menu->addMenu(tr("P&layers"));
    connect(players, &QMenu::aboutToShow, this, [this, players] { listPlayers(players); });
    onRefresh([this, players] { players->setEnabled(current().allows(Right::ChangeSeat)); });
    add(menu, {tr("&Reset the score"),
               {},
               [this] { activities_.get<Play>().resetScore(); },
               allowed(Right::ChangeSeat)});
    add(menu, {tr("Start &afresh…"), {}, [this] { window_.startAfresh(); }});
    menu->addSeparator();
    add(menu, {tr("&Quit"), keysFor(QKeySequence::Quit, {Qt::CTRL | Qt::Key_Q}),
               [this] { window_.close(); }});
}

void Menus::listRecentGames(QMenu* menu) {
    menu->clear();
    const Play& play = activities_.get<Play>();
    for (const std::size_t index : play.recentGames()) {
        const History::Entry& entry = play.session().history().entries()[index];
        const Game& game = entry.game;
        const Match& match = game.match;
        const QString text =
            fill(tr("%1 against %2: %3, after %4"), game.name(Player::Alice),
                 game.name(Player::Bob), Sentences::pilesInFull(match.rules(), match.start()),
                 Sentences::turns(entry.reached()));
        menu->addAction(withoutMnemonics(text), this,
                        [this, index] { activities_.enter<Play>().resume(index); });
    }
    if (menu->isEmpty()) {
        menu->addAction(tr("None yet"))->setEnabled(false);
    }
}

void Menus::listPlayers(QMenu* menu) {
    for (const QAction* before : menu->actions()) {
        before->menu()->deleteLater();
    }
    menu->clear();
    for (const Player player : bothPlayers) {
        menu->addMenu(new PlayerMenu(current(), player, toolbar_));
    }
}

void Menus::addMoveMenu() {
    QMenu* menu = addMenu(tr("&Move"));
    // Space is no shortcut, since a button with the focus needs it too.
    addIntent(menu, tr("&Take the coins\tSpace"), {}, intent::TakeOnlyWay{});
    QAction* undo = addIntent(menu, tr("&Undo"), keysFor(QKeySequence::Undo), intent::Undo{});
    QAction* redo = addIntent(
        menu, tr("&Redo"),
        keysFor(QKeySequence::Redo, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}),
        intent::Redo{});
    undo->setAutoRepeat(true);
    redo->setAutoRepeat(true);
    toolbar_->addTool(undo, tr("Undo"), "M9 4 L4 9 L9 14 M4 9 L14 9 C22 9 22 20 14 20 L10 20",
                      tr("Take back a turn, a pile edit or a new game"));
    toolbar_->addTool(redo, tr("Redo"), "M15 4 L20 9 L15 14 M20 9 L10 9 C2 9 2 20 10 20 L14 20",
                      tr("Bring back what you undid"));
    toolbar_->addTool(
        addIntent(menu, tr("&Hint"), {Qt::Key_H}, intent::Hint{}), tr("Hint"),
        "M9 17 C9 14 5.5 13 5.5 9 C5.5 1 18.5 1 18.5 9 C18.5 13 15 14 15 17 L9 17 M10 21 L14 21",
        tr("Ask once for a nudge, and again for the answer"));
    menu->addSeparator();
    add(menu, {tr("&Pause the computer"),
               {},
               [this] { current().send(intent::Pause{!current().session().paused()}); },
               allowed(Right::Pause),
               [this] { return current().session().paused(); }});
    std::vector<Entry> paces;
    for (const QString& text : {tr("&Slow"), tr("&Normal"), tr("&Fast"), tr("No &animation")}) {
        const auto pace = static_cast<Pace>(paces.size());
        paces.push_back({text,
                         {},
                         [this, pace] { settings_.set(&Preferences::pace, pace); },
                         {},
                         [this, pace] { return settings_.preferences().pace == pace; }});
    }
    addExclusive(menu->addMenu(tr("Pa&ce")), paces);
}

void Menus::addViewMenu() {
    QMenu* menu = addMenu(tr("&View"));
    const Test free = allowed(Right::SwitchAnswers);
    toolbar_->addTool(
        addSwitch(menu, tr("&Prediction"), {Qt::Key_P}, &Preferences::prediction, free),
        tr("Prediction"), "M2 12 Q12 -1 22 12 Q12 25 2 12 O12 12 2.5",
        tr("Show or hide the predicted winner"));
    toolbar_->addTool(
        addSwitch(menu, tr("&Group into turns"), {Qt::Key_G}, &Preferences::grouped, free),
        tr("Group"), "O7 7 3 O17 7 3 O7 17 3 O17 17 3",
        tr("Sort the coins into one bundle for each turn"));
    addSwitch(menu, tr("Why panel and &map"), {}, &Preferences::panel);
    add(menu, {tr("La&rge map"),
               {Qt::Key_M},
               [this] { current().showMap(!current().showsMap()); },
               [this] { return current().canShowMap(); },
               [this] { return current().showsMap(); }});
    addSwitch(menu, tr("&White table"), {Qt::Key_W}, &Preferences::whiteTable);
    menu->addSeparator();
    addLanguages(menu->addMenu(tr("&Language")));
}

void Menus::addLanguages(QMenu* menu) {
    const auto inUse = [this] {
        const bool followsSystem =
            settings_.preferences().language.isEmpty() && &currentLanguage() == &systemLanguage();
        return followsSystem ? QString() : QString(currentLanguage().code);
    };
    std::vector<Entry> entries;
    const auto offer = [&](const QString& text, const QString& code) {
        const auto choose = [this, code] {
            setLanguage(code);
            settings_.set(&Preferences::language, code);
        };
        entries.push_back({text, {}, choose, {}, [inUse, code] { return inUse() == code; }});
    };
    offer(tr("Follow the &system"), {});
    for (const Language& language : languages) {
        offer(language.name, language.code);
    }
    addExclusive(menu, entries);
}

void Menus::addClassMenu() {
    QMenu* menu = addMenu(tr("&Class"));
    toolbar_->addTool(add(menu, {tr("&Present"),
                                 {Qt::Key_F11},
                                 [this] { window_.present(!window_.presenting()); },
                                 {},
                                 [this] { return window_.presenting(); }}),
                      tr("Present"), "M3 4 L21 4 L21 16 L3 16 L3 4 M12 16 L12 20 M8 20.5 L16 20.5",
                      tr("Fill the screen, in letters large enough for the back row"), false);
    // What a presenter's remote sends.
    add(nullptr, {{}, {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5}, [this] { window_.present(true); }});
    add(menu, {tr("&Blank the screen"),
               {Qt::Key_B, Qt::Key_Period},
               [this] { new BlankScreen(&window_); },
               [this] { return window_.presenting() || !current().atTable(); }});
    menu->addSeparator();
    add(menu, {tr("&My positions…"), {}, [this] { window_.files().editPositions(); }});
    add(menu, {tr("&Worksheet…"), {}, [this] { window_.files().makeWorksheet(); }});
    QMenu* copies = menu->addMenu(tr("&Copy picture"));
    QMenu* exports = menu->addMenu(tr("&Export picture"));
    for (int index = 0; const QString& text : {tr("&Table"), tr("&Bundles"), tr("&Map")}) {
        const auto subject = static_cast<Subject>(index++);
        const Test possible = [this, subject] { return canPicture(current(), subject); };
        add(copies,
            {text, {}, [this, subject] { window_.files().copyPicture(subject); }, possible});
        add(exports,
            {text, {}, [this, subject] { window_.files().exportPicture(subject); }, possible});
    }
}

void Menus::addHelpMenu() {
    QMenu* menu = addMenu(tr("&Help"));
    add(menu, {tr("&Manual"), keysFor(QKeySequence::HelpContents, {Qt::Key_F1}),
               [this] { window_.showManual("manual.md"); }});
    add(menu, {tr("&Teacher's guide"), {}, [this] { window_.showManual("teaching.md"); }});
    add(menu,
        {tr("&Positions and worksheets"), {}, [this] { window_.showManual("materials.md"); }});
    add(menu, {tr("&About Coin Game"), {}, [this] { Dialogs::about(&window_); }});
}

} // namespace coin
