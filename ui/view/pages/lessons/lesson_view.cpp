#include "ui/view/pages/lessons/lesson_view.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/pages/lessons/cards_view.h"
#include "ui/view/pages/lessons/lesson_bar.h"
#include "ui/view/pages/lessons/lesson_map.h"
#include "ui/view/pages/lessons/results_view.h"
#include "ui/view/pages/lessons/row_view.h"
#include "ui/view/table/table.h"

namespace coin {
namespace {

constexpr qreal headlineType = 29;
constexpr qreal detailType = 20;

/// Draws `text` in lines of about equal length, so that none holds just a word.
void drawBalanced(Canvas& canvas, const QRectF& area, const QString& text, const Type& type) {
    const auto heightIn = [&](qreal width) {
        return heightOf(text, width, canvas.look.type(type.size), type.bold);
    };
    const qreal height = heightIn(area.width());
    const bool wraps = height > canvas.look.row(type.size) && height <= area.height() + 1;
    qreal width = area.width();
    while (wraps && width > area.width() / 2 && heightIn(0.9 * width) <= height) {
        width *= 0.9;
    }
    canvas.text(inset(area, (area.width() - width) / 2, 0), text, type);
}

} // namespace

LessonView::LessonView(ViewContext context, QWidget* parent)
    : LessonsPart(context, parent), table_(new Table(context, this)),
      results_(new ResultsView(context, this)), row_(new RowView(context, this)),
      map_(new LessonMap(context, this)), cards_(new CardsView(context, this)),
      bar_(new LessonBar(context, this)) {}

QString LessonView::title() const {
    const Lesson& lesson = lessons().lesson();
    const QString& step = lesson.steps[lessons().step() - 1].title;
    const QString both = fill("%1 · %2", lesson.title, step);
    return widthOf(both, look().type(strongType), true) <= width() ? both : step;
}

QString LessonView::detail() const {
    return activity().notice().text.isEmpty() ? moment().detail : activity().notice().text;
}

qreal LessonView::heightOfHeadline(const QString& headline) const {
    return std::min(heightOf(headline, width(), look().type(headlineType), true),
                    3 * look().row(headlineType));
}

qreal LessonView::heightOfDetail(const QString& detail) const {
    return heightOf(detail, width(), look().type(detailType));
}

void LessonView::readState() {
    // The words keep one height for the whole page, so that a reveal does not move the scene.
    qreal words = heightOfHeadline("1") + heightOfDetail("1\n2");
    for (const Moment& each : lessons().moments()) {
        words = std::max(words, heightOfHeadline(each.headline) + heightOfDetail(each.detail));
    }
    QRectF area = bounds();
    titleArea_ = cut(area, Qt::TopEdge, look().row(strongType), px(2));
    wordsArea_ = cut(area, Qt::TopEdge, words + px(8), px(8));
    place(bar_, cut(area, Qt::BottomEdge, bar_->fittingHeight(), px(14)));
    placeScene(area);
    describe(title(), paragraph({moment().headline, detail()}));
}

void LessonView::placeScene(QRectF area) {
    const Scene scene = lessons().page().scene;
    place(row_, area, scene == Scene::Row || scene == Scene::FoldedRow);
    place(map_, inset(area, std::max(area.width() / 2 - px(400), 0.0), 0), scene == Scene::Map);
    place(cards_, area, scene == Scene::Cards);
    const bool results = scene == Scene::Results;
    place(results_, results ? cut(area, Qt::BottomEdge, results_->fittingHeight(), px(14)) : area,
          results);
    place(table_, area, showsPiles(scene));
}

void LessonView::paint(Canvas& canvas) {
    if (!canvas.shows(titleArea_ | wordsArea_)) {
        return;
    }
    canvas.text(titleArea_, title(), {strongType, look().muted, true});
    QRectF area = wordsArea_;
    const std::optional<Player> winner = moment().winner;
    drawBalanced(canvas, cut(area, Qt::TopEdge, heightOfHeadline(moment().headline), px(8)),
                 moment().headline,
                 {headlineType, winner ? look().accent[*winner] : look().text, true});
    drawBalanced(canvas, area, detail(),
                 {detailType, activity().notice().warns ? look().warning : look().muted, false,
                  Qt::AlignHCenter | Qt::AlignTop});
}

void LessonView::noteChange(Change change) {
    announceNews(change == Change::Move);
}

void LessonView::showEvent(QShowEvent* event) {
    LessonsPart::showEvent(event);
    spoken_.clear();
    announceNews(false);
}

void LessonView::announceNews(bool afterMove) {
    // Queued, so that it follows the table's own narration and reads the scene's new text.
    QTimer::singleShot(0, this, [this, afterMove] {
        QStringList now{title(), moment().headline, detail()};
        if (table_->isVisible()) {
            const QString piles = Sentences::pilesInFull(rules(), match().piles());
            now << piles;
            spoken_ << (afterMove ? piles : QString()); // A move says what it leaves.
        }
        for (const QWidget* scene : std::initializer_list<QWidget*>{row_, cards_}) {
            now << (scene->isVisible() ? scene->accessibleDescription() : QString()).split(u'\n');
        }
        const QStringList before = std::exchange(spoken_, now);
        now.removeIf([&](const QString& line) { return line.isEmpty() || before.contains(line); });
        if (isVisible() && !now.isEmpty()) {
            // Only the last of two announcements is spoken, so this one repeats the move.
            if (afterMove && match().played() > 0) {
                now.prepend(Sentences::move(game(), match().played() - 1));
            }
            announce(this, paragraph(now));
        }
    });
}

} // namespace coin
