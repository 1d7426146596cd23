#include "ui/view/window/activity_view.h"

#include "ui/view/table/table.h"
#include "ui/view/why/map_page.h"
#include "ui/view/why/why_view.h"
#include "ui/view/window/narrator.h"

#include <QKeyEvent>

namespace coin {

ActivityView::ActivityView(Activity& activity, std::function<void(Pages&)> turnToOwnPage,
                           QWidget* parent)
    : View(activity, parent), turnToOwnPage_(std::move(turnToOwnPage)), pages_(new Pages(this)),
      box_(row(0, {{pages_, 73}})) {
    setLayout(box_);
    setFocusProxy(pages_);
    narrate(activity, this);
}

void ActivityView::readState() {
    // In a narrower window the panel would leave the table too little.
    constexpr int narrowestWithPanel = 720;
    constexpr int narrowestPanel = 240;
    const bool panel = activity().preferences().panel && activity().atTable() &&
                       !activity().showsMap() && !look().presenting &&
                       width() >= narrowestWithPanel;
    if (panel && panel_ == nullptr) {
        panel_ = new Background(Background::Kind::Panel, this);
        panel_->setLayout(column(0, {new SidePanel(activity(), panel_)}));
        panel_->setMinimumWidth(narrowestPanel);
        box_->addWidget(panel_, 27);
    }
    if (panel_ != nullptr) {
        panel_->setVisible(panel);
    }
    box_->activate();
    if (activity().showsMap()) {
        pages_->turnTo(map_, activity());
    } else if (activity().atTable()) {
        pages_->turnTo(table_, activity());
    } else {
        turnToOwnPage_(*pages_);
    }
}

/// The playing keys work wherever the focus is, unless that control has a use for them.
void ActivityView::keyPressEvent(QKeyEvent* event) {
    const QList<Table*> tables = findChildren<Table*>();
    event->setAccepted(std::ranges::any_of(
        tables, [&](Table* table) { return table->isVisible() && table->press(*event); }));
}

} // namespace coin
