#pragma once

#include "ui/view/controls/label.h"
#include "ui/view/controls/view.h"
#include "ui/view/table/prediction_switch.h"
#include "ui/view/table/progress_view.h"

namespace coin {

/// What has happened, between the players' cards: a task, a prediction or the result.
class Banner : public View<> {
    Q_OBJECT

public:
    Banner(Activity& activity, QWidget* parent);

private:
    void readState() override;

    Label* headline_ = new Label({.size = largeType, .bold = true, .align = Qt::AlignCenter}, this);
    PredictionSwitch* switch_ = new PredictionSwitch(activity(), this);
    QWidget* balance_ = new QWidget(this); ///< As wide as the switch, to keep the headline centred.
    Label* detail_ = new Label({.ink = Ink::Muted, .align = Qt::AlignCenter, .lines = 0}, this);
    QWidget* progress_ = new ProgressView(activity(), this);
};

} // namespace coin
