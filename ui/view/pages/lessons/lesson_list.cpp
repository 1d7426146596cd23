#include "ui/view/pages/lessons/lesson_list.h"

#include "ui/model/text/fill.h"
#include "ui/view/controls/button.h"
#include "ui/view/draw/coin_art.h"

namespace coin {
namespace {

constexpr Count setsInRow = 3;

} // namespace

LessonList::LessonList(ViewContext context, QWidget* parent) : LessonsPart(context, parent) {
    for (int number = 1; number <= Lessons::lessonCount(); ++number) {
        const Entry& entry =
            entries_.emplaceBack(Entry{new Button(look(), this), new Button(look(), this)});
        connect(entry.open, &Button::clicked, this,
                [this, number] { lessons().openLesson(number); });
        connect(entry.restart, &Button::clicked, this,
                [this, number] { lessons().restartLesson(number); });
    }
    for (Count index = 0; index < Lessons::mostRecentSets; ++index) {
        connect(sets_.emplaceBack(new Button(look(), this)), &Button::clicked, this, [this, index] {
            lessons().showSetAt(lessons().recentSets().crbegin()[index].path);
        });
    }
    exit_ = new FullScreenExit(context.background, this);
}

QString LessonList::footnote() const {
    return activity().notice().warns
               ? activity().notice().text
               : tr("Class → My positions makes a set of your own piles and questions.");
}

void LessonList::readState() {
    QRectF area = inset(bounds(), std::max(width() / 2.0 - px(520), 0.0), 0);
    heading_ = cut(area, Qt::TopEdge, look().row(largeType) + px(8), px(10));
    QRectF corner = inset(heading_, 0, (heading_.height() - look().row(bodyType) - px(8)) / 2);
    place(exit_, cut(corner, Qt::RightEdge, exit_->fittingWidth()), look().presenting);

    footnote_ = cut(area, Qt::BottomEdge, 2 * look().row(bodyType));
    const Count rows = (lessons().recentSets().size() + setsInRow - 1) / setsInRow;
    placeSets(cut(area, Qt::BottomEdge, static_cast<qreal>(rows) * (buttonHeight() + px(8))));
    setsHeading_ = cut(area, Qt::BottomEdge, rows > 0 ? look().row(strongType) + px(20) : 0);

    const qreal wide = (area.width() + px(16)) / static_cast<qreal>(entries_.size()) - px(16);
    for (int number = 0; Entry & entry : entries_) {
        entry.lesson = Lessons::numbered(++number);
        placeEntry(entry, cut(area, Qt::LeftEdge, wide, px(16)));
    }
    describe(tr("List of lessons"), footnote());
}

void LessonList::placeEntry(Entry& entry, const QRectF& card) {
    entry.card = card;
    const QString& title = entry.lesson.title;
    const std::optional<Count> step = lessons().waitsAt(entry.lesson);
    entry.open->setLabel(step ? fill(tr("Go on at step %1"), *step) : tr("Start"),
                         Button::Tone::Strong);
    entry.open->setAccessibleName(step ? fill(tr("Go on with %1 at step %2"), title, *step)
                                       : fill(tr("Start %1"), title));
    entry.open->setAccessibleDescription(entry.lesson.about);
    entry.restart->setLabel(tr("Restart"));
    entry.restart->setAccessibleName(fill(tr("Restart %1"), title));
    entry.restart->setToolTip(tr("Starts again for a new class, and clears the results"));

    QRectF area = inset(card, px(16), px(16));
    QRectF row = cut(area, Qt::BottomEdge, buttonHeight());
    place(entry.restart, step ? cut(row, Qt::RightEdge, entry.restart->fittingWidth(), px(8)) : row,
          step.has_value());
    place(entry.open, row);
}

void LessonList::placeSets(QRectF area) {
    const QList<Lessons::RecentSet>& recent = lessons().recentSets();
    const qreal wide = (area.width() + px(8)) / setsInRow - px(8);
    QRectF row;
    for (Count index = 0; index < sets_.size(); ++index) {
        if (index % setsInRow == 0) {
            row = cut(area, Qt::TopEdge, buttonHeight(), px(8));
        }
        if (index < recent.size()) {
            sets_[index]->setLabel(recent.crbegin()[index].title);
        }
        place(sets_[index], cut(row, Qt::LeftEdge, wide, px(8)), index < recent.size());
    }
}

void LessonList::paint(Canvas& canvas) {
    canvas.text(heading_, activity().label().title, {largeType, look().text, true, flushLeft});
    for (const Entry& entry : std::as_const(entries_)) {
        paintEntry(canvas, entry);
    }
    if (!lessons().recentSets().isEmpty()) {
        canvas.text(setsHeading_.adjusted(0, px(12), 0, 0), tr("Recent sets"),
                    {strongType, look().text, true, flushLeft});
    }
    canvas.text(footnote_, footnote(),
                {bodyType, activity().notice().warns ? look().warning : look().muted});
}

void LessonList::paintEntry(Canvas& canvas, const Entry& entry) const {
    canvas.card(entry.card, look().card);
    QRectF area = inset(entry.card, px(16), px(16));
    cut(area, Qt::BottomEdge, buttonHeight(), px(12));
    qreal about = 0;
    for (const Entry& each : entries_) {
        about = std::max(about, heightOf(each.lesson.about, area.width(), look().type(strongType)));
    }
    canvas.text(cut(area, Qt::BottomEdge, about, px(4)), entry.lesson.about,
                {strongType, look().muted, false, Qt::AlignHCenter | Qt::AlignTop});
    canvas.text(cut(area, Qt::BottomEdge, look().row(largeType), px(6)), entry.lesson.title,
                {largeType, look().text, true});
    // Just the two kinds of coin: the ways are each lesson's first question.
    const qreal side = std::min({area.height(), area.width() / 2, px(150)});
    const Rules& coins = entry.lesson.pages.first().game.match.rules();
    drawCoin(canvas, squareAt(area.center() - QPointF(0.36 * side, 0), side), {coins, Pile::First});
    drawCoin(canvas,
             squareAt(area.center() + QPointF(0.54 * side, 0.18 * side), silverShare * side),
             {coins, Pile::Second});
}

} // namespace coin
