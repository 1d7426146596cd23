#include "tests/support/desk.h"

#include "engine/solver.h"
#include "ui/model/activities.h"
#include "ui/model/challenge/challenge.h"
#include "ui/model/play/kept_games.h"
#include "ui/model/play/play.h"
#include "ui/model/storage/autosave.h"
#include "ui/model/text/language.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/table/pile_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>

namespace coin {
namespace {

Settings& inEnglish(Settings& settings) {
    installAccessibility();
    setLanguage("en");
    return settings;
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
    activities.get<Play>().restore(memoryOf(History(game)));
    open();
}

Desk::Desk(const QString& folder, std::uint64_t seed)
    : activities(inEnglish(settings), seed), store(std::make_unique<Autosave>(activities, folder)),
      window(activities) {
    open();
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
    setPace(Pace::Instant);
}

void Desk::hold(Qt::Key key, int repeats) {
    QTest::keyPress(window.focusWidget(), key);
    for (int repeat = 0; repeat < repeats; ++repeat) {
        QCoreApplication::processEvents();
        QTest::simulateEvent(window.focusWidget(), true, key, {}, {}, true);
    }
    QTest::keyRelease(window.focusWidget(), key);
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers, int times) {
    for (int time = 0; time < times; ++time) {
        QTest::keyClick(window.focusWidget(), key, modifiers);
        settleLayouts();
    }
}

void Desk::type(const QString& text) {
    QTest::keyClicks(window.focusWidget(), text);
    settleLayouts();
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
    QTest::mouseClick(widget, Qt::LeftButton);
    QCoreApplication::processEvents();
}

void Desk::doubleClick(const QString& name) {
    const QWidget* widget = find(name);
    QVERIFY2(widget != nullptr, qPrintable("no control " + name));
    QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {},
                       widget->mapTo(&window, widget->rect().center()));
    QCoreApplication::processEvents();
}

bool Desk::enabled(const QString& name) {
    if (const QWidget* widget = find(name)) {
        return widget->isEnabled();
    }
    const QAction* action = entry(name);
    QTest::qVerify(action != nullptr, "a control exists", qPrintable(name), __FILE__, __LINE__);
    return action != nullptr && action->isEnabled();
}

void Desk::clickCoin(Pile pile, Count index) {
    QList<PileView*> views = window.findChildren<PileView*>();
    views.removeIf([](const PileView* view) { return !view->isVisible(); });
    PileView* view = views.at(int(pile));
    QTest::mouseClick(view, Qt::LeftButton, {}, view->spot(index).center().toPoint());
}

QAction* Desk::entry(const QString& path) {
    const QStringList names = path.split(u'/');
    QList<QAction*> level = window.menuBar()->actions();
    // The first name may stand at any depth; each later one is in the submenu before it.
    for (qsizetype at = 0, found = 0; at < level.size(); ++at) {
        QAction* action = level[at];
        const bool matches =
            action->text().remove(u'&').section(u'\t', 0, 0).startsWith(names[found]) &&
            (found > 0 || action->text().remove(u'&').section(u'\t', 0, 0) == names[0]);
        if (matches && ++found == names.size()) {
            return action;
        }
        if (QMenu* menu = action->menu(); menu != nullptr && matches) {
            emit menu->aboutToShow();
            level = menu->actions();
            at = -1;
        } else if (menu != nullptr && found == 0) {
            level += menu->actions();
        }
    }
    return nullptr;
}

void Desk::choose(const QString& entry) {
    QAction* action = this->entry(entry);
    QVERIFY2(action != nullptr && action->isEnabled(), qPrintable("cannot choose " + entry));
    action->trigger();
    QCoreApplication::processEvents();
}

void Desk::wait() const {
    constexpr int longestGame = 20'001;
    for (Count turn = 0, before = -1; turn < longestGame && before != activity().match().played();
         ++turn) {
        before = activity().match().played();
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }
}

QString Desk::flaw() {
    QCoreApplication::processEvents();
    const PaintedText text = painted();
    // Chinese writes a remainder with two ellipses, 19 ÷ 4 = 4……3, and a button may end in one.
    if (std::ranges::any_of(text.texts, [&](const QString& each) {
            return QString(each).remove("……").contains(u'…') && find(each) == nullptr;
        })) {
        return "cut short: " + text.text;
    }
    if (window.presenting() && text.smallestType * 30 < window.height()) {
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

void Desk::play(const Game& game) {
    activities.enter<Play>().start(game);
}

void Desk::takeWay(bool well) {
    const Rules& rules = activity().rules();
    const Ways legal = activity().match().legalWays();
    Coins chosen = legal.front();
    for (const Coins way : legal) {
        chosen = wayWins(rules, piles(), way) == well ? way : chosen;
    }
    press(rules.forced() ? Qt::Key_Space : Qt::Key(Qt::Key_1 + rules.ways().indexOf(chosen)));
}

void Desk::playOut(bool well) {
    constexpr int longestGame = 200;
    for (int turn = 0; wait(), !activity().match().over(); ++turn) {
        QVERIFY(turn < longestGame);
        takeWay(well);
    }
}

void Desk::challenge(const Game& game) {
    activities.enter<Challenge>().deal(game);
    settleLayouts();
}

void Desk::call(Player winner) {
    const bool aliceStarts = moverWins(activity().rules(), piles()) == (winner == Player::Alice);
    if (!activity().deciding()) {
        press(aliceStarts ? Qt::Key_1 : Qt::Key_2);
    } else if (aliceStarts) {
        takeWay(true);
    } else {
        press(Qt::Key(Qt::Key_1 + activity().rules().ways().size()));
    }
    playOut();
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
