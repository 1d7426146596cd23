#pragma once

#include "ui/model/session/activity.h"
#include "ui/view/controls/button.h"

namespace coin {

/// What one of the tray's buttons shows and does.
struct TrayButton {
    Q_DECLARE_TR_FUNCTIONS(TrayButton)

public:
    /// The way with this index among the rules' ways. It keeps its number all game.
    [[nodiscard]] static TrayButton forWay(Activity& activity, Count index);
    /// The prompt's button with this index.
    [[nodiscard]] static TrayButton forOffer(const Prompt::Tray& tray, std::size_t index);

    void dress(Button& button) const;

    Offer offer;
    QString spoken;
    Button::Tone tone = Button::Tone::Quiet;
    int key = 0;
    std::optional<Rules> coins{};
};

} // namespace coin
