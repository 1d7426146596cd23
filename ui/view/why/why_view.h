#pragma once

#include "ui/view/controls/choices.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/view.h"

namespace coin {

/// The position worked out or, while that is hidden, the ways and the turns so far.
class WhyView : public View<> {
    Q_OBJECT

public:
    WhyView(Activity& activity, QWidget* parent);

private:
    void readState() override;
    void paintEvent(QPaintEvent* event) override;

    Label* title_;
    Choices* methods_;
    Label* lead_;
    Panel* box_;
    TextTable* boxed_;
    TextTable* rows_;
    Label* conclusion_;
};

class MapView;

/// The working above the map. A map with nothing to show, or no room, folds away.
class SidePanel : public View<> {
public:
    SidePanel(Activity& activity, QWidget* parent);

private:
    void readState() override;
    void resizeEvent(QResizeEvent* /*event*/) override { readState(); }

    Panel* card_;
    WhyView* why_;
    MapView* map_;
};

} // namespace coin
