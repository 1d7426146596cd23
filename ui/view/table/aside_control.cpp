#include "ui/view/table/aside_control.h"

#include "ui/model/text/fill.h"

namespace coin {

AsideControl::AsideControl(Activity& activity, QWidget* parent) : View(activity, parent) {
    setAccessibleName(tr("Rounds"));
    // The button stays under the pointer when the reason comes.
    reason_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    keepRoomWhenHidden(reason_);
    setLayout(box_);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    connect(button_, &Button::accepted, &activity, &Activity::send);
}

QString AsideControl::whyItStops(const Activity& activity) {
    const Session& session = activity.session();
    if (activity.roundsAside() < RoundsAside::most(session) ||
        !RoundsAside::keepsOneBack(session)) {
        return {};
    }
    return tr("No more can go, or the piles would be too small for a turn.");
}

void AsideControl::readState() {
    constexpr Count mostOneByOne = 6;
    const Count most = RoundsAside::most(activity().session());
    const Count aside = activity().roundsAside();
    const QString another = tr("Set a round aside");
    Offer offer{.label = another,
                .intent = intent::SetAside{aside + 1},
                .enabled = most > 0,
                .repeats = true};
    if (most - aside > mostOneByOne) {
        offer = {fill(tr("Set %1 round(s) aside", nullptr, plural(most - aside)), most - aside),
                 intent::SetAside{most}};
    } else if (aside == most && aside > 0) {
        // A double click on the last round must not bring them all back.
        offer = {aside == 1 ? tr("Put it back") : tr("Put them back"), intent::SetAside{0}};
    }
    if (!offer.enabled && button_->hasFocus()) {
        returnFocus();
    }
    button_->setOffer(offer);
    const int type = look().type(bodyType);
    button_->setMinimumWidth(qCeil(widthOf(another, type, true)) + type + look().space(usualGap));

    // In type for the back row, there is room for only a few words.
    const QString reason = whyItStops(activity());
    reason_->display(look().presenting && !reason.isEmpty() ? tr("A turn must still fit.")
                                                            : reason);
    box_->setStretch(0, look().presenting ? 0 : 1);
}

} // namespace coin
