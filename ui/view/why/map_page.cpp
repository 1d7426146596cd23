#include "ui/view/why/map_page.h"

#include "ui/view/controls/button.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/why/map_view.h"

#include <QKeyEvent>

namespace coin {

MapPage::MapPage(Activity& activity, QWidget* parent)
    : View(activity, parent), map_(new MapView(activity, strongType, this)),
      back_(new Button(this)), hint_(new Label({.ink = Ink::Muted, .align = flushRight}, this)) {
    setLayout(
        column(0, {{map_, 1}, row(usualGap, {back_, {hint_, 1}})})->padded(largeGap, usualGap));
    setFocusProxy(map_);
    connect(back_, &Button::clicked, this, [&activity] { activity.showMap(false); });
}

void MapPage::readState() {
    back_->setLabel(tr("Back"));
    hint_->display(tr("Point at a cell to see its moves."));
    describe(tr("Large map"), hint_->text());
}

void MapPage::keyPressEvent(QKeyEvent* event) {
    // When presenting, Esc is for leaving the full screen.
    if (event->key() == Qt::Key_Escape && !look().presenting) {
        activity().showMap(false);
    } else {
        event->ignore();
    }
}

} // namespace coin
