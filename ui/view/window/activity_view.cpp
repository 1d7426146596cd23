#include "ui/view/window/activity_view.h"

#include "ui/model/play/play.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/pages/duel_start_page.h"
#include "ui/view/pages/finale_page.h"
#include "ui/view/pages/lessons/class_page.h"
#include "ui/view/pages/lessons/lesson_view.h"
#include "ui/view/pages/new_game_page.h"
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
    // With choices, Why is a picture on the table. The working stands beside the table or, where
    // the two would leave each other too little room, in its place.
    const bool why = activity().aid() == Aid::Why && rules().forced();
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
    const bool wasAlone = focusProxy() == why_;
    if (alone != wasAlone) {
        switcher_->setHidden(alone);
        setFocusProxy(alone ? why_ : switcher_);
        returnFocus();
    }
    box_->activate();
    turnPage();
}

void ActivityView::turnPage() {
    const Activities& all = window_.activities();
    switch (activity().screen()) {
    case Screen::Table:
        if (activity().aid() == Aid::Map) {
            switcher_->turnTo<MapView>(activity());
        } else {
            switcher_->turnTo<Table>(activity(), TableStyle{});
        }
        break;
    case Screen::Finale: switcher_->turnTo<FinalePage>(activity()); break;
    case Screen::NewGame:
        switcher_->turnTo<NewGamePage>(activity(), all.get<Play>().setUp(),
                                       NewGamePage::Purpose::Play);
        break;
    case Screen::PuzzleList: switcher_->turnTo<PuzzleList>(all.get<Puzzles>()); break;
    case Screen::DuelStart: switcher_->turnTo<DuelStartPage>(all.get<Duel>()); break;
    case Screen::ClassHome:
        switcher_->turnTo<ClassPage>(all.get<Lessons>(), window_.files(),
                                     [this] { window_.showManual("teaching.md"); });
        break;
    case Screen::ClassSetUp:
        switcher_->turnTo<NewGamePage>(activity(), all.get<Lessons>().setUp(),
                                       NewGamePage::Purpose::Demonstrate);
        break;
    case Screen::Lesson: switcher_->turnTo<LessonView>(all.get<Lessons>()); break;
    }
}

/// The playing keys work wherever the focus is, unless that control has a use for them.
void ActivityView::keyPressEvent(QKeyEvent* event) {
    const QList<Table*> tables = findChildren<Table*>();
    event->setAccepted(std::ranges::any_of(
        tables, [&](Table* table) { return table->isVisible() && table->press(*event); }));
}

} // namespace coin
