#include "ui/view/window/main_window.h"

#include "ui/model/text/language.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/background.h"
#include "ui/view/controls/keys.h"
#include "ui/view/draw/coin_art.h"
#include "ui/view/files/dialogs.h"
#include "ui/view/pages/chooser_page.h"
#include "ui/view/window/activity_view.h"
#include "ui/view/window/manual.h"
#include "ui/view/window/menus.h"
#include "ui/view/window/narrator.h"
#include "ui/view/window/toolbar.h"

#include <QApplication>
#include <QBackingStore>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QTimer>
#include <QWindow>

namespace coin {
namespace {

constexpr QSize usualWindow(1200, 760);
constexpr int usualFrame = 24;
/// Fits a screen of 800 × 600 at twice the scale. Under Wayland a larger one would be an error.
constexpr QSize smallestWindow(360, 240);

QString droppedFile(const QDropEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(Activities& activities)
    : activities_(activities), files_(activities, this), felt_(new Background(this)),
      guard_(*felt_) {
    // A menu bar waits to hear if the desktop has a global menu. What needs a font comes after it,
    // so that the fonts are listed meanwhile.
    setMenuBar(new QMenuBar(this));
    setCentralWidget(felt_);
    felt_->hide();
    toolbar_ = new Toolbar(felt_);
    box_ = stacked(0, {toolbar_});
    felt_->setLayout(box_);
    exit_ = new Button(felt_);
    exit_->setLabel("×");
    exit_->hide();
    connect(exit_, &Button::clicked, this, [this] { present(false); });
    felt_->installEventFilter(this);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    takeSize();

    connect(&activities, &Activities::changed, this, &MainWindow::showCurrent);
    connect(qApp, &QApplication::focusChanged, this, &MainWindow::holdComputer);
    translate();
    setWindowIcon(coinPicture({Rules::classic(), Pile::First}, 60, 1, Look::felt()));
}

MainWindow::~MainWindow() {
    // Closing moves the focus after this object's members are gone.
    disconnect(qApp, nullptr, this, nullptr);
    disconnect(&activities_, nullptr, this, nullptr);
    delete switcher_; // Its pages call back into this window.
}

/// The page is shown after the window, so that it is laid out while the window manager is busy with
/// the frame.
void MainWindow::setVisible(bool visible) {
    QMainWindow::setVisible(visible);
    if (felt_->isHidden()) {
        felt_->show();
        setFocus();
    }
    if (visible) {
        windowHandle()->installEventFilter(&guard_);
    }
}

void MainWindow::takeSize() {
    const QSize room = screen()->availableSize();
    setMinimumSize(smallestWindow.boundedTo(room));
    const bool restored = restoreGeometry(activities_.settings().preferences().window);
    // A large system font asks for a larger table.
    const QSize wanted = restored ? size() : usualWindow * std::max(1.0, font().pointSizeF() / 12);
    const bool maximised = isMaximized();
    // Only the window manager knows how much its frame and, under Wayland, its panels take.
    const bool fits =
        wanted.width() <= room.width() && wanted.height() + usualFrame <= room.height();
    if (!fits) {
        resize(wanted.boundedTo(room * 0.85));
        setWindowState(Qt::WindowMaximized);
    } else if (!restored) {
        resize(wanted);
        setWindowState(maximised ? Qt::WindowMaximized : Qt::WindowNoState);
    }
}

void MainWindow::translate() {
    // Qt's fallback follows the system's language, and so may draw Chinese in Japanese forms.
    QFont usual = QApplication::font();
    const QStringList families = QStringList(usual.family()) +
                                 QString(currentLanguage().faces).split(u',', Qt::SkipEmptyParts);
    if (families != usual.families()) {
        usual.setFamilies(families);
        QApplication::setFont(usual);
    }
    setWindowTitle(tr("Coin Game"));
    exit_->setAccessibleName(tr("Exit full screen"));
    exit_->setToolTip(exit_->accessibleName());
    menus_.reset();
    menus_ = std::make_unique<Menus>(*this, *toolbar_);
    // The pages are made afresh, since they set their fixed words only once.
    const Switcher* outdated = switcher_;
    switcher_ = new Switcher(felt_);
    delete outdated;
    box_->addWidget(switcher_, 1);
    switcher_->lower();
    setFocusProxy(switcher_);
    showCurrent();
    setFocus();
}

void MainWindow::showCurrent() {
    Activity& activity = activities_.current();
    felt_->setLook(activity.preferences().whiteTable, presenting());
    const QWidget* before = switcher_->current();
    if (activities_.chooser()) {
        switcher_->turnTo<ChooserPage>(activities_);
    } else {
        switcher_->turnTo<ActivityView>(activity, *this);
    }
    if (before != nullptr && before != switcher_->current()) {
        setFocus();
        // The chooser speaks for itself.
        if (!activities_.chooser()) {
            introduce(activity, felt_);
        }
    }
    menus_->refresh();
}

void MainWindow::holdComputer() {
    const QWidget* focus = QApplication::focusWidget();
    const bool typing = qobject_cast<const QLineEdit*>(focus) != nullptr && focus->window() == this;
    activities_.setHeld(blocked_ || typing);
}

void MainWindow::present(bool on) {
    setPresenting(on);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
}

void MainWindow::setPresenting(bool presenting) {
    if (presenting == awake_.has_value()) {
        return;
    }
    if (presenting) {
        awake_.emplace();
    } else {
        awake_.reset();
    }
    menuBar()->setVisible(!presenting);
    exit_->setVisible(presenting);
    showCurrent();
    placeExit();
    setFocus();
}

void MainWindow::placeExit() {
    const int side = exit_->sizeHint().height();
    const int gap = felt_->look().space(smallGap);
    exit_->setGeometry(felt_->width() - side - gap, gap, side, side);
}

/// Under X11 a window that grows gets new shared memory at every step, which costs as much as
/// painting it. Qt keeps a block that is somewhat too large, so one is asked for first.
void MainWindow::resizeEvent(QResizeEvent* event) {
    constexpr int spare = 256;
    const auto roundedUp = [](int length) { return (length / spare + 1) * spare; };
    const bool grows = width() > event->oldSize().width() || height() > event->oldSize().height();
    if (grows && event->spontaneous() && QGuiApplication::platformName() == "xcb") {
        backingStore()->resize({roundedUp(width()), roundedUp(height())});
    }
}

bool MainWindow::eventFilter(QObject* /*felt*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        QTimer::singleShot(0, this, &MainWindow::placeExit);
    }
    return false;
}

/// Qt would also stop at each container with a focus proxy, and so jump back to that proxy.
bool MainWindow::focusNextPrevChild(bool next) {
    const QWidget* start = focusWidget();
    if (start == nullptr || !start->isVisible() || !start->isEnabled()) {
        setFocus(); // The control has gone, and the focus must not wander.
        return true;
    }
    const auto step = [next](const QWidget* from) {
        return next ? from->nextInFocusChain() : from->previousInFocusChain();
    };
    for (QWidget* each = step(start); each != start; each = step(each)) {
        const bool usable = felt_->isAncestorOf(each) && each->isVisible() && each->isEnabled();
        const bool takesTab =
            each->focusProxy() == nullptr && (each->focusPolicy() & Qt::TabFocus) != 0;
        if (usable && takesTab) {
            setAttribute(Qt::WA_KeyboardFocusChange);
            each->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            break;
        }
    }
    return true;
}

void MainWindow::startAfresh() {
    if (Dialogs::confirm(
            this,
            tr("Remove every player on this computer, with all their stars, climbs, scores and results in sets, and clear the recent games? This cannot be undone."),
            tr("&Start afresh"))) {
        activities_.startAfresh();
    }
}

bool MainWindow::mayClose() {
    if (!files_.finish()) {
        return false;
    }
    const QString unsaved = lastSave_ ? lastSave_() : QString();
    return unsaved.isEmpty() ||
           Dialogs::confirm(this, Sentences::join({unsaved, tr("Quit anyway?")}), tr("&Quit"));
}

void MainWindow::showManual(const QString& page) {
    if (manual_ == nullptr) {
        manual_ = new Manual(this);
        connect(manual_, &Manual::printed, this,
                [this](const QString& name, const QByteArray& pdf) { files_.savePage(name, pdf); });
        connect(manual_, &QDialog::finished, this, [this] { setFocus(); });
    }
    manual_->setFont(presenting() ? fontOf(felt_->look().smallestType) : font());
    manual_->turnTo(page);
}

bool MainWindow::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Close:
        if (!mayClose()) {
            event->ignore();
            return true;
        }
        break;
    case QEvent::WindowActivate: emit activities_.lookedAt(); break;
    case QEvent::LanguageChange: translate(); break;
    case QEvent::WindowBlocked:
    case QEvent::WindowUnblocked:
        blocked_ = event->type() == QEvent::WindowBlocked;
        if (!blocked_) {
            setFocus();
        }
        holdComputer();
        break;
    case QEvent::WindowStateChange:
        // The window manager, too, can begin or end the full screen.
        if (menus_ != nullptr && event->spontaneous()) {
            setPresenting(isFullScreen());
        }
        [[fallthrough]];
    case QEvent::Resize:
    case QEvent::Move:
        if (event->spontaneous() && !presenting() && !isFullScreen()) {
            activities_.settings().keepWindow(saveGeometry());
        }
        break;
    default: break;
    }
    return QMainWindow::event(event);
}

/// A clicker's keys arrive here, unless the page in view has a use for them. At a table the arrows
/// are for the coins.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    const int key = event->isAutoRepeat() ? 0 : event->key();
    const bool onPage = !activities_.atTable();
    const bool pageKey = key == Qt::Key_PageDown || key == Qt::Key_PageUp;
    const bool pageKeysWork = onPage || presenting();
    const bool turnsPage = (pageKey && pageKeysWork) || (isArrow(key) && onPage);
    if (key == Qt::Key_Escape && presenting()) {
        present(false);
    } else if (turnsPage) {
        if (qobject_cast<QLineEdit*>(focusWidget()) != nullptr) {
            setFocus();
        }
        const bool onward = key == Qt::Key_PageDown || key == Qt::Key_Right || key == Qt::Key_Down;
        activities_.send(onward ? Intent(intent::Next{}) : intent::Back{});
    } else {
        event->setAccepted(menus_->press(*event));
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(event).isEmpty()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a refusal's dialog does not keep the other program's drag waiting.
    QTimer::singleShot(0, this, [this, path = droppedFile(event)] { files_.open(path); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace coin
