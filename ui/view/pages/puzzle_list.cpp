#include "ui/view/pages/puzzle_list.h"

#include "ui/model/puzzles/results.h"
#include "ui/model/text/fill.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/controls/keys.h"
#include "ui/view/draw/coin_art.h"
#include "ui/view/pages/puzzle_cell.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace coin {

PuzzleList::PuzzleList(Puzzles& puzzles, QWidget* parent) : View(puzzles, parent) {
    setFocusPolicy(Qt::ClickFocus);
    Box* cards = stacked(smallGap);
    for (int chapter = 0; chapter <= Chapter::count(); ++chapter) {
        addCard(chapter, *cards);
    }
    cards->addStretch();
    Box* legend = sideBySide(largeGap);
    for (const Mark mark : {Mark::Star, Mark::Solved, Mark::Tried, Mark::New}) {
        const auto draw = [mark](Canvas& canvas, const QRectF& area) {
            drawMark(canvas, squareIn(area), mark);
        };
        legend_.append(
            {mark, new Figure({1, 1}, draw, this), new Label({.ink = Ink::Muted}, this)});
        legend->addLayout(sideBySide(tinyGap, {legend_.back().sign, legend_.back().meaning}));
    }
    const auto ask = intent::AskWhoPlays{};
    player_ = addButton({}, ask, {}, strongType);
    copy_ = addButton(tr("Copy results"), [this] { copyResults(); });
    copyAll_ = addButton(tr("Copy everyone's results"), [this] { copyEveryonesResults(); });
    setLayout(stacked(smallGap, {sideBySide(largeGap, {title_, player_, tally_, spareRoom}),
                                 {cards, 1},
                                 sideBySide(0, {legend, spareRoom}),
                                 notice_,
                                 sideBySide(usualGap, {copy_, copyAll_, spareRoom}),
                                 sideBySide(usualGap, {spareRoom, switch_, go_})})
                  ->asPage());
}

void PuzzleList::addCard(int chapter, Box& cards) {
    auto* panel = new Panel(this);
    const ChapterCard& card = cards_.emplace_back(
        ChapterCard{panel, new Label({.size = strongType, .bold = true}, panel),
                    new Label({.ink = Ink::Muted}, panel), new Grid(smallGap, smallGap)});
    const auto drawCoins = [this, chapter](Canvas& canvas, const QRectF& area) {
        drawCoinPair(canvas, area, activity().shelf().chapter(chapter).set.rules.values());
    };
    auto* coins = new Figure({3, 1.5}, drawCoins, panel);
    for (Label* label : {card.title, card.subtitle}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    Box* heading = sideBySide(
        usualGap, {coins, {stacked(0, {spareRoom, card.title, card.subtitle, spareRoom}), 1}});
    Box* whole = chapter == Chapter::teachers
                     ? stacked(usualGap, {heading, {card.grid, 100}, spareRoom})
                     : sideBySide(usualGap, {{heading, 6}, {card.grid, 5}});
    panel->setLayout(whole->padded(usualGap, smallGap));
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    cards.addWidget(panel, 1);
}

void PuzzleList::readState() {
    if (activity().screen() != Screen::PuzzleList) {
        return;
    }
    own_ = activity().current().chapter == Chapter::teachers;
    const bool asks = activity().needsPlayer();
    next_ = asks ? std::nullopt : activity().unsolved();
    shown_.clear();
    for (int chapter = 0; chapter < cards_.size(); ++chapter) {
        const bool inView = own_ == (chapter == Chapter::teachers);
        cards_[chapter].panel->setVisible(inView);
        if (inView) {
            fillCard(chapter);
        }
    }
    const auto solved = std::ranges::count_if(
        shown_, [](const PuzzleCell* cell) { return cell->mark >= Mark::Solved; });
    player_->setLabel(asks ? tr("Who is playing?") : activity().players().record().name,
                      asks ? Button::Tone::Alice : Button::Tone::Quiet);
    player_->setAccessibleDescription(tr("Choose the player"));
    player_->setToolTip(player_->accessibleDescription());
    player_->setMaximumWidth(width() / 2);
    tally_->setHidden(asks);
    tally_->display(fill(tr("%1 of %2 solved"), solved, shown_.size()));
    for (const auto& [mark, sign, meaning] : legend_) {
        const QString inChapters =
            mark == Mark::Star ? tr("right first time, or three times in a row") : tr("solved");
        meaning->display(own_ ? Results::wordsFor(mark) : inChapters);
        meaning->setVisible(own_ || mark >= Mark::Solved);
        sign->setHidden(meaning->isHidden());
    }
    notice_->display(activity().notice().text,
                     activity().notice().warns ? Ink::Warning : Ink::Text);
    copy_->setVisible(own_ && !asks);
    copyAll_->setVisible(own_);
    if (next_) {
        go_->setLabel(own_ ? fill(tr("Go on with %1"), next_->number)
                           : fill(tr("Go on with %1.%2"), next_->chapter, next_->number),
                      Button::Tone::Alice);
    }
    go_->setVisible(next_.has_value());
    switch_->setLabel(own_ ? tr("The chapters") : tr("Your teacher's set"));
    switch_->setVisible(activity().shelf().teachersSet().has_value());
    describe(title_->text(), tally_->text());
}

QString PuzzleList::spokenMark(Mark mark) const {
    if (own_) {
        return Results::wordsFor(mark);
    }
    if (mark == Mark::Star) {
        return tr("Solved with a star");
    }
    return mark == Mark::Solved ? tr("Solved") : QString();
}

void PuzzleList::copyResults() {
    activity().players().takeUpNews();
    QGuiApplication::clipboard()->setText(
        Results::rowOf(activity().players().record(), activity().chapter()));
    activity().send(
        Notice{tr("Copied. Paste it into a message to your teacher, or into the class's sheet.")});
}

void PuzzleList::copyEveryonesResults() {
    activity().players().takeUpNews();
    const QString table = Results::tableOf(activity().players(), activity().chapter());
    if (table.isEmpty()) {
        activity().send(Notice{tr("Nobody has tried this set on this computer yet."), true});
        return;
    }
    QGuiApplication::clipboard()->setText(table);
    const Count players = table.count(u'\n') - 1;
    activity().send(
        Notice{fill(tr("Copied the results of %1 player(s). Paste them into a spreadsheet.",
                       nullptr, plural(players)),
                    players)});
}

void PuzzleList::fillCard(int chapter) {
    const Chapter& shown = activity().shelf().chapter(chapter);
    ChapterCard& card = cards_[chapter];
    card.title->display(chapter > 0 ? fill(tr("%1.  %2"), chapter, shown.title) : shown.title);
    card.subtitle->display(shown.subtitle);
    card.subtitle->setHidden(shown.subtitle.isEmpty());
    QList<QWidget*> cells;
    for (int number = 1; number <= shown.size(); ++number) {
        const Puzzles::Id puzzle{chapter, number};
        if (card.cells.size() < number) {
            auto* added = new PuzzleCell(puzzle, card.panel);
            connect(added, &Button::clicked, this,
                    [this, puzzle] { activity().send(intent::OpenPuzzle{puzzle}); });
            card.cells << added;
        }
        PuzzleCell* cell = card.cells[number - 1];
        cell->mark = activity().needsPlayer() ? Mark::New : activity().markOf(puzzle);
        cell->setLabel(asText(number), puzzle == next_ ? Button::Tone::Alice : Button::Tone::Quiet);
        const QString name =
            own_ ? fill(tr("Puzzle %1"), number) : fill(tr("Puzzle %1.%2"), chapter, number);
        describeWidget(cell, name, spokenMark(cell->mark));
        cell->setMaximumHeight(look().space(largestCoin));
        cells << cell;
        shown_ << cell;
    }
    columns_ = own_ ? std::max(8, qCeil(std::sqrt(shown.size() * 1.6))) : shown.size();
    card.grid->arrange(cells, columns_);
    if (own_) {
        // A short set leaves the rest of the page bare, rather than its card.
        const int lines = (shown.size() + columns_ - 1) / columns_;
        card.panel->setMaximumHeight(lines * look().space(largestCoin + smallGap) +
                                     qCeil(4 * look().lineHeight(bodyType)));
    }
    card.panel->update();
}

/// The first arrow goes to the next puzzle to solve, whichever way it points.
void PuzzleList::moveFocus(int arrow) {
    const auto focused = std::ranges::find_if(shown_, &QWidget::hasFocus);
    qsizetype index = 0;
    if (focused != shown_.end()) {
        const QMap<int, int> steps{{Qt::Key_Left, -1},
                                   {Qt::Key_Right, 1},
                                   {Qt::Key_Up, -columns_},
                                   {Qt::Key_Down, columns_}};
        index = focused - shown_.begin() + steps[arrow];
    } else if (next_) {
        index = std::ranges::find(shown_, *next_, &PuzzleCell::puzzle) - shown_.begin();
    }
    if (PuzzleCell* cell = shown_.value(index)) {
        cell->setFocus();
    }
}

void PuzzleList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (isEnter(key) && !event->isAutoRepeat() && next_) {
        activity().send(intent::OpenPuzzle{*next_});
    } else if (isArrow(key)) {
        moveFocus(key);
    } else {
        event->ignore();
    }
}

} // namespace coin
