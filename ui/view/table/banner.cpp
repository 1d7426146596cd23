#include "ui/view/table/banner.h"

#include "ui/view/controls/layouts.h"

namespace coin {

Banner::Banner(Activity& activity, QWidget* parent)
    : View(activity, parent),
      headline_(new Label({largeType, Ink::Text, true, Qt::AlignCenter}, this)),
      detail_(new Label({.align = Qt::AlignCenter, .lines = 0}, this)) {
    setLayout(column(0, {spareRoom, headline_, detail_, spareRoom})->padded(usualGap, 0));
    for (Label* label : {headline_, detail_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    }
}

void Banner::readState() {
    setMinimumHeight(qCeil(look().row(largeType) + 2 * look().row(smallType)));
    const Prompt::Banner& text = prompt().banner;
    const std::optional<Player> won = text.decided ? text.winner : std::nullopt;
    if (std::exchange(won_, won) != won) {
        update();
    }
    const Ink loud = text.winner ? inkOf(*text.winner) : Ink::Text;
    headline_->display(text.headline, won ? Ink::OnColour : loud);
    detail_->display(text.detail, won ? Ink::OnColour : Ink::Muted);
    describe(text.headline, text.detail);
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    if (won_) {
        Canvas(this, look()).card(rect(), look().badge[*won_]);
    }
}

} // namespace coin
