#pragma once

#include "ui/view/controls/layouts.h"
#include "ui/view/controls/view.h"

namespace coin {

class MainWindow;

/// One activity's part of the window: its table with Why beside it, the map, or a page of its own.
class ActivityView : public View<> {
public:
    ActivityView(Activity& activity, MainWindow& window, QWidget* parent);

private:
    void readState() override;
    void keyPressEvent(QKeyEvent* event) override;
    void turnPage();

    MainWindow& window_;
    Switcher* switcher_ = new Switcher(this);
    QWidget* why_ = nullptr;
    Box* box_ = sideBySide(0, {{switcher_, 73}});
};

} // namespace coin
