#include "tests/support/desk.h"

#include "ui/model/activities.h"
#include "ui/model/autosave/autosave.h"
#include "ui/model/play/kept_table.h"
#include "ui/model/play/play.h"
#include "ui/model/text/language.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/table/pile_view.h"
#include "ui/view/table/turn_row_view.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPointer>

namespace coin {
namespace {

Settings& inEnglish(Settings& settings) {
    installAccessibility();
    setLanguage("en");
    settings.pressDelay = {};
    return settings;
}

QString wordsOf(const QAction* action) {
    return action->text().remove(u'&').section(u'\t', 0, 0);
}

/// The entries that lead to `names`. The first name may stand at any depth; each later one starts
/// an entry of the submenu before it.
// NOLINTNEXTLINE(misc-no-recursion)
QList<QAction*> routeIn(const QWidget& menu, const QStringList& names, bool first = true) {
    for (QAction* action : menu.actions()) {
        const bool matches =
            first ? wordsOf(action) == names[0] : wordsOf(action).startsWith(names[0]);
        if (matches && names.size() == 1) {
            return {action};
        }
        if (QMenu* inner = action->menu(); inner != nullptr && (matches || first)) {
            emit inner->aboutToShow();
            if (const QList<QAction*> rest = routeIn(*inner, names.mid(matches ? 1 : 0), !matches);
                !rest.isEmpty()) {
                return QList{action} + rest;
            }
        }
    }
    return {};
}

/// In the menu that is open.
void clickEntry(const QString& words) {
    const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu != nullptr);
    for (QAction* action : menu->actions()) {
        if (wordsOf(action) == words && action->isEnabled()) {
            hands::click(menu, menu->actionGeometry(action).center());
            return;
        }
    }
    QFAIL(qPrintable("cannot choose " + words));
}

QString overlapIn(const QWidget& parent) {
    QList<QWidget*> named = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    named.removeIf([](const QWidget* each) {
        return !each->isVisible() || !each->inherits("QAbstractButton");
    });
    for (const QWidget* one : named) {
        for (const QWidget* other : named) {
            if (one != other &&
                one->geometry().adjusted(1, 1, -1, -1).intersects(other->geometry())) {
                return "overlapping: " + one->property("text").toString();
            }
        }
    }
    return {};
}

} // namespace

Game friends(Coins piles, const Rules& rules) {
    return {Match(rules, piles), {}};
}

Game versusComputer(Coins piles, const Rules& rules) {
    return {Match(rules, piles)};
}

Desk::Desk(const Game& game) : activities(inEnglish(settings), 1), window(activities) {
    History::Entry entry{game};
    for (const Player seat : bothPlayers) {
        const std::optional<PlayerId> id = activities.players().roster().find(game.plainName(seat));
        entry.players[seat] = id && game.isHuman(seat) ? *id : PlayerId();
    }
    const QString table = KeptTable::textOf({{entry}, 0}, false);
    activities.players().editRecord([table](PlayerRecord& record) { record.table = table; });
    activities.get<Play>().restore({});
    open();
}

Desk::Desk(const QString& folder, std::uint64_t seed)
    : activities(inEnglish(settings), seed), store(std::make_unique<Autosave>(activities, folder)),
      window(activities) {
    open();
    window.saveBeforeClosing([this] { return store->finish(); });
    store->reportTrouble();
}

Desk::~Desk() = default;

void Desk::open() {
    setPace(Pace::Slow); // How long the window takes to open must not decide what is played.
    window.resize(1200, 760);
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    QCoreApplication::processEvents();
    QObject::connect(&activities, &Activities::changed, &window, [this] { hurry(); });
    setPace(Pace::Instant);
}

void Desk::hurry() const {
    if (auto* pause = activity().findChild<QTimer*>();
        pause->isActive() && settings.preferences().pace == Pace::Instant) {
        pause->start(0);
    }
}

void Desk::clickBundle(Count index, Qt::MouseButton button) const {
    settleLayouts();
    hands::click(shown<TurnRowView>()->findChildren<QWidget*>().value(index), {}, button);
}

QStringList Desk::turnRow() const {
    settleLayouts();
    QStringList items;
    const QAccessibleInterface* list = QAccessible::queryAccessibleInterface(shown<TurnRowView>());
    for (int index = 0;
         list != nullptr && list->role() == QAccessible::List && index < list->childCount();
         ++index) {
        if (const QAccessibleInterface* item = list->child(index);
            item->role() == QAccessible::ListItem && item->state().invisible == 0) {
            items << (item->text(QAccessible::Name) + u' ' + item->text(QAccessible::Description))
                         .simplified();
        }
    }
    return items;
}

void Desk::hold(Qt::Key key) {
    constexpr int repeats = 10;
    hands::press(window, key, repeats);
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers, int times) {
    for (int time = 0; time < times; ++time) {
        hands::press(window, modifiers | key);
    }
}

void Desk::type(const QString& text) {
    hands::type(window, text);
}

void Desk::retype(const QString& field, const QString& text) const {
    hands::retype(find(field), text);
}

QWidget* Desk::find(const QString& name) const {
    // The page's own controls come before the toolbar's.
    for (QWidget* widget :
         window.centralWidget()->findChildren<QWidget*>() + window.findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const bool unnamed = button != nullptr && widget->accessibleName().isEmpty();
        if (widget->isVisible() && widget->objectName() != "announcer" &&
            withoutSpaces(unnamed ? button->text().replace("&&", "&") : widget->accessibleName()) ==
                withoutSpaces(name)) {
            return widget;
        }
    }
    return nullptr;
}

QWidget* Desk::shown(const char* className) const {
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->inherits(className)) {
            return widget;
        }
    }
    return nullptr;
}

void Desk::click(const QString& name) {
    QWidget* widget = find(name);
    QVERIFY2(widget != nullptr && widget->isEnabled(),
             qPrintable("cannot click " + name + " in: " + painted().text));
    hands::click(widget);
}

void Desk::doubleClick(const QString& name) const {
    hands::doubleClick(find(name));
}

bool Desk::enabled(const QString& name) {
    if (const QWidget* widget = find(name)) {
        return widget->isEnabled();
    }
    const QList<QAction*> route = routeTo(name);
    const QAction* action = route.value(route.size() - 1);
    QTest::qVerify(action != nullptr, "a control exists", qPrintable(name), __FILE__, __LINE__);
    return action != nullptr && action->isEnabled();
}

void Desk::clickCoin(Pile pile, Count index) {
    QList<PileView*> views = window.findChildren<PileView*>();
    views.removeIf([](const PileView* view) { return !view->isVisible(); });
    PileView* view = views.at(int(pile));
    hands::click(view, view->spot(index).center().toPoint());
}

QList<QAction*> Desk::routeTo(const QString& path) const {
    return routeIn(*window.menuBar(), path.split(u'/'));
}

void Desk::choose(const QString& entry) const {
    const QList<QAction*> route = routeTo(entry);
    QVERIFY2(!route.isEmpty(), qPrintable("no entry " + entry));
    QStringList words;
    std::ranges::transform(route.sliced(1), std::back_inserter(words), wordsOf);
    hands::click(window.menuBar(), window.menuBar()->actionGeometry(route.front()).center());
    std::ranges::for_each(words, clickEntry);
}

void Desk::chooseForPlayer(const QString& name, const QString& entry) {
    click(name);
    clickEntry(entry);
}

QStringList Desk::withFiles(const std::function<void()>& act, QStringList names,
                            const QString& answer) {
    QStringList seen;
    QTimer poll;
    poll.callOnTimeout([&] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
            seen << files->selectedFiles();
            if (names.isEmpty()) {
                files->reject();
                return;
            }
            files->findChild<QLineEdit*>("fileNameEdit")->setText(names.takeFirst());
            static_cast<QDialog*>(files)->accept();
        } else if (auto* question = qobject_cast<QMessageBox*>(dialog)) {
            seen << question->text();
            for (const QAbstractButton* button : question->buttons()) {
                if (button->text().remove(u'&') == answer) {
                    hands::click(button);
                }
            }
            question->close();
        }
    });
    poll.start(1);
    act();
    return seen;
}

void Desk::wait() const {
    constexpr int longestGame = 20'001;
    for (Count turn = 0, before = -1; turn < longestGame && before != activity().match().played();
         ++turn) {
        before = activity().match().played();
        hurry();
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }
}

QString Desk::flaw() {
    QCoreApplication::processEvents();
    const PaintedText text = painted();
    const QWidget* exit = find(MainWindow::tr("Exit full screen"));
    // Chinese writes a remainder with two ellipses, 19 ÷ 4 = 4……3, and a button may end in one.
    for (const QString& each : text.texts) {
        if (QString(each).remove("……").contains(u'…') && find(each) == nullptr) {
            return "cut short: " + each + " in " + text.text;
        }
    }
    if (window.presenting() &&
        text.smallestType * 30 < std::min(window.height(), window.width() * 3 / 4)) {
        return "too small: " + text.text;
    }
    for (const QWidget* widget : window.centralWidget()->findChildren<QWidget*>()) {
        const bool named =
            !widget->accessibleName().isEmpty() || widget->inherits("QAbstractButton");
        if (widget->isVisible() && named &&
            !widget->parentWidget()->rect().adjusted(-1, -1, 1, 1).contains(widget->geometry())) {
            return "out of bounds: " + widget->accessibleName() +
                   widget->property("text").toString();
        }
        if (exit != nullptr && exit != widget && widget->isVisible() &&
            widget->inherits("QAbstractButton") &&
            QRect(widget->mapTo(window.centralWidget(), QPoint()), widget->size())
                .intersects(exit->geometry())) {
            return "under the exit: " + widget->property("text").toString();
        }
        if (QString overlap = overlapIn(*widget); !overlap.isEmpty()) {
            return overlap;
        }
    }
    return {};
}

void Desk::inDialog(const std::function<void()>& open,
                    const std::function<void(QWidget&)>& answer) {
    bool answered = false;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        if (const QPointer<QWidget> dialog = QApplication::activeModalWidget();
            dialog != nullptr && !std::exchange(answered, true)) {
            answer(*dialog);
            if (QTest::currentTestFailed() && dialog != nullptr) {
                dialog->close();
            }
        }
    });
    poll.start(1);
    open();
    EVENTUALLY(answered);
}

void Desk::setPace(Pace pace) {
    settings.set(&Preferences::pace, pace);
}

void Desk::presentAt(QSize size) {
    // The test's one screen cannot change size, so the window is dressed and then resized.
    window.present(true);
    QCoreApplication::processEvents();
    window.setGeometry({{}, size});
    EVENTUALLY(window.centralWidget()->size() == size);
}

QString Desk::unpainted() const {
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible()) {
            texts << widget->accessibleName() << widget->accessibleDescription()
                  << widget->toolTip();
        }
    }
    return texts.join(u'\n');
}

QString Desk::announced() const {
    const auto* announcer = window.findChild<QWidget*>("announcer");
    return announcer == nullptr ? QString() : announcer->accessibleName();
}

} // namespace coin
