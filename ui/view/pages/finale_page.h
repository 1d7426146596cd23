#pragma once

#include "ui/view/controls/view.h"
#include "ui/view/table/tray.h"

namespace coin {

/// The result screen: what was won, between two showers of coins if there is cause to celebrate.
class FinalePage : public View<> {
    Q_OBJECT

public:
    FinalePage(Activity& activity, QWidget* parent);

private:
    void readState() override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Tray* tray_ = new Tray(activity(), {.holdsStill = false}, this);
    QList<QWidget*> showers_;
};

} // namespace coin
