#pragma once

#include "ui/view/controls/layouts.h"
#include "ui/view/controls/view.h"

namespace coin {

class MapPage;
class Table;

/// One activity's part of the window: its table with Why beside it, the map, or a page of its own.
class ActivityView : public View<> {
public:
    /// `turnToOwnPage` shows the page for when the activity is not at its table.
    ActivityView(Activity& activity, std::function<void(Switcher&)> turnToOwnPage, QWidget* parent);

private:
    void readState() override;
    void resizeEvent(QResizeEvent* /*event*/) override { readState(); }
    void keyPressEvent(QKeyEvent* event) override;

    std::function<void(Switcher&)> turnToOwnPage_;
    Switcher* switcher_;
    Table* table_ = nullptr;
    MapPage* map_ = nullptr;
    QWidget* why_ = nullptr;
    Box* box_;
};

} // namespace coin
