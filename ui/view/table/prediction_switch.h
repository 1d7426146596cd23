#pragma once

#include "ui/view/controls/view.h"

namespace coin {

/// An eye beside the headline, which shows or hides the predicted winner.
class PredictionSwitch : public View<Activity, Button> {
    Q_OBJECT

public:
    PredictionSwitch(Activity& activity, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override;

private:
    void paintLabel(Canvas& canvas, const QColor& ink) override;
    void readState() override;
};

} // namespace coin
