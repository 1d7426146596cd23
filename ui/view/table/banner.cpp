#include "ui/view/table/banner.h"

#include "ui/view/controls/layouts.h"

namespace coin {

Banner::Banner(Activity& activity, QWidget* parent) : View(activity, parent) {
    setLayout(stacked(
        0, {spareRoom, sideBySide(0, {spareRoom, balance_, {headline_, 1000}, switch_, spareRoom}),
            detail_, progress_, spareRoom}));
    for (Label* label : {headline_, detail_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    }
}

void Banner::readState() {
    const Prompt::Banner& text = prompt().banner;
    // Presented, words without pips need the table's whole width.
    const Progress& progress = prompt().progress;
    const bool hasProgress =
        !progress.pips.isEmpty() || (!progress.words.isEmpty() && !look().presenting);
    // It keeps room for a detail, so that the piles do not move when one comes.
    const int smallLines = (look().presenting ? 0 : 1) + (hasProgress ? 1 : 0);
    setMinimumHeight(
        qCeil(look().lineHeight(largeType) + smallLines * look().lineHeight(bodyType)));
    headline_->display(text.headline, text.winner ? inkOf(*text.winner) : Ink::Text);
    detail_->display(look().presenting ? QString() : text.detail);
    progress_->setVisible(hasProgress);
    // The headline keeps one width, so that the switch stays under the pointer when it changes.
    const bool hasSwitch = prompt().predicts.has_value();
    const int side = switch_->sizeHint().width();
    const int usual = std::max(10 * look().type(largeType),
                               qCeil(widthOf(text.headline, look().type(largeType), true)) +
                                   look().space(usualGap));
    switch_->setVisible(hasSwitch);
    balance_->setVisible(hasSwitch && usual + 2 * side <= width());
    balance_->setFixedWidth(side);
    headline_->setMaximumWidth(hasSwitch ? usual : QWIDGETSIZE_MAX);
    describe(text.headline, text.detail);
}

} // namespace coin
