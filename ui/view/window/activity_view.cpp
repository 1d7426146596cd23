#include "ui/view/window/activity_view.h"

#include "ui/view/controls/accessibility.h"
#include "ui/view/pages/lessons/class_page.h"
#include "ui/view/pages/lessons/lesson_view.h"
#include "ui/view/pages/new_game_page.h"
#include "ui/view/pages/pupil_page.h"
#include "ui/view/pages/puzzle_list.h"
#include "ui/view/table/table.h"
#include "ui/view/why/map_view.h"
#include "ui/view/why/why_view.h"
#include "ui/view/window/main_window.h"
#include "ui/view/window/narrator.h"

#include <QKeyEvent>

namespace coin {

ActivityView::ActivityView(Activity& activity, MainWindow& window, QWidget* parent)
    : View(activity, parent), window_(window) {
    setLayout(box_);
    setFocusProxy(switcher_);
    narrate(activity, this);
}

void ActivityView::readState() {
    // Where the two would leave each other too little room, Why takes the table's place.
    const bool why = activity().aid() == Aid::Why;
    if (why && why_ == nullptr) {
        why_ = new WhyView(activity(), this);
        box_->addWidget(why_, 27);
    }
    const bool alone = why && (look().presenting || width() < 80 * look().smallestType);
    if (why && why_->isHidden()) {
        why_->show();
        announce(this, why_->accessibleDescription());
    } else if (!why && why_ != nullptr) {
        why_->hide();
    }
    if (alone != (focusProxy() == why_)) {
        switcher_->setHidden(alone);
        setFocusProxy(alone ? why_ : switcher_);
        returnFocus();
    }
    box_->activate();
    turnPage();
}

void ActivityView::turnPage() {
    auto* chooser = dynamic_cast<ActivityWithSetUp*>(&activity());
    if (activity().aid() == Aid::Map) {
        switcher_->turnTo<MapView>(activity());
    } else if (activity().atTable()) {
        switcher_->turnTo<Table>(activity());
    } else if (chooser != nullptr && chooser->choice()) {
        switcher_->turnTo<NewGamePage>(*chooser);
    } else if (auto* puzzles = qobject_cast<Puzzles*>(&activity())) {
        puzzles->asksWhoPlays() ? switcher_->turnTo<PupilPage>(*puzzles)
                                : switcher_->turnTo<PuzzleList>(*puzzles);
    } else if (auto& lessons = dynamic_cast<Lessons&>(activity()); lessons.atHome()) {
        switcher_->turnTo<ClassPage>(lessons, window_.files(),
                                     [this] { window_.showManual("teaching.md"); });
    } else {
        switcher_->turnTo<LessonView>(lessons);
    }
}

/// The playing keys work wherever the focus is, unless that control has a use for them.
void ActivityView::keyPressEvent(QKeyEvent* event) {
    const QList<Table*> tables = findChildren<Table*>();
    event->setAccepted(std::ranges::any_of(
        tables, [&](Table* table) { return table->isVisible() && table->press(*event); }));
}

} // namespace coin
