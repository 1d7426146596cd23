#pragma once

#include "ui/view/controls/view.h"

namespace coin {

class MapView;
class WhyView;

/// The working above the map. A map with nothing to show, or no room, folds away.
class SidePanel : public View<> {
public:
    SidePanel(ViewContext context, QWidget* parent);

private:
    void readState() override;

    WhyView* why_;
    MapView* map_;
};

} // namespace coin
