#include "ui/view/controls/preset_card.h"

#include "ui/model/session/rules_choice.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/controls/background.h"
#include "ui/view/draw/coin_art.h"
#include "ui/view/draw/icons.h"

#include <QPaintEvent>

namespace coin {

PresetCard::PresetCard(int preset, QWidget* parent)
    : Button(parent), values_(RulesChoice{}.withPreset(preset).values) {
    const QStringList descriptions{tr("One way to make 115.\nChoose who starts."),
                                   tr("Two ways to make 115.\nNow your moves matter."),
                                   tr("Four ways to make 115.\nThe hardest."),
                                   tr("Any two coins,\nand any target.")};
    words_ = descriptions.at(preset);
    setAccessibleDescription(words_);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void PresetCard::setMedals(const QList<Ending>& medals) {
    if (medals == medals_) {
        return;
    }
    medals_ = medals;
    QStringList won;
    for (const Ending ending : medals) {
        won << (ending == Ending::LastMoveWins ? tr("You have won the medal for these coins.")
                                               : tr("You have won their upside-down medal."));
    }
    setToolTip(paragraph(won));
    setAccessibleDescription(paragraph(QStringList{words_} + won));
    update();
}

void PresetCard::paintEvent(QPaintEvent* event) {
    const Look& look = lookOf(this);
    Canvas canvas(this, look, event->region());
    canvas.card(rect(), isChecked() || underMouse() ? look.well : look.card,
                isChecked() ? canvas.stroke(look.text, boldLine) : QPen(Qt::NoPen));
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        canvas.focusRing(inset(rect(), look.space(smallGap), look.space(smallGap)));
    }
    QRectF area = inset(rect(), look.space(usualGap), look.space(usualGap));
    // Presented, the coins and the name need all the room.
    if (!look.presenting) {
        canvas.text(cut(area, Qt::BottomEdge, 2 * look.lineHeight(bodyType)), words_,
                    {bodyType, look.muted});
    }
    canvas.text(cut(area, Qt::BottomEdge, look.lineHeight(headingType), look.space(smallGap)),
                text(), {headingType, look.text, true});
    const qreal spare = std::max(area.height() - look.space(largestCoin), 0.0);
    drawCoinPair(canvas, inset(area, 0, spare / 2), values_);
    paintMedals(canvas);
}

/// The medal of the upside-down game has its crown upside down.
void PresetCard::paintMedals(Canvas& canvas) const {
    const Look& look = canvas.look;
    const qreal side = look.space(hugeType);
    QRectF corner = inset(rect(), look.space(smallGap), look.space(smallGap));
    corner = cut(corner, Qt::RightEdge, side);
    for (const Ending ending : medals_) {
        const QRectF medal = cut(corner, Qt::TopEdge, side, look.space(tinyGap));
        drawBlankCoin(canvas, medal, true);
        canvas.save();
        canvas.translate(medal.center());
        canvas.rotate(ending == Ending::LastMoveLoses ? 180 : 0);
        drawIcon(canvas, Icon::Crown, squareAt({}, 0.55 * side), look.ink);
        canvas.restore();
    }
}

} // namespace coin
