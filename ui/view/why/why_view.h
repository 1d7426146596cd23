#pragma once

#include "ui/view/controls/view.h"

namespace coin {

class Box;
class WorkingCard;

/// The position worked out: a card for each method.
class WhyView : public View<> {
    Q_OBJECT

public:
    WhyView(Activity& activity, QWidget* parent);

private:
    void readState() override;

    Box* box_;
    QList<WorkingCard*> cards_;
    Button* map_ = nullptr;
};

} // namespace coin
