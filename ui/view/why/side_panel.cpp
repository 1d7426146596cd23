#include "ui/view/why/side_panel.h"

#include "ui/view/why/map_view.h"
#include "ui/view/why/why_view.h"

namespace coin {

SidePanel::SidePanel(ViewContext context, QWidget* parent)
    : View(context, parent), why_(new WhyView(context, bodyType, this)),
      map_(new MapView(context, smallType, this)) {}

void SidePanel::readState() {
    QRectF area = bounds().adjusted(px(16), px(12), -px(16), -px(2));
    const qreal usual = area.height() * (rules().forced() ? 0.38 : 0.5);
    const qreal why = std::max(usual, why_->leastHeight(area.width()));
    const bool map = reveals().map && area.height() - why > 9 * look().row(smallType);
    place(why_, map ? cut(area, Qt::TopEdge, why, px(6)) : area);
    place(map_, area, map);
}

} // namespace coin
