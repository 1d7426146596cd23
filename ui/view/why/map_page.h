#pragma once

#include "ui/view/controls/view.h"

namespace coin {

class Button;
class Label;
class MapView;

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

} // namespace coin
