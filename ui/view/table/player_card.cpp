#include "ui/view/table/player_card.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/table/player_menu.h"

namespace coin {

PlayerCard::PlayerCard(ViewContext context, Player player, QWidget* parent)
    : View(context, parent), player_(player) {
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QPushButton::clicked, this, &PlayerCard::openMenu);
}

void PlayerCard::openMenu() {
    auto* menu = new PlayerMenu(activity(), player_, this);
    if (look().presenting) {
        menu->setFont(fontOf(look().smallestType));
    }
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

bool PlayerCard::lit() const {
    return prompt().actor == player_;
}

QString PlayerCard::status() const {
    const std::optional<Level> computer = game().seats[player_].computer;
    if (!lit()) {
        return computer || activity().allows(Right::ChangeSeat)
                   ? Sentences::level(rules(), computer)
                   : QString();
    }
    if (prompt().banner.decided) {
        return tr("Winner");
    }
    if (!computer) {
        // Before a game the player who acts is not yet the one who moves.
        return activity().rights().testFlag(Right::Take) ? tr("Your turn") : tr("Choosing");
    }
    return activity().session().paused() ? tr("Paused") : tr("Thinking");
}

void PlayerCard::readState() {
    setEnabled(activity().allows(Right::ChangeSeat));
    describe(game().name(player_),
             prompt().score ? fill(tr("%1. Score: %2."), status(), (*prompt().score)[player_])
                            : status());
}

QRectF PlayerCard::badgeArea() const {
    return squareAt({px(33), bounds().center().y()}, px(40));
}

void PlayerCard::paint(Canvas& canvas) {
    const QColor accent = look().accent[player_];
    canvas.card(bounds(), look().card, lit() ? canvas.stroke(accent, 3) : QPen(Qt::NoPen));
    if (hasFocus()) {
        canvas.focusRing(inset(bounds(), px(4), px(4)));
    }
    canvas.badge(badgeArea(), player_, game().name(player_));

    QRectF area = bounds().adjusted(px(63), 0, -px(14), 0);
    if (prompt().score) {
        const QString score = asText((*prompt().score)[player_]);
        canvas.text(cut(area, Qt::RightEdge, widthOf(score, look().type(largeType), true), px(6)),
                    score, {largeType, look().muted, true});
    }

    const qreal statusHeight = status().isEmpty() ? 0 : look().row(smallType);
    area = inset(area, 0, (area.height() - look().row(strongType) - statusHeight) / 2);
    const QRectF nameArea =
        cut(area, Qt::TopEdge, look().row(strongType)).adjusted(0, 0, -px(16), 0);
    const QString name = game().name(player_);
    canvas.text(nameArea, name, {strongType, look().text, true, flushLeft});
    canvas.text(area, status(), {smallType, lit() ? accent : look().muted, lit(), flushLeft});

    if (!isEnabled()) {
        return;
    }
    const qreal nameWidth =
        std::min(widthOf(name, look().type(strongType), true), nameArea.width());
    const QPointF tip(nameArea.left() + nameWidth + px(11), nameArea.center().y() + px(4));
    const QPointF arm(px(4), -px(4));
    canvas.setPen(canvas.stroke(look().muted, 1.6));
    canvas.drawPolyline(QPolygonF({tip + QPointF(-arm.x(), arm.y()), tip, tip + arm}));
}

} // namespace coin
