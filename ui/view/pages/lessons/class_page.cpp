#include "ui/view/pages/lessons/class_page.h"

#include "ui/model/text/fill.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/pages/lessons/row_view.h"

namespace coin {
namespace {

constexpr Count setsInView = 3;
constexpr Label::Style heading{.size = strongType, .bold = true};
constexpr Label::Style remark{bodyType, Ink::Muted, false, Qt::AlignLeft | Qt::AlignTop, 0};

/// A glimpse of the lesson, which answers none of its questions.
void drawEmblem(Canvas& canvas, const QRectF& area, int lesson) {
    const qreal side = std::min(area.height(), 1.2 * canvas.look.row(largeType));
    const auto place = [&](int index) {
        return squareAt(area.center() + QPointF(1.15 * side * index, 0), side);
    };
    if (side < canvas.look.row(bodyType)) {
        return;
    }
    if (lesson == 1) {
        for (int index = -2; index <= 2; ++index) {
            const Player player = index % 2 == 0 ? Player::Alice : Player::Bob;
            canvas.badge(place(index), player, standardName(player));
        }
    } else if (lesson == 2) {
        drawOutcomeCell(canvas, place(-1), false);
        drawOutcomeCell(canvas, place(0), true);
        canvas.card(place(1), canvas.look.well, canvas.stroke(canvas.look.line, fineLine));
        canvas.text(place(1), "?", {largeType, canvas.look.text, true});
    } else {
        canvas.text(area, "while x >= 1", {largeType, canvas.look.accent.alice, true});
    }
}

} // namespace

ClassPage::ClassPage(Lessons& lessons, QWidget* parent) : View(lessons, parent) {
    setFocusPolicy(Qt::ClickFocus);
    QWidget* demonstration = makeDemonstration();
    Box* cards = row(usualGap);
    for (int number = 1; number <= Lessons::lessonCount(); ++number) {
        cards->addWidget(makeLesson(number), 1);
    }
    Box* own = row(usualGap, {{makeSets(), 5}, {makePaper(), 2}});
    auto* notice = new Label({.align = Qt::AlignCenter, .lines = 0}, this);
    setLayout(column(usualGap, {demonstration, {cards, 1}, own, notice})->asPage());
    readers_ << [this, notice] {
        const Notice& told = activity().notice();
        notice->display(told.text, told.warns ? Ink::Warning : Ink::Muted);
        describe(activity().identity().title, tr("Page Down starts the demonstration."));
    };
}

void ClassPage::readState() {
    for (const auto& read : readers_) {
        read();
    }
}

QWidget* ClassPage::makeDemonstration() {
    auto* panel = new Panel(this);
    auto* title = new Label({.size = largeType, .bold = true}, panel);
    auto* about = new Label({.ink = Ink::Muted, .lines = 0}, panel);
    auto* other = new Button(panel, strongType);
    auto* start = new Button(panel, strongType);
    panel->setLayout(row(usualGap, {{column(0, {title, about}), 1}, other, start})
                         ->padded(largeGap, usualGap, largeGap));
    panel->setOutline(Qt::SolidLine);
    connect(other, &Button::clicked, this, sends(intent::OpenSetUp{}));
    connect(start, &Button::clicked, this, sends(intent::Next{}));
    readers_ << [this, title, about, other, start] {
        title->display(tr("Show why, in two minutes"));
        about->display(look().presenting ? QString()
                                         : tr("Ask who wins, play the turns, and pair them."));
        other->setLabel(tr("Other piles…"));
        start->setLabel(tr("Demonstrate"), Button::Tone::Alice);
    };
    return panel;
}

QWidget* ClassPage::makeLesson(int number) {
    auto* card = new Panel(this);
    auto* emblem = new Figure(
        {}, [number](Canvas& canvas, const QRectF& area) { drawEmblem(canvas, area, number); },
        card);
    auto* title = new Label({.size = strongType, .bold = true, .lines = 0}, card);
    auto* about = new Label({bodyType, Ink::Muted, false, remark.align, 3}, card);
    auto* open = new Button(card);
    auto* restart = new Button(card);
    Box* buttons = row(smallGap, {{open, 1}, restart});
    card->setLayout(
        column(smallGap, {{emblem, 1}, title, about, buttons})->padded(usualGap, usualGap));
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(open, &Button::clicked, this, sends(intent::OpenLesson{number}));
    connect(restart, &Button::clicked, this, sends(intent::RestartLesson{number}));
    readers_ << [this, number, title, about, open, restart] {
        const Lesson lesson = Lessons::numbered(number);
        const std::optional<Count> step = activity().waitsAt(lesson);
        const QString goOn =
            look().presenting ? tr("Go on") : fill(tr("Go on at step %1"), step.value_or(1));
        title->display(lesson.title);
        about->display(lesson.about);
        about->setHidden(look().presenting);
        open->setLabel(step ? goOn : tr("Start"), Button::Tone::Strong);
        open->setAccessibleName(step ? fill(tr("Go on with %1 at step %2"), lesson.title, *step)
                                     : fill(tr("Start %1"), lesson.title));
        open->setAccessibleDescription(lesson.about);
        restart->setLabel(tr("Restart"));
        restart->setAccessibleName(fill(tr("Restart %1"), lesson.title));
        restart->setToolTip(tr("Starts again for a new class, and clears the results"));
        restart->setVisible(step.has_value());
    };
    return card;
}

QWidget* ClassPage::makeSets() {
    auto* panel = new Panel(this);
    auto* title = new Label(heading, panel);
    auto* more = new Button(panel);
    auto* open = new Button(panel);
    auto* create = new Button(panel);
    auto* none = new Label(remark, panel);
    Box* lines = column(smallGap, {row(smallGap, {{title, 1}, more, open, create}), none});
    for (Count place = 0; place < setsInView; ++place) {
        lines->addWidget(makeSet(place, panel));
    }
    lines->addStretch();
    panel->setLayout(lines->padded(usualGap, usualGap));
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(open, &Button::clicked, this, &ClassPage::openRequested);
    connect(create, &Button::clicked, this, &ClassPage::newSetRequested);
    connect(more, &Button::clicked, this, [this] {
        firstSet_ += setsInView;
        readState();
    });
    readers_.prepend([this, title, more, open, create, none] {
        const Count sets = activity().ownSets().entries().size();
        firstSet_ = firstSet_ < sets ? firstSet_ : 0;
        title->display(tr("My positions"));
        more->setLabel(firstSet_ + setsInView < sets ? tr("Older") : tr("Newest"));
        more->setVisible(sets > setsInView);
        open->setLabel(tr("Open…"));
        create->setLabel(tr("New set"), Button::Tone::Strong);
        none->display(
            sets > 0 ? QString()
                     : tr("Your own piles and questions, to show, to print or to set as puzzles."));
    });
    return panel;
}

QWidget* ClassPage::makeSet(Count place, QWidget* parent) {
    auto* line = new QWidget(parent);
    auto* title = new Label({.bold = true}, line);
    auto* about = new Label({smallType, Ink::Muted}, line);
    about->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    line->setLayout(row(smallGap, {title, {about, 1}}));
    const auto entry = [this, place] {
        return activity().ownSets().entries().value(firstSet_ + place);
    };
    QList<Button*> buttons;
    for (const Use use : {Use::Show, Use::Puzzles, Use::Print, Use::Edit}) {
        line->layout()->addWidget(buttons.emplaceBack(new Button(line, smallType)));
        connect(buttons.last(), &Button::clicked, this,
                [this, entry, use] { emit setRequested(entry().path, use); });
    }
    readers_ << [this, place, line, title, about, buttons, entry] {
        const OwnSets::Entry set = entry();
        const QString facts =
            fill(tr("%1 position(s) · %2", nullptr, plural(set.positions)), set.positions,
                 set.path.isEmpty() ? tr("not saved")
                                    : RulesChoice::presetNames()
                                          .first(RulesChoice::ownCoins)
                                          .value(set.preset, tr("Other coins")));
        line->setVisible(firstSet_ + place < activity().ownSets().entries().size());
        const QString name = set.title.isEmpty() ? tr("Untitled") : set.title;
        title->display(set.forPupils ? fill(tr("%1 (for pupils)"), name) : name);
        about->display(set.positions == 0 || look().presenting ? QString() : facts);
        const QStringList labels{tr("Show"), tr("Puzzles"), tr("Print"), tr("Edit")};
        for (Count index = 0; index < buttons.size(); ++index) {
            // Printing and editing are not done before the class, and the title needs their room.
            buttons[index]->setVisible(index == 1 ||
                                       (!set.forPupils && (index == 0 || !look().presenting)));
            buttons[index]->setLabel(labels[index]);
            buttons[index]->setAccessibleName(fill(tr("%1: %2"), labels[index], title->text()));
        }
    };
    return line;
}

QWidget* ClassPage::makePaper() {
    auto* panel = new Panel(this);
    auto* title = new Label(heading, panel);
    auto* about = new Label(remark, panel);
    auto* sheet = new Button(panel);
    auto* guide = new Button(panel);
    panel->setLayout(
        column(smallGap, {title, about, spareRoom, sheet, guide})->padded(usualGap, usualGap));
    about->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    panel->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
    connect(sheet, &Button::clicked, this, &ClassPage::worksheetRequested);
    connect(guide, &Button::clicked, this, &ClassPage::guideRequested);
    readers_ << [this, title, about, sheet, guide] {
        title->display(tr("On paper"));
        about->display(look().presenting
                           ? QString()
                           : tr("Problems with a worked key, and a plan for each lesson."));
        sheet->setLabel(tr("Worksheet…"), Button::Tone::Strong);
        guide->setLabel(tr("Teacher's guide"));
    };
    return panel;
}

} // namespace coin
