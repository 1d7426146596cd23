#pragma once

#include "ui/view/controls/button.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/controls/view.h"

namespace coin {

/// A player's badge, name, state and score. Pressing it opens the player's menu.
class PlayerCard : public View<Activity, Button> {
    Q_OBJECT

public:
    PlayerCard(Activity& activity, Player player, QWidget* parent);

private:
    void readState() override;
    void paintEvent(QPaintEvent* event) override;
    void openMenu();

    Player player_;
    bool lit_ = false;
    Box* box_ = nullptr;
    Figure* badge_;
    Label* name_;
    Figure* arrow_;
    Label* status_;
    Figure* crown_;
    Label* score_;
};

} // namespace coin
