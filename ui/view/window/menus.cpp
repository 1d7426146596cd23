#include "ui/view/window/menus.h"

#include "ui/model/play/kept_table.h"
#include "ui/model/play/play.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/language.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/button.h"
#include "ui/view/files/dialogs.h"
#include "ui/view/window/blank_screen.h"
#include "ui/view/window/main_window.h"
#include "ui/view/window/toolbar.h"

#include <QMenu>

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

Menus::Menus(MainWindow& window, Toolbar& toolbar)
    : Actions(window), window_(window), activities_(window.activities()),
      settings_(activities_.settings()), toolbar_(toolbar) {
    addClicker();
    addGameMenu();
    addMoveMenu();
    addViewMenu();
    addClassMenu();
    addHelpMenu();
    onRefresh([this] {
        toolbar_.setHidden(window_.presenting() && !activities_.atTable());
        toolbar_.refresh();
    });
    refresh();
}

Menus::~Menus() {
    toolbar_.clear();
}

Actions::Test Menus::allowed(Right right) const {
    return [this, right] { return activities_.allows(right); };
}

QAction* Menus::addIntent(QMenu* menu, const QString& text, const QList<QKeySequence>& keys,
                          const Intent& intent) {
    return add(menu, {.text = text,
                      .keys = keys,
                      .run = [this, intent] { activities_.send(intent); },
                      .enabled = [this, intent] { return activities_.allows(intent); }});
}

QAction* Menus::addAid(QMenu* menu, Aid aid, const QString& text, Qt::Key key) {
    const Test shown = [this, aid] { return current().aid() == aid; };
    return add(menu, {.text = text,
                      .keys = {key},
                      .run = [this, aid,
                              shown] { activities_.send(intent::Show{shown() ? Aid::None : aid}); },
                      .enabled = [this] { return activities_.atTable(); },
                      .checked = shown});
}

/// For a whiteboard, what a remote's two buttons do.
void Menus::addClicker() {
    const Test presenting = [this] { return window_.presenting(); };
    toolbar_.addTool(addIntent(nullptr, {}, {}, intent::Back{}), tr("Back"),
                     tr("Go back (Page Up)"), presenting);
    toolbar_.addTool(addIntent(nullptr, {}, {}, intent::Next{}), tr("Next"),
                     tr("Go on (Page Down)"), presenting);
}

void Menus::addActivities(QMenu* menu) {
    std::vector<Entry> entries;
    for (Activity* activity : activities_.all()) {
        entries.push_back({.text = activity->title(),
                           .keys = {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + entries.size())},
                           .run = [this, activity] { activities_.turnTo(*activity); },
                           .checked = [this, activity] { return activity == &current(); }});
    }
    const QList<QAction*> tabs = addExclusive(menu, entries);
    for (qsizetype index = 0; index < tabs.size(); ++index) {
        toolbar_.addTab(tabs[index], activities_.all().at(static_cast<std::size_t>(index))->tip());
    }
}

/// The prompt's own button in the toolbar, such as New climb.
void Menus::addAside(QMenu* menu) {
    const auto offer = [this] {
        const Offer none{.label = {}, .intent = {}, .enabled = false};
        return activities_.chooser() ? none : current().prompt().aside.value_or(none);
    };
    const auto run = [this, offer] {
        const Offer asked = offer();
        std::vector<Offer::Reply> replies = asked.replies;
        if (replies.empty()) {
            replies.push_back({asked.label, asked.intent.value()});
        }
        QStringList labels;
        for (const Offer::Reply& reply : replies) {
            labels << withoutMnemonics(reply.label);
        }
        const std::optional<std::size_t> chosen =
            asked.question.isEmpty() ? 0 : Dialogs::choose(&window_, asked.question, labels);
        if (chosen) {
            activities_.send(replies.at(*chosen).intent);
        }
    };
    QAction* action = add(menu, {.run = run, .enabled = [offer] { return offer().enabled; }});
    onRefresh([action, offer] {
        action->setText(offer().label);
        action->setIconText(offer().label);
        action->setVisible(!offer().label.isEmpty());
    });
    toolbar_.addTool(action, {}, {}, [action] { return action->isVisible(); });
}

void Menus::addGameMenu() {
    QMenu* menu = addMenu(tr("&Game"));
    const auto openSetUp = [this] {
        const QString from = current().id();
        activities_.enter<Play>().openSetUp(from);
    };
    QAction* newGame =
        add(menu, {.text = tr("&New game…"), .keys = keysFor(QKeySequence::New), .run = openSetUp});
    menu->addSeparator();
    addActivities(menu);
    menu->addSeparator();
    add(menu,
        {.text = tr("&Who is playing?"), .run = [this] { current().send(intent::AskWhoPlays{}); }});
    addAside(menu);
    toolbar_.addTool(
        newGame, tr("New game"), tr("Choose the coins, the players and the piles"),
        [this] { return activities_.allows(Right::ChangeSeat) && !window_.presenting(); });
    menu->addSeparator();
    add(menu, {.text = tr("&Open…"), .keys = keysFor(QKeySequence::Open), .run = [this] {
                   window_.files().open();
               }});
    QMenu* recent = menu->addMenu(tr("R&ecent games"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentGames(recent); });
    add(menu, {.text = tr("&Save…"),
               .keys = keysFor(QKeySequence::Save),
               .run = [this] { window_.files().saveGame(); },
               .enabled = [this] { return activities_.atTable(); }});
    menu->addSeparator();
    add(menu, {.text = tr("&Reset the score…"),
               .run = [this] { resetScore(); },
               .enabled = allowed(Right::ChangeSeat)});
    add(menu, {.text = tr("Start &afresh…"), .run = [this] { window_.startAfresh(); }});
    menu->addSeparator();
    add(menu, {.text = tr("&Quit"),
               .keys = keysFor(QKeySequence::Quit, {Qt::CTRL | Qt::Key_Q}),
               .run = [this] { window_.close(); }});
}

void Menus::resetScore() {
    const Game& game = current().game();
    const QString question = fill(
        tr("Set the score of %1 against %2 with these coins back to 0–0? This cannot be undone."),
        game.name(Player::Alice), game.name(Player::Bob));
    if (Dialogs::confirm(&window_, question, tr("&Reset the score"))) {
        activities_.get<Play>().resetScore();
    }
}

void Menus::listRecentGames(QMenu* menu) {
    menu->clear();
    const Play& play = activities_.get<Play>();
    for (const std::size_t index : recentGames(play.session().history())) {
        const History::Entry& entry = play.session().history().entries()[index];
        const Game& game = entry.game;
        const Match& match = game.match;
        const QString text =
            fill(tr("%1 against %2: %3, after %4"), game.name(Player::Alice),
                 game.name(Player::Bob), Sentences::pilesInFull(match.rules(), match.start()),
                 Sentences::turns(entry.asLeft().game.match.played()));
        menu->addAction(withoutMnemonics(text), this,
                        [this, index] { activities_.enter<Play>().resume(index); });
    }
    if (menu->isEmpty()) {
        menu->addAction(tr("None yet"))->setEnabled(false);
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
    // Presented, Back does what Undo does.
    toolbar_.addTool(undo, tr("Undo"), tr("Take back a turn, a pile edit or a new game"), [this] {
        return activities_.atTable() && current().rights().testFlag(Right::Undo) &&
               !window_.presenting();
    });
    QAction* hint = addIntent(menu, tr("&Hint"), {Qt::Key_H}, intent::Hint{});
    onRefresh([this, hint] {
        const bool hinted = activities_.atTable() && current().reveals().hinted;
        hint->setText(hinted ? tr("S&how the answer") : tr("&Hint"));
        hint->setIconText(hinted ? tr("Show the answer") : tr("Hint"));
    });
    // The button keeps its place in Play when the game is over.
    const Test hintWanted = [this] {
        return activities_.atTable() &&
               current().rights().testAnyFlags(Right::Hint | Right::ChangeSeat);
    };
    toolbar_.addTool(hint, tr("Hint"), tr("Ask once for a nudge, and again for the answer"),
                     hintWanted);
    menu->addSeparator();
    add(menu, {.text = tr("&Pause the computer"),
               .run = [this] { activities_.send(intent::Pause{!current().session().paused()}); },
               .enabled = allowed(Right::Pause),
               .checked = [this] { return current().session().paused(); }});
    std::vector<Entry> paces;
    for (const QString& text : {tr("&Slow"), tr("&Normal"), tr("&Fast"), tr("No &animation")}) {
        const auto pace = static_cast<Pace>(paces.size());
        paces.push_back({.text = text,
                         .run = [this, pace] { settings_.set(&Preferences::pace, pace); },
                         .checked = [this, pace] { return settings_.preferences().pace == pace; }});
    }
    addExclusive(menu->addMenu(tr("Pa&ce")), paces);
}

void Menus::addViewMenu() {
    QMenu* menu = addMenu(tr("&View"));
    auto& play = activities_.get<Play>();
    add(menu, {.text = tr("&Prediction"),
               .keys = {Qt::Key_P},
               .run = [this, &play] { activities_.send(intent::Predict{!play.predicts()}); },
               .enabled = allowed(Right::SwitchAnswers),
               .checked = [this, &play] { return &current() == &play && play.predicts(); }});
    add(menu, {.text = tr("&Group into turns"),
               .keys = {Qt::Key_G},
               .run = [this] { activities_.send(intent::Group{!current().reveals().grouped}); },
               .enabled = allowed(Right::Group),
               .checked = [this] { return current().reveals().grouped; }});
    toolbar_.addTool(
        addAid(menu, Aid::Why, tr("Wh&y"), Qt::Key_Y), tr("Why"), tr("Show the working"), [this] {
            return activities_.atTable() &&
                   (current().canShow(Aid::Why) || current().allows(Right::SwitchAnswers));
        });
    addAid(menu, Aid::Map, tr("&Map"), Qt::Key_M);
    add(menu, {.text = tr("&White table"),
               .keys = {Qt::Key_W},
               .run =
                   [this] {
                       settings_.set(&Preferences::whiteTable, !settings_.preferences().whiteTable);
                   },
               .checked = [this] { return settings_.preferences().whiteTable; }});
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
        entries.push_back(
            {.text = text, .run = choose, .checked = [inUse, code] { return inUse() == code; }});
    };
    offer(tr("Follow the &system"), {});
    for (const Language& language : languages) {
        offer(language.name, language.code);
    }
    addExclusive(menu, entries);
}

void Menus::addClassMenu() {
    QMenu* menu = addMenu(tr("&Class"));
    QAction* present = add(menu, {.text = tr("&Present"),
                                  .keys = {Qt::Key_F11},
                                  .run = [this] { window_.present(!window_.presenting()); },
                                  .checked = [this] { return window_.presenting(); }});
    toolbar_.addTool(present, tr("Present"),
                     tr("Fill the screen, in letters large enough for the back row"),
                     [this] { return !window_.presenting(); });
    // What a presenter's remote sends.
    add(nullptr,
        {.keys = {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5}, .run = [this] { window_.present(true); }});
    add(menu, {.text = tr("&Blank the screen"),
               .keys = {Qt::Key_B, Qt::Key_Period},
               .run = [this] { new BlankScreen(&window_); },
               .enabled =
                   [this] {
                       return !activities_.chooser() &&
                              (window_.presenting() || !activities_.atTable());
                   }});
    menu->addSeparator();
    add(menu, {.text = tr("&My positions…"), .run = [this] { window_.files().editPositions(); }});
    add(menu, {.text = tr("&Worksheet…"), .run = [this] { window_.files().makeWorksheet(); }});
}

void Menus::addHelpMenu() {
    QMenu* menu = addMenu(tr("&Help"));
    add(menu, {.text = tr("&Manual"),
               .keys = keysFor(QKeySequence::HelpContents, {Qt::Key_F1}),
               .run = [this] { window_.showManual("manual.md"); }});
    add(menu,
        {.text = tr("&Teacher's guide"), .run = [this] { window_.showManual("teaching.md"); }});
    add(menu, {.text = tr("&Positions and worksheets"),
               .run = [this] { window_.showManual("materials.md"); }});
    add(menu, {.text = tr("&About Coin Game"), .run = [this] { Dialogs::about(&window_); }});
}

} // namespace coin
