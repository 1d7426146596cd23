#include "ui/view/table/banner.h"

#include "ui/view/controls/layouts.h"

namespace coin {

Banner::Banner(Activity& activity, QWidget* parent) : View(activity, parent) {
    setLayout(stacked(0, {spareRoom, headline_, detail_, progress_, spareRoom}));
    for (Label* label : {headline_, detail_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    }
}

void Banner::readState() {
    const Prompt::Banner& text = prompt().banner;
    // Presented, words without pips need the table's whole width.
    const bool hasProgress =
        look().presenting ? !prompt().progress.pips.isEmpty() : !prompt().progress.words.isEmpty();
    // It keeps room for a detail, so that the piles do not move when one comes.
    const int smallLines = (look().presenting ? 0 : 1) + (hasProgress ? 1 : 0);
    setMinimumHeight(
        qCeil(look().lineHeight(largeType) + smallLines * look().lineHeight(bodyType)));
    headline_->display(text.headline, text.winner ? inkOf(*text.winner) : Ink::Text);
    detail_->display(look().presenting ? QString() : text.detail);
    progress_->setVisible(hasProgress);
    describe(text.headline, text.detail);
}

} // namespace coin
