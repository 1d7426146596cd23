#pragma once

#include "ui/view/controls/label.h"
#include "ui/view/controls/stepper.h"
#include "ui/view/controls/view.h"

namespace coin {

/// Beside the piles: a stepper that moves whole rounds off the table, and the rounds so moved.
class RoundsPanel : public View<Activity, Panel> {
    Q_OBJECT

public:
    RoundsPanel(Activity& activity, QWidget* parent);

private:
    void readState() override;
    void resizeEvent(QResizeEvent* /*event*/) override { readState(); }

    Label* title_;
    Stepper* count_;
    TextTable* lines_;
    Label* note_;
};

} // namespace coin
