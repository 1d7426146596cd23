#include "ui/view/pages/finale_page.h"

#include "ui/view/controls/accessibility.h"
#include "ui/view/pages/finale_card.h"
#include "ui/view/pages/shower.h"

#include <QKeyEvent>

namespace coin {

FinalePage::FinalePage(Activity& activity, QWidget* parent)
    : View(activity, parent),
      showers_{new Shower(activity, 1, this), new Shower(activity, 2, this)} {
    setFocusPolicy(Qt::ClickFocus);
    for (QWidget* shower : std::as_const(showers_)) {
        keepRoomWhenHidden(shower);
    }
    auto* card = new FinaleCard(activity, this);
    Box* result = sideBySide(usualGap, {{showers_[0], 1}, {card, 4}, {showers_[1], 1}});
    setLayout(stacked(usualGap, {{result, 1}, tray_})->padded(largeGap, usualGap));
}

void FinalePage::readState() {
    if (const std::optional<Finale>& finale = prompt().finale) {
        for (QWidget* shower : std::as_const(showers_)) {
            shower->setVisible(finale->celebrates);
        }
        describe(finale->headline, paragraph({finale->figure, finale->bluffs, finale->footer}));
    }
}

void FinalePage::showEvent(QShowEvent* event) {
    View::showEvent(event);
    // Later, or the last move's announcement would cut it off.
    QTimer::singleShot(0, this, [this] {
        announce(this,
                 paragraph({accessibleName(), accessibleDescription(), prompt().tray.detail}));
    });
}

void FinalePage::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(tray_->press(*event));
}

} // namespace coin
