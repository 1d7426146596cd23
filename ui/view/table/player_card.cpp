#include "ui/view/table/player_card.h"

#include "ui/model/text/fill.h"
#include "ui/view/draw/icons.h"
#include "ui/view/table/player_menu.h"

namespace coin {

PlayerCard::PlayerCard(Activity& activity, Player player, QWidget* parent)
    : View(activity, parent), player_(player) {
    box_ = sideBySide(usualGap,
                      {badge_,
                       {stacked(0, {spareRoom, sideBySide(smallGap, {name_, sign_, spareRoom}),
                                    status_, spareRoom}),
                        1},
                       score_});
    setLayout(box_);
    name_->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    score_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &Button::clicked, this, &PlayerCard::openMenu);
}

void PlayerCard::paintBadge(Canvas& canvas, const QRectF& area) const {
    canvas.badge(squareIn(area), player_, game().name(player_));
}

void PlayerCard::paintSign(Canvas& canvas, const QRectF& area) const {
    const QRectF arrow = squareAt(area.center(), 0.6 * area.width());
    crowned_ ? drawIcon(canvas, Icon::Crown, squareIn(area), look().accent[player_])
             : drawIcon(canvas, Icon::ArrowDown, arrow, look().muted);
}

void PlayerCard::openMenu() {
    auto* menu = new PlayerMenu(activity(), player_, this);
    if (look().presenting) {
        menu->setFont(fontOf(look().smallestType));
    }
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

void PlayerCard::readState() {
    const bool lit = prompt().actor == player_;
    if (std::exchange(lit_, lit) != lit || name_->text() != game().name(player_)) {
        update();
    }
    const QString status = prompt().statusOf(activity(), player_);
    const std::optional<PerPlayer<Count>>& score = prompt().score;
    setMaximumWidth(17 * look().type(bodyType));
    setEnabled(activity().allows(Right::ChangeSeat));
    name_->display(game().name(player_));
    crowned_ = lit && prompt().banner.decided;
    sign_->setVisible(crowned_ || isEnabled());
    sign_->update();
    status_->display(status, {smallType, lit ? inkOf(player_) : Ink::Muted, lit});
    // Presented, the card is one line, and leaves the height to the coins.
    status_->setHidden(status.isEmpty() || look().presenting);
    badge_->setMaximumHeight(look().presenting ? qCeil(look().lineHeight(bodyType))
                                               : QWIDGETSIZE_MAX);
    box_->padded(usualGap, look().presenting ? smallGap : usualGap)->invalidate();
    score_->display(score ? asText((*score)[player_]) : QString());
    score_->setVisible(score.has_value());
    describe(game().name(player_),
             score ? fill(tr("%1. Score: %2."), status, (*score)[player_]) : status);
}

void PlayerCard::paintEvent(QPaintEvent* event) {
    Canvas canvas(this, look(), event->region());
    canvas.card(rect(), look().card,
                lit_ ? canvas.stroke(look().accent[player_], boldLine) : QPen(Qt::NoPen));
    if (hasFocus()) {
        canvas.focusRing(inset(rect(), look().space(smallGap), look().space(smallGap)));
    }
}

} // namespace coin
