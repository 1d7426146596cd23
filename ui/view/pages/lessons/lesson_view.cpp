#include "ui/view/pages/lessons/lesson_view.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/controls/keys.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/pages/lessons/lesson_bar.h"

#include <QDropEvent>
#include <QKeyEvent>

namespace coin {

LessonView::LessonView(Lessons& lessons, QWidget* parent) : View(lessons, parent) {
    setFocusPolicy(Qt::ClickFocus);
    words_->setLayout(stacked(smallGap, {headline_, detail_, spareRoom}));
    for (QWidget* scene :
         std::initializer_list<QWidget*>{sorted_, cases_, strip_, map_, cards_, code_, task_}) {
        scene->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        scene->setMinimumSize(1, 1);
    }
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    players_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    box_ = stacked(usualGap, {stacked(tinyGap, {sideBySide(0, {{title_, 1}, players_}), words_}),
                              {table_, 1},
                              sum_,
                              results_,
                              {sorted_, 1},
                              {cases_, 1},
                              {strip_, 1},
                              {map_, 1},
                              {cards_, 1},
                              {code_, 1},
                              {task_, 1},
                              new LessonBar(lessons, this)});
    setLayout(box_->padded(largeGap, usualGap));
}

void LessonView::readState() {
    const Moment& moment = activity().moment();
    const Notice& notice = activity().notice();
    const qreal wide = width() - 2 * look().space(largeGap);
    const Lesson& lesson = activity().lesson();
    const QString& step = lesson.steps[activity().step() - 1].title;
    const QString both = step.isEmpty() ? lesson.title : fill("%1 · %2", lesson.title, step);
    const bool roomy =
        widthOf(both, look().type(strongType)) <= wide - players_->sizeHint().width();
    title_->display(roomy || step.isEmpty() ? both : step);
    headline_->display(moment.headline, moment.winner ? inkOf(*moment.winner) : Ink::Text);
    const QString& detail = prompt().hint.isEmpty() ? moment.detail : prompt().hint;
    detail_->display(notice.text.isEmpty() ? detail : notice.text,
                     notice.warns ? Ink::Warning : Ink::Text);

    // The words keep one height for the whole page, so that a reveal does not move the scene.
    const auto heightOfWords = [&](const QString& headline, const QString& under) {
        return std::min(heightOf(headline, wide, look().type(hugeType), true),
                        2.4 * look().lineHeight(hugeType)) +
               (under.isEmpty() ? 0 : heightOf(under, wide, look().type(strongType)));
    };
    const Scene scene = activity().page().scene;
    const bool isAllPicture = scene == Scene::Cases && notice.text.isEmpty();
    qreal tallest = isAllPicture ? 0 : heightOfWords("1", "1\n2");
    for (const Moment& each : activity().moments()) {
        tallest = std::max(tallest, heightOfWords(each.headline, each.detail));
    }
    words_->setFixedHeight(qCeil(tallest) + look().space(usualGap));

    table_->setVisible(showsPiles(scene));
    players_->update();
    sum_->setVisible(!moment.sum.lines.isEmpty());
    results_->setVisible(scene == Scene::Results);
    sorted_->setVisible(scene == Scene::Sorted);
    cases_->setVisible(scene == Scene::Cases);
    strip_->setVisible(scene == Scene::Strip || scene == Scene::FoldedStrip);
    map_->setVisible(isMap(scene));
    cards_->setVisible(scene == Scene::Cards);
    code_->setVisible(scene == Scene::Code);
    task_->setVisible(scene == Scene::Task);
    setAcceptDrops(scene == Scene::Task);
    describe(title_->text(), paragraph({moment.headline, detail_->text(),
                                        tr("Page Down goes on, and Page Up goes back.")}));
}

/// Beside the strip, W and L make the class's call, and W is not the shortcut for a white table.
bool LessonView::event(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    const int plainKey = key != nullptr && key->modifiers() == Qt::NoModifier ? usualKey(*key) : 0;
    const bool isCall = plainKey == Qt::Key_W || plainKey == Qt::Key_L;
    if (!isCall || activity().page().scene != Scene::Strip) {
        return View::event(event);
    }
    if (event->type() == QEvent::KeyPress && !key->isAutoRepeat()) {
        activity().callCell(plainKey == Qt::Key_W);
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
    case Qt::Key_Home: activity().goToEnd(false); break;
    case Qt::Key_End: activity().goToEnd(true); break;
    case Qt::Key_I: activity().openSetUp(); break;
    default: event->ignore();
    }
}

/// It leaves the corner free, for the button that ends the full screen.
void LessonView::paintPlayers(Canvas& canvas, QRectF area) const {
    const qreal side = look().lineHeight(bodyType);
    if (const Scene scene = activity().page().scene; !showsPiles(scene) && scene != Scene::Cases) {
        return;
    }
    for (const Player player : bothPlayers) {
        canvas.badge(squareAt(cut(area, Qt::LeftEdge, side, side / 4).center(), side), player,
                     game().name(player));
        canvas.text(cut(area, Qt::LeftEdge, 2.6 * side), game().name(player),
                    {bodyType, look().text, false, flushLeft});
    }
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
    QTimer::singleShot(0, this, [this, afterMove] { announceChangedLines(afterMove); });
}

void LessonView::announceChangedLines(bool afterMove) {
    const bool classHasMoved = afterMove && takesMoves(activity().page().scene);
    QStringList now{title_->text(), headline_->text(), detail_->text()};
    if (table_->isVisible()) {
        const QString piles = Sentences::pilesInFull(rules(), match().piles());
        now << piles;
        if (classHasMoved) {
            spoken_ << piles; // The move itself says what it leaves.
        }
    }
    if (prompt().note && prompt().note->choices) {
        now << prompt().note->choices->spoken();
    }
    for (const QWidget* scene :
         std::initializer_list<QWidget*>{sum_, sorted_, cases_, strip_, cards_, code_, task_}) {
        if (scene->isVisible()) {
            now << scene->accessibleDescription().split(u'\n');
        }
    }

    QStringList news = now;
    news.removeIf([this](const QString& line) { return line.isEmpty() || spoken_.contains(line); });
    spoken_ = now;
    if (!isVisible() || news.isEmpty()) {
        return;
    }
    // Only the last of two announcements is spoken, so this one repeats the move.
    if (classHasMoved && match().played() > 0) {
        news.prepend(Sentences::lastMoves(game()));
    }
    announce(this, paragraph(news));
}

} // namespace coin
