#include "ui/lessons/lesson_view.h"

#include "ui/insight/map_view.h"
#include "ui/insight/why_view.h"
#include "ui/lessons/any_size_view.h"
#include "ui/lessons/lesson.h"
#include "ui/lessons/results_view.h"
#include "ui/paint/accessibility.h"
#include "ui/paint/button.h"
#include "ui/table/table.h"
#include "ui/text/fill.h"
#include "ui/text/sentences.h"

namespace coin {
namespace {

using Scene = Lesson::Scene;
using Detail = BundleView::Detail;

constexpr qreal titleSize = 34;
constexpr qreal questionSize = 20;
constexpr qreal answerSize = 24;

Table::Parts partsFor(const Lesson& lesson) {
    const Scene scene = lesson.page().scene;
    const bool played = scene == Scene::Play || scene == Scene::OtherCoins;
    const bool waysAreTheQuestion = scene == Scene::Make || scene == Scene::OtherCoins;
    Detail detail = lesson.answered() ? Detail::Turns : Detail::Bare;
    if (scene == Scene::Rounds) {
        detail = lesson.revealed() > 0 ? Detail::Rounds : Detail::Turns;
    }
    return {.players = played,
            .tray = played || scene == Scene::Make,
            .ways = waysAreTheQuestion ? lesson.revealed() > 0 : !lesson.answered(),
            .commentary = false,
            .editable = lesson.page().editable,
            .detail = detail};
}

} // namespace

LessonView::LessonView(Lesson& lesson, Surface& surface)
    : View({lesson.session(), surface}, &surface), lesson_(lesson),
      table_(new Table(context(), this)), results_(new ResultsView(context(), lesson, this)),
      map_(new MapView(context(), 16, this)), why_(new WhyView(context(), 19, this)),
      anySize_(new AnySizeView(context(), lesson, this)), previous_(new Button(look(), this)),
      next_(new Button(look(), this)), leave_(new Button(look(), this)) {
    setGeometry(surface.rect());
    setFocusPolicy(Qt::StrongFocus);
    connect(previous_, &Button::clicked, &lesson, &Lesson::previous);
    connect(next_, &Button::clicked, &lesson, &Lesson::next);
    connect(leave_, &Button::clicked, this, &LessonView::left);
    announceNews();
}

void LessonView::noteChange(Change change) {
    if (change != Change::Hand && change != Change::Notice) {
        announceNews();
    }
}

void LessonView::announceNews() {
    // Queued, so that it follows the table's own narration and reads the scene's new text.
    QTimer::singleShot(0, this, [this] {
        QStringList news;
        if (std::exchange(spokenQuestion_, lesson_.question()) != lesson_.question()) {
            news << lesson_.title() << lesson_.question();
            if (table_->isVisible()) {
                news << Sentences::pilesInFull(rules(), match().piles());
            }
        }
        news << lesson_.picture();
        if (anySize_->isVisible()) {
            news << anySize_->accessibleDescription();
        }
        if (std::exchange(spokenAnswer_, lesson_.answer()) != lesson_.answer()) {
            news << lesson_.answer();
        }
        if (const QString sentence = paragraph(news); !sentence.isEmpty()) {
            announce(this, sentence);
        }
    });
}

void LessonView::readState() {
    QRectF area = inset(bounds(), px(20), px(10));
    titleArea_ = cut(area, Qt::TopEdge, look().row(titleSize));
    questionArea_ =
        cut(area, Qt::TopEdge,
            heightOf(lesson_.question(), area.width(), look().type(questionSize)), px(12));
    placeButtons(cut(area, Qt::BottomEdge, look().row(bodyType) + px(10)));
    answerArea_ = cut(area, Qt::BottomEdge, 2 * look().row(answerSize) + px(4));
    placeScene(area);
    describe(fill(tr("Step %1 of %2: %3"), lesson_.page().step + 1, Lesson::steps, lesson_.title()),
             (lesson_.question() + u' ' + lesson_.answer()).trimmed());
}

void LessonView::placeScene(QRectF area) {
    const Scene scene = lesson_.page().scene;
    const bool onTable = scene != Scene::Map && scene != Scene::AnySize;
    setFocusProxy(nullptr); // This view takes the focus from any that is now hidden.

    place(anySize_, area, scene == Scene::AnySize);

    const bool formula = scene == Scene::Map && lesson_.answered();
    QRectF map = formula ? area : inset(area, area.width() * 0.16, 0);
    place(why_, formula ? cut(map, Qt::RightEdge, area.width() * 0.46, px(20)) : QRectF(), formula);
    place(map_, map, scene == Scene::Map);

    const bool results = scene == Scene::Guess;
    place(results_,
          results ? cut(area, Qt::BottomEdge, results_->fittingHeight(), px(14)) : QRectF(),
          results);
    table_->setParts(partsFor(lesson_));
    place(table_, inset(area, -px(20), 0), onTable);

    const bool focusIsIdle = window()->focusWidget() == this;
    setFocusProxy(onTable ? table_ : nullptr);
    if (onTable && focusIsIdle) {
        table_->setFocus();
    }
}

void LessonView::placeButtons(QRectF area) {
    previous_->setLabel(tr("Back"));
    next_->setLabel(tr("Next"), Button::Tone::Strong);
    leave_->setLabel(tr("Leave"));
    for (Button* button : {previous_, next_, leave_}) {
        button->setTypeSize(bodyType);
    }
    dotsArea_ = area;
    const qreal wide = std::max(
        {previous_->fittingWidth(), next_->fittingWidth(), leave_->fittingWidth(), px(70)});
    place(leave_, cut(area, Qt::LeftEdge, wide));
    place(next_, cut(area, Qt::RightEdge, wide, px(6)), lesson_.hasNext());
    place(previous_, cut(area, Qt::RightEdge, wide), lesson_.hasPrevious());
}

void LessonView::paint(Canvas& canvas) {
    canvas.text(titleArea_, lesson_.title(), {titleSize, look().text, true});
    canvas.text(questionArea_, lesson_.question(), {questionSize, look().muted});
    if (const Notice& notice = session().notice(); !notice.text.isEmpty()) {
        canvas.text(answerArea_, notice.text,
                    {questionSize, notice.warns ? look().warning : look().text});
    } else {
        const Scene scene = lesson_.page().scene;
        const bool namesWinner = scene != Scene::Make && scene != Scene::Map &&
                                 scene != Scene::AnySize && scene != Scene::OtherCoins;
        canvas.text(
            answerArea_, lesson_.answer(),
            {answerSize, namesWinner ? look().accent[match().winner()] : look().text, true});
    }

    canvas.setPen(Qt::NoPen);
    for (int step = 0; step < Lesson::steps; ++step) {
        const bool current = step == lesson_.page().step;
        const QPointF offset(px(24) * (step - (Lesson::steps - 1) / 2.0), 0);
        canvas.setBrush(current ? look().text : look().line);
        canvas.drawEllipse(squareAt(dotsArea_.center() + offset, px(current ? 14 : 10)));
    }
}

} // namespace coin
