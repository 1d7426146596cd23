#include "ui/view/window/main_window.h"

#include "ui/model/play/play.h"
#include "ui/view/controls/background.h"
#include "ui/view/draw/coin_art.h"
#include "ui/view/pages/lessons/lessons_page.h"
#include "ui/view/pages/new_game_page.h"
#include "ui/view/pages/puzzle_list.h"
#include "ui/view/table/table_or.h"
#include "ui/view/window/activity_view.h"
#include "ui/view/window/dialogs.h"
#include "ui/view/window/manual.h"
#include "ui/view/window/menus.h"
#include "ui/view/window/narrator.h"

#include <QApplication>
#include <QDropEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QVBoxLayout>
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

MainWindow::MainWindow(Activities& activities) : activities_(activities), files_(activities, this) {
    // A menu bar waits to hear if the desktop has a global menu. What needs a font comes after it,
    // so that the fonts are listed meanwhile.
    setMenuBar(new QMenuBar(this));
    setCentralWidget(new QWidget(this));
    (new QVBoxLayout(centralWidget()))->setContentsMargins({});
    centralWidget()->hide();
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    takeSize();

    connect(&activities, &Activities::changed, this, &MainWindow::showCurrent);
    connect(qApp, &QApplication::focusChanged, this, &MainWindow::holdComputer);
    translate();
    showCurrent();
    setWindowIcon(coinPicture({Rules::classic(), Pile::First}, 60, 1, Look::felt()));
}

MainWindow::~MainWindow() {
    // Closing moves the focus after this object's members are gone.
    disconnect(qApp, nullptr, this, nullptr);
    disconnect(&activities_, nullptr, this, nullptr);
}

/// The page is laid out while the window manager is busy with the frame.
void MainWindow::setVisible(bool visible) {
    QMainWindow::setVisible(visible);
    centralWidget()->show();
    if (visible) {
        windowHandle()->installEventFilter(&repeats_);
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
    const bool fits = wanted.boundedTo(room - QSize(0, usualFrame)) == wanted;
    if (!restored || !fits) {
        resize(fits ? wanted : wanted.boundedTo(room * 0.85));
        setWindowState(maximised || !fits ? Qt::WindowMaximized : Qt::WindowNoState);
    }
}

void MainWindow::translate() {
    setWindowTitle(tr("Coin Game"));
    menus_.reset();
    menus_ = std::make_unique<Menus>(*this);
}

void MainWindow::showCurrent() {
    Activity& activity = activities_.current();
    ActivityView*& room = rooms_[&activity];
    if (room == nullptr) {
        room = new ActivityView(
            activity,
            [&](Background& felt) -> QWidget* {
                const ViewContext context{activity, felt};
                if (&activity == &activities_.get<Play>()) {
                    return new TableOr<NewGamePage>(context, &felt);
                }
                if (&activity == &activities_.get<Puzzles>()) {
                    return new TableOr<PuzzleList>(context, &felt);
                }
                if (&activity == &activities_.get<Lessons>()) {
                    return new LessonsPage(context, &felt);
                }
                return new Table(context, &felt);
            },
            centralWidget());
        centralWidget()->layout()->addWidget(room);
        connect(&room->felt(), &Background::exitRequested, this, [this] { present(false); });
    }
    if (ActivityView* before = std::exchange(room_, room); before != room) {
        room->setPresenting(presenting());
        if (before != nullptr) {
            room->setGeometry(before->geometry());
            before->hide();
            room->show();
        }
        room->setFocus();
        if (before != nullptr) {
            introduce(activity, room); // Last, or the change of focus would cut it off.
        }
    }
    menus_->refresh();
}

void MainWindow::holdComputer() {
    const QWidget* focus = QApplication::focusWidget();
    activities_.setHeld(
        blocked_ || (qobject_cast<const QLineEdit*>(focus) != nullptr && focus->window() == this));
}

void MainWindow::present(bool on) {
    dress(on);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
}

void MainWindow::dress(bool presenting) {
    if (presenting == awake_.has_value()) {
        return;
    }
    presenting ? static_cast<void>(awake_.emplace()) : awake_.reset();
    menuBar()->setVisible(!presenting);
    menus_->refresh();
    room_->setPresenting(presenting);
    room_->setFocus();
}

void MainWindow::startAfresh() {
    if (Dialogs::confirm(
            this,
            tr("Clear the names, games, scores, streaks and puzzle stars, for the next player? This cannot be undone."),
            tr("&Start afresh"))) {
        activities_.forget();
    }
}

void MainWindow::showManual(const QString& page) {
    if (manual_ == nullptr) {
        manual_ = new Manual(this);
        connect(manual_, &QDialog::finished, this, [this] { room_->setFocus(); });
    }
    manual_->setFont(presenting() ? fontOf(room_->felt().look().smallestType) : font());
    manual_->turnTo(page);
}

bool MainWindow::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::LanguageChange: translate(); break;
    case QEvent::WindowBlocked:
    case QEvent::WindowUnblocked:
        blocked_ = event->type() == QEvent::WindowBlocked;
        if (!blocked_) {
            room_->setFocus();
        }
        holdComputer();
        break;
    case QEvent::WindowStateChange:
        // The window manager, too, can begin or end the full screen.
        if (room_ != nullptr && event->spontaneous()) {
            dress(isFullScreen());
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

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && presenting() && !event->isAutoRepeat()) {
        present(false);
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
