#include "ui/view/table/player_card.h"

#include "ui/model/text/fill.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/draw/icons.h"
#include "ui/view/table/player_menu.h"

namespace coin {

PlayerCard::PlayerCard(Activity& activity, Player player, QWidget* parent)
    : View(activity, parent), player_(player) {
    Box* words = stacked(
        0, {spareRoom, sideBySide(smallGap, {name_, arrow_, spareRoom}), status_, spareRoom});
    box_ = sideBySide(
        usualGap,
        {badge_, {words, 1}, lives_, stacked(0, {spareRoom, score_, underScore_, spareRoom})});
    setLayout(box_);
    name_->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    for (Label* label : {score_, underScore_}) {
        label->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
    }
    lives_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &Button::clicked, this, &PlayerCard::open);
}

void PlayerCard::paintBadge(Canvas& canvas, const QRectF& area) const {
    const QRectF badge = squareIn(area);
    if (lit_ && prompt().banner.decided) {
        canvas.badgeShape(badge, player_, look().badge[player_], Qt::NoPen);
        drawIcon(canvas, Icon::Crown, squareAt(badge.center(), 0.7 * badge.width()), look().ink);
    } else {
        canvas.badge(badge, player_, game().name(player_));
    }
}

void PlayerCard::paintArrow(Canvas& canvas, const QRectF& area) const {
    drawIcon(canvas, Icon::ArrowDown, squareAt(area.center(), 0.6 * area.width()), look().muted);
}

void PlayerCard::paintLives(Canvas& canvas, QRectF area) const {
    const Prompt::Lives lives = prompt().lives.value_or(Prompt::Lives{0, 0});
    const qreal side = area.width() / static_cast<qreal>(std::max<Count>(lives.all, 1));
    for (Count life = 0; life < lives.all; ++life) {
        const bool left = life < lives.left;
        drawIcon(canvas, Icon::Heart, squareIn(cut(area, Qt::LeftEdge, side)),
                 left ? look().warning : look().muted,
                 left ? IconStyle::Filled : IconStyle::Outline);
    }
}

int PlayerCard::roomForWords() const {
    const auto widthOnShow = [](const QWidget* part) {
        return part->isHidden() ? 0 : part->sizeHint().width();
    };
    return width() - 4 * look().space(usualGap) - widthOnShow(badge_) - widthOnShow(lives_) -
           std::max(widthOnShow(score_), widthOnShow(underScore_));
}

/// A long name loses its middle, since two long names often differ only at the end.
QString PlayerCard::fittedName() const {
    const int room = roomForWords() - (arrow_->isHidden() ? 0 : arrow_->sizeHint().width());
    const QFontMetrics letters(fontOf(look().smallestType, true));
    return letters.elidedText(game().name(player_), Qt::ElideMiddle, room);
}

void PlayerCard::open() {
    if (!prompt().seatMenus) {
        activity().send(intent::AskWhoPlays{Players::roleOf(player_, game())});
        return;
    }
    auto* menu = new PlayerMenu(activity(), player_, this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

QStringList PlayerCard::showScore() {
    const std::optional<PerPlayer<Count>>& score = prompt().score;
    const std::optional<RulesChoice>& coins = prompt().scoreCoins;
    const bool practises = prompt().practises[player_];
    score_->display(score ? asText((*score)[player_]) : QString());
    score_->setVisible(score.has_value());
    if (practises) {
        underScore_->display(tr("Practice"), {smallType, Ink::Warning, true, flushRight});
    } else if (coins) {
        underScore_->display(coins->coinsName(), {smallType, Ink::Muted, false, flushRight});
    }
    // A presented or narrow card has no room for it. The table still says if a game is practice.
    const bool hasRoom = width() >= 4 * look().space(usualGap) + badge_->sizeHint().width() +
                                        12 * look().type(smallType);
    underScore_->setVisible(coins && !look().presenting && hasRoom);

    QStringList spoken;
    if (score) {
        spoken << fill(tr("Score: %1."), (*score)[player_]);
    }
    if (coins) {
        spoken << fill(tr("It is for %1."), coins->name());
    }
    if (practises) {
        spoken << tr("This game is practice.");
    }
    return spoken;
}

void PlayerCard::readState() {
    const bool lit = prompt().actor == player_;
    if (lit != lit_ || accessibleName() != game().name(player_)) {
        lit_ = lit;
        update();
    }
    const QString status = prompt().statusOf(activity(), player_);
    setEnabled(activity().allows(Right::ChangeSeat) || game().isHuman(player_));
    badge_->update();
    arrow_->setVisible(isEnabled());
    const bool stressed =
        lit || (game().loneHuman() == player_ && !prompt().standing[player_].isEmpty());
    // Presented, the card is one line, and leaves the height to the coins.
    status_->setHidden(status.isEmpty() ||
                       (look().presenting && prompt().standing[player_].isEmpty()));
    badge_->setMaximumHeight(look().presenting ? qCeil(look().lineHeight(bodyType))
                                               : QWIDGETSIZE_MAX);
    QStringList spoken = status.split(u'\n') + showScore();
    box_->padded(usualGap, look().presenting || prompt().scoreCoins ? smallGap : usualGap)
        ->invalidate();
    const std::optional<Prompt::Lives>& lives = prompt().lives;
    lives_->setVisible(lives && player_ == Player::Alice);
    lives_->update();
    // In type for the back row, the words under the name need the badge's room.
    badge_->setVisible(prompt().standing[player_].isEmpty() || !look().presenting);
    name_->display(fittedName());
    // Beside a best score, the card still says "You" where it has the room.
    const QString withYou = fill(tr("You · %1"), status);
    const bool addsYou = game().loneHuman() == player_ && !prompt().standing[player_].isEmpty() &&
                         widthOf(withYou, look().type(smallType), true) <= roomForWords();
    status_->display(addsYou ? withYou : status,
                     {.size = smallType,
                      .ink = stressed ? inkOf(player_) : Ink::Muted,
                      .bold = stressed,
                      .lines = static_cast<int>(status.count(u'\n')) + 1});

    if (!lives_->isHidden()) {
        spoken << fill(tr("Lives: %1 of %2."), lives->left, lives->all);
    }
    describe(game().name(player_), paragraph(spoken));
}

void PlayerCard::paintEvent(QPaintEvent* event) {
    Canvas canvas(this, look(), event->region());
    canvas.card(rect(), look().card,
                lit_ ? canvas.stroke(look().accent[player_], boldLine) : QPen(Qt::NoPen));
    if (hasFocus()) {
        canvas.focusRing(rect());
    }
}

} // namespace coin
