#pragma once

#include "ui/view/controls/label.h"
#include "ui/view/controls/view.h"

namespace coin {

/// Sets rounds aside, and puts them back.
class AsideControl : public View<> {
    Q_OBJECT

public:
    AsideControl(Activity& activity, QWidget* parent);

private:
    void readState() override;

    Button* another_ = addButton(tr("Set a round aside"), [this] {
        activity().send(intent::SetAside{activity().roundsAside() + 1});
    });
    Stepper* rounds_ = new Stepper(0, 0, this);
    Label* reason_ =
        new Label({.size = smallType, .ink = Ink::Muted, .align = Qt::AlignCenter, .lines = 2},
                  this, tr("A whole round never changes who wins."));
};

} // namespace coin
