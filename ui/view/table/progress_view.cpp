#include "ui/view/table/progress_view.h"

#include "ui/view/draw/icons.h"

namespace coin {
namespace {

/// A tick or a cross, and not only the colour, tells a win from a miss.
void drawPip(Canvas& canvas, const QRectF& area, Pip pip, Player scorer) {
    const Look& look = canvas.look;
    const QRectF bar = inset(area, 0.07 * area.width(), 0.16 * area.height());
    const QRectF disc = squareAt(area.center(), std::min(0.9 * area.width(), area.height()));
    switch (pip) {
    case Pip::OnePoint:
    case Pip::TwoPoints: canvas.badge(disc, scorer, pip == Pip::OnePoint ? "1" : "2"); break;
    case Pip::ThisGame:
    case Pip::LaterGame:
        canvas.badgeShape(inset(disc, 2, 2), Player::Alice, Qt::transparent,
                          pip == Pip::ThisGame ? canvas.stroke(look.text, plainLine)
                                               : canvas.stroke(look.line, fineLine));
        break;
    case Pip::Star: drawIcon(canvas, Icon::Star, squareIn(area), look.accent.alice); break;
    case Pip::NoStar:
        drawIcon(canvas, Icon::Star, squareIn(area), look.muted, IconStyle::Outline);
        break;
    case Pip::Open: canvas.card(bar, Qt::transparent, canvas.stroke(look.line, fineLine)); break;
    case Pip::Now: canvas.card(bar, look.badge.alice); break;
    case Pip::Won:
    case Pip::Missed:
        canvas.card(bar, pip == Pip::Won ? look.good : look.bad);
        canvas.mark(squareIn(inset(bar, 2, 2)), pip == Pip::Won, look.ink);
        break;
    }
}

} // namespace

void ProgressView::readState() {
    const auto& [pips, words, scorers] = prompt().progress;
    const qreal wrapped = pips.isEmpty() ? heightOf(words, width(), look().type(smallType)) : 0;
    setFixedHeight(qCeil(std::max(look().lineHeight(bodyType), wrapped)));
    describe(tr("Progress"), words);
}

void ProgressView::paint(Canvas& canvas) {
    const auto& [pips, words, scorers] = prompt().progress;
    const auto count = static_cast<qreal>(pips.size());
    const qreal gap = pips.isEmpty() ? 0 : space(smallGap);
    qreal text = widthOf(words, look().type(smallType)) + gap + 2;
    // Where both do not fit, the pips say enough.
    if (!pips.isEmpty() && text + 0.8 * count * height() > width()) {
        text = 0;
    }
    const qreal side =
        std::floor(std::min(1.4 * height(), (width() - text) / std::max(count, 1.0)));
    QRectF area = inset(bounds(), std::max((width() - text - count * side) / 2, 0.0), 0);
    for (qsizetype index = 0; index < pips.size(); ++index) {
        drawPip(canvas, cut(area, Qt::LeftEdge, side), pips[index], scorers.value(index));
    }
    if (text > 0) {
        canvas.text(area.adjusted(gap, 0, 0, 0), words, {smallType, look().muted});
    }
}

} // namespace coin
