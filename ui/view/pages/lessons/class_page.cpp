#include "ui/view/pages/lessons/class_page.h"

#include "ui/model/text/fill.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/pages/lessons/lesson_card_art.h"

namespace coin {
namespace {

constexpr Count setsInView = 3;
constexpr Label::Style cardTitle{.size = strongType, .bold = true};
constexpr Label::Style remark{.ink = Ink::Muted, .align = Qt::AlignLeft | Qt::AlignTop, .lines = 0};

QString rulesNameOf(const OwnSets::Entry& set) {
    if (set.preset < RulesChoice::ownCoins) {
        return RulesChoice::presetNames().at(set.preset);
    }
    return ClassPage::tr("Other coins");
}

} // namespace

ClassPage::ClassPage(Lessons& lessons, FileCommands& files, const std::function<void()>& showGuide,
                     QWidget* parent)
    : View(lessons, parent), files_(files) {
    setFocusPolicy(Qt::ClickFocus);
    QWidget* demonstration = makeDemonstration();
    for (const auto make : builtInLessons) {
        QStringList& titles = titles_.emplaceBack();
        for (const Lesson::Step& step : make().steps) {
            titles << step.title;
        }
    }
    Box* cards = sideBySide(usualGap);
    for (int number = 1; number <= Lessons::lessonCount(); ++number) {
        cards->addWidget(makeLesson(number), 1);
    }
    Box* own = sideBySide(usualGap, {{makeSets(), 5}, {makePaper(showGuide), 2}});
    setLayout(stacked(usualGap, {demonstration, {cards, 1}, own, notice_})->asPage());
    describe(lessons.title(), tr("Page Down starts the demonstration."));
}

void ClassPage::readState() {
    notice_->display(activity().notice().text,
                     activity().notice().warns ? Ink::Warning : Ink::Muted);
    for (Label* each : std::as_const(remarks_)) {
        each->setHidden(look().presenting);
    }
    for (const auto& read : readers_) {
        read();
    }
}

QWidget* ClassPage::makeDemonstration() {
    auto* panel = new Panel(this);
    auto* title =
        new Label({.size = largeType, .bold = true}, panel, tr("Show why, in two minutes"));
    remarks_ << new Label(remark, panel, tr("Ask who wins, play the turns, and pair them."));
    Button* other = addButton(
        tr("Other piles…"), [this] { activity().openSetUp(); }, Button::Tone::Quiet, strongType);
    Button* start = addButton(tr("Demonstrate"), intent::Next{}, Button::Tone::Alice, strongType);
    panel->setLayout(sideBySide(usualGap, {{stacked(0, {title, remarks_.last()}), 1}, other, start})
                         ->padded(largeGap, usualGap, largeGap));
    panel->addOutline();
    return panel;
}

QWidget* ClassPage::makeLesson(int number) {
    const Lesson lesson = Lessons::numbered(number);
    auto* card = new Panel(this);
    auto* emblem = new Figure({}, std::bind_front(drawEmblem, number), card);
    auto* title = new Label({.size = strongType, .bold = true, .lines = 0}, card, lesson.title);
    remarks_ << new Label({.ink = Ink::Muted, .align = remark.align, .lines = 3}, card,
                          lesson.about);
    auto* steps = new Figure({}, std::bind_front(drawSteps, titles_[number - 1], titles_), card);
    Button* open = addButton({}, [this, number] { activity().openLesson(number); });
    Button* restart =
        addButton(tr("Restart"), [this, number] { activity().restartLesson(number); });
    open->setAccessibleDescription(lesson.about);
    restart->setAccessibleName(fill(tr("Restart %1"), lesson.title));
    restart->setToolTip(tr("Starts again for a new class, and clears the results"));
    Box* buttons = sideBySide(smallGap, {{open, 1}, restart});
    card->setLayout(stacked(smallGap, {{emblem, 1}, title, remarks_.last(), {steps, 4}, buttons})
                        ->padded(usualGap, usualGap));
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    readers_ << [this, lesson, steps, open, restart] {
        steps->setHidden(look().presenting);
        const std::optional<Count> step = activity().bookmarks().stepOf(lesson);
        const QString goOn =
            look().presenting ? tr("Go on") : fill(tr("Go on at step %1"), step.value_or(1));
        open->setLabel(step ? goOn : tr("Start"), Button::Tone::Strong);
        open->setAccessibleName(step ? fill(tr("Go on with %1 at step %2"), lesson.title, *step)
                                     : fill(tr("Start %1"), lesson.title));
        restart->setVisible(step.has_value());
    };
    return card;
}

QWidget* ClassPage::makeSets() {
    auto* panel = new Panel(this);
    auto* title = new Label(cardTitle, panel, tr("My positions"));
    Button* more = addButton({}, [this] {
        firstSet_ += setsInView;
        readState();
    });
    Button* open = addButton(tr("Open…"), [this] { files_.open(); });
    Button* create = addButton(
        tr("New set"), [this] { files_.newSet(); }, Button::Tone::Strong);
    auto* none = new Label(
        remark, panel,
        tr("Type or paste your own piles and questions. You can then show them to the class one by one, print them with a key, or save them as puzzles for your pupils."));
    readers_ << [this, more, none] {
        const Count sets = activity().ownSets().entries().size();
        if (firstSet_ >= sets) {
            firstSet_ = 0;
        }
        more->setLabel(firstSet_ + setsInView < sets ? tr("Older") : tr("Newest"));
        more->setVisible(sets > setsInView);
        none->setVisible(sets == 0);
    };

    Box* lines = stacked(smallGap, {sideBySide(smallGap, {{title, 1}, more, open, create}), none});
    for (Count place = 0; place < setsInView; ++place) {
        lines->addWidget(makeSet(place, panel));
    }
    lines->addStretch();
    panel->setLayout(lines->padded(usualGap, usualGap));
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return panel;
}

QWidget* ClassPage::makeSet(Count place, QWidget* parent) {
    auto* line = new QWidget(parent);
    auto* title = new Label({.bold = true}, line);
    auto* about = new Label({smallType, Ink::Muted}, line);
    about->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    line->setLayout(sideBySide(smallGap, {title, {about, 1}}));
    const auto entry = [this, place] {
        return activity().ownSets().entries().value(firstSet_ + place);
    };
    QMap<Use, Button*> buttons;
    for (const auto& [label, use] : {std::pair(tr("Show"), Use::Show),
                                     {tr("Puzzles"), Use::Puzzles},
                                     {tr("Print"), Use::Print},
                                     {tr("Edit"), Use::Edit}}) {
        const auto open = [this, entry, wanted = use] { files_.open(entry().path, wanted); };
        buttons[use] = addButton(label, open, Button::Tone::Quiet, smallType);
        line->layout()->addWidget(buttons[use]);
    }

    readers_ << [this, place, line, title, about, buttons, entry] {
        const OwnSets::Entry set = entry();
        const QString kind = set.path.isEmpty() ? tr("not saved") : rulesNameOf(set);
        const QString facts =
            fill(tr("%1 position(s) · %2", nullptr, plural(set.positions)), set.positions, kind);
        line->setVisible(firstSet_ + place < activity().ownSets().entries().size());
        const QString name = set.title.isEmpty() ? tr("Untitled") : set.title;
        title->display(set.forPupils ? fill(tr("%1 (for pupils)"), name) : name);
        about->display(set.positions == 0 || look().presenting ? QString() : facts);
        // Printing and editing are not done in front of the class, and the title needs their room.
        const bool atDesk = !set.forPupils && !look().presenting;
        buttons[Use::Show]->setVisible(!set.forPupils);
        buttons[Use::Print]->setVisible(atDesk);
        buttons[Use::Edit]->setVisible(atDesk);
        for (Button* button : buttons) {
            button->setAccessibleName(fill(tr("%1: %2"), button->text(), title->text()));
        }
    };
    return line;
}

QWidget* ClassPage::makePaper(const std::function<void()>& showGuide) {
    auto* panel = new Panel(this);
    auto* title = new Label(cardTitle, panel, tr("On paper"));
    remarks_ << new Label(remark, panel,
                          tr("Problems with a worked key, and a plan for each lesson."));
    Button* sheet = addButton(
        tr("Worksheet…"), [this] { files_.makeWorksheet(); }, Button::Tone::Strong);
    Button* guide = addButton(tr("Teacher's guide"), showGuide);
    panel->setLayout(stacked(smallGap, {title, remarks_.last(), spareRoom, sheet, guide})
                         ->padded(usualGap, usualGap));
    remarks_.last()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    panel->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
    return panel;
}

} // namespace coin
