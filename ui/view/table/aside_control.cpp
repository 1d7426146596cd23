#include "ui/view/table/aside_control.h"

#include "ui/view/controls/keys.h"
#include "ui/view/controls/layouts.h"

namespace coin {

AsideControl::AsideControl(Activity& activity, QWidget* parent) : View(activity, parent) {
    rounds_->setNames(tr("Rounds set aside"), tr("Put a round back"),
                      tr("Set another round aside"));
    setAccessibleName(tr("Rounds"));
    GestureGuard::countEachClick(another_);
    // The button stays under the pointer when the others come.
    for (QWidget* part : std::initializer_list<QWidget*>{rounds_, reason_}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        keepRoomWhenHidden(part);
    }
    setLayout(stacked(smallGap, {spareRoom, reason_, another_, rounds_, spareRoom}));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    connect(rounds_, &Stepper::counted, this,
            [&activity](Count rounds) { activity.send(intent::SetAside{rounds}); });
    follow(rounds_);
}

void AsideControl::readState() {
    const Count most = timesFits(rules().round(), match().piles() - hand());
    const Count aside = activity().roundsAside();
    if (aside == most && another_->hasFocus()) {
        returnFocus();
    }
    another_->setEnabled(aside < most);
    rounds_->setMost(most);
    rounds_->display(aside);
    rounds_->setVisible(aside > 0 || rounds_->isAncestorOf(window()->focusWidget()));
    // Presented, there is no room for small print, and the primer has just said it.
    reason_->setFixedHeight(look().presenting ? 0 : reason_->sizeHint().height());
    reason_->setVisible(!prompt().note && !look().presenting);
}

} // namespace coin
