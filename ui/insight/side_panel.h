#pragma once

#include "ui/insight/map_view.h"
#include "ui/insight/why_view.h"

namespace coin {

/// The working above the map.
class SidePanel : public View<> {
public:
    SidePanel(Stage stage, QWidget* parent)
        : View(stage, parent), why_(new WhyView(stage, bodyType, this)),
          map_(new MapView(stage, smallType, this)) {}

private:
    void follow() override {
        QRectF area = bounds().adjusted(px(16), px(12), -px(16), -px(2));
        place(why_,
              cut(area, Qt::TopEdge, area.height() * (rules().forced() ? 0.38 : 0.46), px(6)));
        place(map_, area);
    }

    WhyView* why_;
    MapView* map_;
};

} // namespace coin
