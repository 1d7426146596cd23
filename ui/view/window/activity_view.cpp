#include "ui/view/window/activity_view.h"

#include "ui/view/controls/button.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/controls/view.h"
#include "ui/view/table/table.h"
#include "ui/view/why/map_view.h"
#include "ui/view/why/why_view.h"
#include "ui/view/window/narrator.h"

#include <QKeyEvent>

namespace coin {

/// The outcome map, as large as the window.
class MapPage : public View<> {
    Q_OBJECT

public:
    MapPage(Activity& activity, QWidget* parent);

private:
    void readState() override;
    void keyPressEvent(QKeyEvent* event) override;

    MapView* map_;
    Button* back_;
    Label* hint_;
};

MapPage::MapPage(Activity& activity, QWidget* parent)
    : View(activity, parent), map_(new MapView(activity, strongType, this)),
      back_(new Button(this)), hint_(new Label({.ink = Ink::Muted, .align = flushRight}, this)) {
    setLayout(
        column(0, {{map_, 1}, row(usualGap, {back_, {hint_, 1}})})->padded(largeGap, usualGap));
    setFocusProxy(map_);
    connect(back_, &Button::clicked, this, [&activity] { activity.send(intent::ShowMap{false}); });
}

void MapPage::readState() {
    back_->setLabel(tr("Back"));
    back_->setHidden(look().presenting); // The toolbar has Map, and a Back of its own.
    hint_->display(tr("Point at a cell to see its moves."));
    describe(tr("Large map"), hint_->text());
}

void MapPage::keyPressEvent(QKeyEvent* event) {
    // When presenting, Esc is for leaving the full screen.
    if (event->key() == Qt::Key_Escape && !look().presenting) {
        activity().send(intent::ShowMap{false});
    } else {
        event->ignore();
    }
}

ActivityView::ActivityView(Activity& activity, std::function<void(Switcher&)> turnToOwnPage,
                           QWidget* parent)
    : View(activity, parent), turnToOwnPage_(std::move(turnToOwnPage)),
      switcher_(new Switcher(this)), box_(row(0, {{switcher_, 73}})) {
    setLayout(box_);
    setFocusProxy(switcher_);
    narrate(activity, this);
}

void ActivityView::readState() {
    // In a narrower window the panel would leave the table too little.
    constexpr int narrowestWithPanel = 780;
    constexpr int narrowestPanel = 260;
    const bool panel = activity().preferences().panel && activity().atTable() &&
                       !activity().showsMap() && !look().presenting &&
                       (reveals().working || reveals().map) && width() >= narrowestWithPanel;
    if (panel && panel_ == nullptr) {
        panel_ = new SidePanel(activity(), this);
        panel_->setMinimumWidth(narrowestPanel);
        box_->addWidget(panel_, 27);
    }
    if (panel_ != nullptr) {
        panel_->setVisible(panel);
    }
    box_->activate();
    if (activity().showsMap()) {
        switcher_->turnTo(map_, activity());
    } else if (activity().atTable()) {
        switcher_->turnTo(table_, activity());
    } else {
        turnToOwnPage_(*switcher_);
    }
}

/// The playing keys work wherever the focus is, unless that control has a use for them.
void ActivityView::keyPressEvent(QKeyEvent* event) {
    const QList<Table*> tables = findChildren<Table*>();
    event->setAccepted(std::ranges::any_of(
        tables, [&](Table* table) { return table->isVisible() && table->press(*event); }));
}

} // namespace coin

#include "activity_view.moc"
