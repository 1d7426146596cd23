#include "ui/view/pages/lessons/lesson_list.h"

#include "ui/model/text/fill.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/draw/coin_art.h"

namespace coin {

LessonList::LessonList(Lessons& lessons, QWidget* parent)
    : View(lessons, parent), heading_(new Label({.size = largeType, .bold = true}, this)),
      setsHeading_(new Label({.size = strongType, .bold = true, .lines = 0}, this)),
      footnote_(new Label({.align = Qt::AlignCenter, .lines = 2}, this)) {
    setFocusPolicy(Qt::ClickFocus);
    Box* cards = row(usualGap);
    for (int number = 1; number <= Lessons::lessonCount(); ++number) {
        cards->addWidget(makeEntry(number), 1);
    }
    auto* sets = new Grid(smallGap, smallGap);
    for (Count index = 0; index <= OwnSets::mostFiles; ++index) {
        connect(sets_.emplaceBack(new Button(this, strongType)), &Button::clicked, this,
                [&lessons, index] {
                    const QString path = lessons.ownSets()[index].path;
                    if (const auto set = lessons.loadSet(path)) {
                        lessons.showSet(*set, path);
                    }
                });
    }
    sets->arrange({sets_.begin(), sets_.end()}, 3);
    setLayout(column(usualGap, {heading_, {cards, 1}, setsHeading_, sets, footnote_})->asPage());
}

QWidget* LessonList::makeEntry(int number) {
    auto* card = new Panel(this);
    const Coins values = Lessons::numbered(number).pages.first().game.match.rules().values();
    // Just the two kinds of coin: the ways are each lesson's first question.
    auto* coins = new Figure(
        {},
        [values](Canvas& canvas, const QRectF& area) {
            drawCoinPair(canvas, inset(area, area.width() / 4, 0), values);
        },
        card);
    const Entry& entry = entries_.emplaceBack(
        Entry{new Label({largeType, Ink::Text, true, Qt::AlignCenter}, card),
              new Label({strongType, Ink::Muted, false, Qt::AlignHCenter | Qt::AlignTop, 3}, card),
              new Button(card, strongType), new Button(card, strongType)});
    card->setLayout(
        column(
            smallGap,
            {{coins, 1}, entry.title, entry.about, row(smallGap, {{entry.open, 1}, entry.restart})})
            ->padded(largeGap, largeGap));
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(entry.open, &Button::clicked, this, [this, number] { activity().openLesson(number); });
    connect(entry.restart, &Button::clicked, this,
            [this, number] { activity().restartLesson(number); });
    return card;
}

void LessonList::readState() {
    heading_->display(activity().label().title);
    for (int number = 0; const Entry& entry : entries_) {
        const Lesson lesson = Lessons::numbered(++number);
        const std::optional<Count> step = activity().waitsAt(lesson);
        entry.title->display(lesson.title);
        entry.about->display(lesson.about);
        entry.open->setLabel(step ? fill(tr("Go on at step %1"), *step) : tr("Start"),
                             Button::Tone::Strong);
        entry.open->setAccessibleName(
            step ? fill(tr("Go on with %1 at step %2"), lesson.title, *step)
                 : fill(tr("Start %1"), lesson.title));
        entry.open->setAccessibleDescription(lesson.about);
        entry.restart->setLabel(tr("Restart"));
        entry.restart->setAccessibleName(fill(tr("Restart %1"), lesson.title));
        entry.restart->setToolTip(tr("Starts again for a new class, and clears the results"));
        entry.restart->setVisible(step.has_value());
    }
    const QList<OwnSets::Entry> recent = activity().ownSets();
    setsHeading_->display(recent.isEmpty() ? QString() : tr("Recent sets"));
    for (Count index = 0; index < sets_.size(); ++index) {
        const QString title = recent.value(index).title;
        sets_[index]->setLabel(title.isEmpty() ? tr("My positions") : title);
        sets_[index]->setVisible(index < recent.size());
    }
    const Notice& notice = activity().notice();
    footnote_->display(
        notice.warns ? notice.text
                     : tr("Class → My positions makes a set of your own piles and questions."),
        notice.warns ? Ink::Warning : Ink::Muted);
    describe(tr("List of lessons"), footnote_->text());
}

} // namespace coin
