#pragma once

#include "ui/insight/map_view.h"
#include "ui/insight/why_view.h"

namespace coin {

/// The working above the map.
class SidePanel : public View<> {
public:
    SidePanel(ViewContext context, QWidget* parent)
        : View(context, parent), why_(new WhyView(context, bodyType, this)),
          map_(new MapView(context, smallType, this)) {}

private:
    void readState() override {
        QRectF area = bounds().adjusted(px(16), px(12), -px(16), -px(2));
        place(why_,
              cut(area, Qt::TopEdge, area.height() * (rules().forced() ? 0.38 : 0.46), px(6)));
        place(map_, area);
    }

    WhyView* why_;
    MapView* map_;
};

} // namespace coin
