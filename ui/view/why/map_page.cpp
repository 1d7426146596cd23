#include "ui/view/why/map_page.h"

#include "ui/view/controls/button.h"
#include "ui/view/why/map_view.h"

namespace coin {

MapPage::MapPage(ViewContext context, QWidget* parent)
    : View(context, parent), map_(new MapView(context, 20, this)), back_(new Button(look(), this)),
      exit_(new FullScreenExit(context.background, this)) {
    setFocusProxy(map_);
    back_->setTypeSize(bodyType);
    connect(back_, &Button::clicked, this, &MapPage::closed);
}

void MapPage::readState() {
    back_->setLabel(tr("Back"));
    QRectF area = inset(bounds(), px(18), px(10));
    hintArea_ = cut(area, Qt::BottomEdge, look().row(bodyType) + px(14));
    place(back_, cut(hintArea_, Qt::LeftEdge, std::max(back_->fittingWidth(), px(80)), px(6)));
    place(exit_,
          look().presenting ? cut(hintArea_, Qt::LeftEdge, exit_->fittingWidth(), px(6)) : area,
          look().presenting);
    place(map_, area);
    describe(tr("Large map"), tr("Point at a cell to see its moves."));
}

void MapPage::paint(Canvas& canvas) {
    canvas.text(hintArea_, accessibleDescription(), {bodyType, look().muted, false, flushRight});
}

void MapPage::keyPressEvent(QKeyEvent* event) {
    // When presenting, Esc is for leaving the full screen.
    if (event->key() == Qt::Key_Escape && !look().presenting) {
        emit closed();
    } else {
        event->ignore();
    }
}

} // namespace coin
