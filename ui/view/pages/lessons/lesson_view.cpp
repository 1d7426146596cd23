#include "ui/view/pages/lessons/lesson_view.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/controls/keys.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/controls/stepper.h"
#include "ui/view/pages/lessons/cards_view.h"
#include "ui/view/pages/lessons/code_view.h"
#include "ui/view/pages/lessons/lesson_bar.h"
#include "ui/view/pages/lessons/lesson_map.h"
#include "ui/view/pages/lessons/results_view.h"
#include "ui/view/pages/lessons/row_view.h"
#include "ui/view/pages/lessons/task_view.h"
#include "ui/view/table/table.h"

#include <QDropEvent>
#include <QKeyEvent>

namespace coin {

LessonView::LessonView(Lessons& lessons, QWidget* parent)
    : View(lessons, parent),
      title_(new Label({strongType, Ink::Muted, true, Qt::AlignCenter}, this)),
      words_(new QWidget(this)),
      headline_(new Label({largeType, Ink::Text, true, Qt::AlignCenter, 0}, words_)),
      detail_(new Label({strongType, Ink::Muted, false, Qt::AlignCenter, 0}, words_)),
      table_(new Table(lessons, this)), results_(new ResultsView(lessons, this)),
      row_(new RowView(lessons, this)), map_(new LessonMap(lessons, this)),
      cards_(new CardsView(lessons, this)), code_(new CodeView(lessons, this)),
      task_(new TaskView(lessons, this)) {
    setFocusPolicy(Qt::ClickFocus);
    words_->setLayout(column(smallGap, {headline_, detail_, spareRoom}));
    for (QWidget* scene : std::initializer_list<QWidget*>{map_, cards_, code_, task_}) {
        scene->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        scene->setMinimumSize(1, 1);
    }
    auto* bar = new LessonBar(lessons, this);
    connect(bar, &LessonBar::whatIfRequested, this, &LessonView::askWhatIf);
    box_ = column(usualGap, {column(0, {title_, words_}),
                             {table_, 1},
                             results_,
                             {row_, 1},
                             {map_, 1},
                             {cards_, 1},
                             {code_, 1},
                             {task_, 1},
                             bar});
    setLayout(box_->padded(largeGap, usualGap));
}

void LessonView::readState() {
    const Moment& moment = activity().moment();
    const Notice& notice = activity().notice();
    const qreal wide = width() - 2 * look().space(largeGap);
    const Lesson& lesson = activity().lesson();
    const QString& step = lesson.steps[activity().step() - 1].title;
    const QString both = step.isEmpty() ? lesson.title : fill("%1 · %2", lesson.title, step);
    // The corners are for the button that leaves the full screen.
    const bool roomy =
        widthOf(both, look().type(strongType), true) <= wide - 2 * look().row(largeType);
    title_->display(roomy || step.isEmpty() ? both : step);
    headline_->display(moment.headline, moment.winner ? inkOf(*moment.winner) : Ink::Text);
    detail_->display(notice.text.isEmpty() ? moment.detail : notice.text,
                     notice.warns ? Ink::Warning : Ink::Muted);

    // The words keep one height for the whole page, so that a reveal does not move the scene.
    const auto heightOfWords = [&](const QString& headline, const QString& detail) {
        return std::min(heightOf(headline, wide, look().type(largeType), true),
                        3 * look().row(largeType)) +
               heightOf(detail, wide, look().type(strongType));
    };
    qreal tallest = heightOfWords("1", "1\n2");
    for (const Moment& each : activity().moments()) {
        tallest = std::max(tallest, heightOfWords(each.headline, each.detail));
    }
    words_->setFixedHeight(qCeil(tallest) + look().space(usualGap));

    const Scene scene = activity().page().scene;
    table_->setVisible(showsPiles(scene));
    results_->setVisible(scene == Scene::Results);
    row_->setVisible(scene == Scene::Row || scene == Scene::FoldedRow || scene == Scene::Rematch);
    box_->setStretchFactor(row_, scene == Scene::Rematch ? 0 : 1);
    map_->setVisible(isMap(scene));
    cards_->setVisible(scene == Scene::Cards);
    code_->setVisible(scene == Scene::Code);
    task_->setVisible(scene == Scene::Task);
    setAcceptDrops(scene == Scene::Task);
    describe(title_->text(), paragraph({moment.headline, detail_->text(),
                                        tr("Page Down goes on, and Page Up goes back.")}));
}

/// Beside the row, W and L make the class's call, and W is not the shortcut for a white table.
bool LessonView::event(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key == nullptr || activity().page().scene != Scene::Row ||
        key->modifiers() != Qt::NoModifier ||
        (usualKey(*key) != Qt::Key_W && usualKey(*key) != Qt::Key_L)) {
        return View::event(event);
    }
    if (event->type() == QEvent::KeyPress && !key->isAutoRepeat()) {
        row_->call(usualKey(*key) == Qt::Key_W);
    }
    event->accept();
    return true;
}

void LessonView::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void LessonView::dropEvent(QDropEvent* event) {
    task_->take(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void LessonView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste) && task_->isVisible()) {
        task_->paste();
        return;
    }
    switch (event->isAutoRepeat() ? 0 : usualKey(*event)) {
    case Qt::Key_Home: activity().send(intent::GoToEnd{false}); break;
    case Qt::Key_End: activity().send(intent::GoToEnd{true}); break;
    case Qt::Key_I: askWhatIf(); break;
    default: event->ignore();
    }
}

/// Ready for the teacher to type what the class calls out.
void LessonView::askWhatIf() {
    activity().send(intent::WhatIf{});
    table_->findChild<Stepper*>()->setFocus();
}

void LessonView::noteChange(Change change) {
    if (!activity().sweeping()) {
        announceNews(change == Change::Move);
    }
}

void LessonView::showEvent(QShowEvent* event) {
    View::showEvent(event);
    spoken_.clear();
    announceNews(false);
}

void LessonView::announceNews(bool afterMove) {
    // Queued, so that it follows the table's own narration and reads the scene's new text.
    QTimer::singleShot(0, this, [this, afterMove] {
        QStringList now{title_->text(), headline_->text(), detail_->text()};
        if (table_->isVisible()) {
            const QString piles = Sentences::pilesInFull(rules(), match().piles());
            now << piles;
            spoken_ << (afterMove && takesMoves(activity().page().scene)
                            ? piles
                            : QString()); // A move says what it leaves.
        }
        for (const QWidget* scene : std::initializer_list<QWidget*>{row_, cards_, code_, task_}) {
            now << (scene->isVisible() ? scene->accessibleDescription() : QString()).split(u'\n');
        }
        const QStringList before = std::exchange(spoken_, now);
        now.removeIf([&](const QString& line) { return line.isEmpty() || before.contains(line); });
        if (isVisible() && !now.isEmpty()) {
            // Only the last of two announcements is spoken, so this one repeats the move.
            if (afterMove && match().played() > 0 && takesMoves(activity().page().scene)) {
                now.prepend(Sentences::move(game(), match().played() - 1));
            }
            announce(this, paragraph(now));
        }
    });
}

} // namespace coin
