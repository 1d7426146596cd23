#include "ui/view/pages/coins_card.h"

#include "ui/model/text/fill.h"
#include "ui/view/draw/coin_art.h"

namespace coin {

CoinsCard::CoinsCard(const Look& look, int index, QWidget* parent)
    : Button(look, parent), index_(index) {}

std::array<Rules, CoinsCard::own> CoinsCard::presets(Ending ending) {
    return {Rules::classic(ending), Rules::twoWays(ending), Rules::fourWays(ending)};
}

QStringList CoinsCard::titles() {
    return {tr("Classic"), tr("Two ways"), tr("Four ways"), tr("Your own")};
}

std::pair<QRectF, QRectF> CoinsCard::ownRow(const QRectF& card, int row, const Look& look) {
    QRectF area = inset(card, look.px(14), look.px(13));
    const qreal pitch = (area.height() + look.px(6)) / 3;
    area = {area.left(), area.top() + row * pitch, area.width(), pitch - look.px(6)};
    area = inset(area, 0, std::max(area.height() - look.px(52), 0.0) / 2);
    const qreal label = std::max(widthOf(tr("Target"), look.type(bodyType)),
                                 widthOf(tr("Coin 2"), look.type(bodyType)));
    const QRectF field = cut(area, Qt::RightEdge, area.width() - label - look.px(6), look.px(6));
    return {area, field};
}

QStringList CoinsCard::blurbs() {
    return {fill(tr("One way to make %1.\nOdd or even decides."), Rules::classic().target()),
            tr("Real choices.\nStart here."), tr("More choices,\nmore traps."),
            tr("Any two coins\nand any target.")};
}

void CoinsCard::paintLabel(Canvas& canvas, const QColor& ink) {
    const Look& look = canvas.look;
    if (isChecked() && !hasFocus()) {
        canvas.card(rect(), Qt::transparent, canvas.stroke(look.accent.alice, 3));
    } else if (isChecked()) {
        canvas.card(inset(rect(), look.px(4), look.px(4)), Qt::transparent,
                    canvas.stroke(look.accent.alice, 3));
    }
    if (isChecked() && index_ == own) {
        for (int row = 0; const QString& label : {tr("Coin 1"), tr("Coin 2"), tr("Target")}) {
            canvas.text(ownRow(rect(), row++, look).first, label,
                        {bodyType, ink, false, flushLeft});
        }
        return;
    }
    QRectF area = inset(rect(), look.px(6), look.px(14));
    // All the cards have their two lines or none does, so that they stay level.
    const qreal blurbHeight = 2 * look.row(bodyType);
    const bool narrow = heightOf(blurbs().join(u'\n'), area.width(), look.type(bodyType)) >
                        heightOf(blurbs().join(u'\n'), 4 * area.width(), look.type(bodyType));
    if (!narrow && area.height() - blurbHeight - look.row(strongType) > look.px(52)) {
        canvas.text(cut(area, Qt::BottomEdge, blurbHeight, look.px(2)), blurbs()[index_],
                    {bodyType, look.muted});
    }
    canvas.text(cut(area, Qt::BottomEdge, look.row(strongType), look.px(8)), titles()[index_],
                {strongType, ink, true});
    drawCoinPair(canvas, inset(area, look.px(20), 0),
                 index_ == own ? Coins{}
                               : presets({}).at(static_cast<std::size_t>(index_)).values());
}

} // namespace coin
