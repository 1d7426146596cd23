#pragma once

#include "ui/view/controls/view.h"

#include <QPushButton>

namespace coin {

/// A player's badge, name, state and score. Pressing it opens the player's menu.
class PlayerCard : public View<QPushButton> {
    Q_OBJECT

public:
    PlayerCard(ViewContext context, Player player, QWidget* parent);

    [[nodiscard]] QRectF badgeArea() const;

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    void openMenu();
    [[nodiscard]] bool lit() const;
    [[nodiscard]] QString status() const;

    Player player_;
};

} // namespace coin
