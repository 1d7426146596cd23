#include "ui/window/main_window.h"

#include "ui/insight/side_panel.h"
#include "ui/lessons/lesson.h"
#include "ui/lessons/lesson_view.h"
#include "ui/table/table.h"
#include "ui/window/actions.h"
#include "ui/window/manual.h"
#include "ui/window/narrator.h"
#include "ui/window/setup_dialog.h"

#include <QApplication>
#include <QDropEvent>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>

namespace coin {
namespace {

constexpr QSize usualSize(1200, 760);
constexpr QSize smallestSize(960, 540);

QString droppedFile(const QDropEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    return urls.size() == 1 ? urls.front().toLocalFile() : QString();
}

} // namespace

MainWindow::MainWindow(Session& session)
    : session_(session), felt_(new Surface(Surface::Kind::Felt, this)),
      panel_(new Surface(Surface::Kind::Panel, this)), table_(new Table({session, *felt_}, felt_)),
      files_(this) {
    new SidePanel({session, *panel_}, panel_);
    setCentralWidget(new QWidget(this));
    auto* layout = new QHBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(felt_, 73);
    layout->addWidget(panel_, 27);

    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setWindowIcon(coinPicture({Rules::classic(), Pile::First}, 60, 1, Look::felt()));
    setMinimumSize(smallestSize);
    resize(usualSize.boundedTo(screen()->availableSize() * 0.95));

    narrate(session, table_);
    connect(&session, &Session::changed, this, &MainWindow::arrange);
    connect(qApp, &QApplication::focusChanged, this, &MainWindow::holdComputer);
    translate();
    arrange();
    felt_->setFocusProxy(table_);
    panel_->setFocusProxy(felt_);
    felt_->setFocus();
}

MainWindow::~MainWindow() {
    // Closing moves the focus and changes the session after this object's members are gone.
    disconnect(qApp, nullptr, this, nullptr);
    disconnect(&session_, nullptr, this, nullptr);
    delete lessonView_;
}

Session& MainWindow::shownSession() const {
    return lesson_ != nullptr ? lesson_->session() : session_;
}

void MainWindow::translate() {
    setWindowTitle(tr("Coin Game"));
    actions_.reset();
    actions_ = std::make_unique<Actions>(*this);
}

void MainWindow::arrange() {
    const Preferences& preferences = session_.preferences();
    felt_->dress(preferences.whiteTable ? Surface::Kind::White : Surface::Kind::Felt, presenting_);
    if (lesson_ != nullptr) {
        lesson_->setPace(preferences.pace);
    }
    panel_->setVisible(preferences.panel && !presenting_ && lesson_ == nullptr);
    actions_->refresh();
}

void MainWindow::holdComputer() {
    session_.setHeld(blocked_ || lesson_ != nullptr ||
                     qobject_cast<QLineEdit*>(QApplication::focusWidget()) != nullptr);
}

void MainWindow::newGame() {
    SetupDialog dialog(session_.game(), this);
    play(dialog.exec() == QDialog::Accepted ? std::optional(dialog.game()) : std::nullopt);
}

void MainWindow::play(const std::optional<Game>& game) {
    if (game) {
        showLesson(false);
        session_.start(*game);
    }
}

void MainWindow::showLesson(bool shown) {
    if (shown == (lesson_ != nullptr)) {
        return;
    }
    table_->setVisible(!shown);
    if (shown) {
        if (session_.locked()) {
            session_.leaveChallenge(); // The lesson would give its answer away.
        }
        lesson_ = new Lesson(this);
        lessonView_ = new LessonView(*lesson_, *felt_);
        narrate(lesson_->session(), lessonView_);
        connect(&lesson_->session(), &Session::changed, lessonView_,
                [this] { actions_->refresh(); });
        connect(
            lessonView_, &LessonView::left, this, [this] { showLesson(false); },
            Qt::QueuedConnection);
        lessonView_->show();
        felt_->setFocusProxy(lessonView_);
    } else {
        felt_->setFocusProxy(table_);
        lessonView_->hide();
        // Later, since one of its own keys or buttons may have led here.
        std::exchange(lessonView_, nullptr)->deleteLater();
        std::exchange(lesson_, nullptr)->deleteLater();
    }
    felt_->setFocus();
    holdComputer();
    arrange();
}

void MainWindow::present(bool on) {
    presenting_ = on;
    menuBar()->setVisible(!on);
    findChild<QToolBar*>()->setVisible(!on);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
    arrange();
    felt_->setFocus();
    const bool roomForTip = on && (lesson_ == nullptr || lesson_->answer().isEmpty());
    shownSession().tell(
        {roomForTip ? tr("Esc leaves the full screen. W switches to a white table and back.")
                    : QString()});
}

void MainWindow::showManual(const QString& page) {
    if (manual_ == nullptr) {
        manual_ = new Manual(this);
        connect(manual_, &QDialog::finished, felt_, qOverload<>(&QWidget::setFocus));
    }
    manual_->setFont(presenting_ ? fontOf(felt_->look().smallestType) : font());
    manual_->turnTo(page);
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        translate();
    } else if (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowUnblocked) {
        blocked_ = event->type() == QEvent::WindowBlocked;
        if (!blocked_) {
            felt_->setFocus();
        }
        holdComputer();
    }
    return QMainWindow::event(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // The playing keys work wherever the focus is, unless that control has a use for them.
    if (lesson_ == nullptr && table_->press(event->key())) {
        return;
    }
    if (event->key() == Qt::Key_Escape && presenting_) {
        present(false);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(event).isEmpty()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a refusal's dialog does not keep the other program's drag waiting.
    QTimer::singleShot(0, this, [this, path = droppedFile(event)] { play(files_.open(path)); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace coin
