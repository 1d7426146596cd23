#include "ui/view/pages/finale_card.h"

#include "ui/view/draw/coin_art.h"
#include "ui/view/draw/icons.h"

namespace coin {

void FinaleCard::readState() {
    if (const std::optional<Finale>& finale = prompt().finale) {
        describe(finale->headline, finale->figure);
    }
}

void FinaleCard::paint(Canvas& canvas) {
    if (!prompt().finale) {
        return;
    }
    const Finale& finale = *prompt().finale;
    canvas.card(bounds(), look().card);
    QRectF area = inset(bounds(), space(largeGap), space(largeGap));
    const qreal gap = 0.03 * area.height();
    const qreal footer = std::max(1.2 * look().lineHeight(strongType),
                                  heightOf(finale.footer, area.width(), look().smallestType));
    canvas.text(cut(area, Qt::BottomEdge, footer, gap), finale.footer, {strongType, look().muted});
    if (!finale.bluffs.isEmpty()) {
        paintBluffs(canvas, area);
    }
    const qreal line = std::max<qreal>(space(48), look().lineHeight(strongType));
    const auto lines = static_cast<qreal>(finale.lines.size());
    paintGames(canvas, cut(area, Qt::BottomEdge, lines * line + look().lineHeight(smallType), gap),
               line);
    canvas.text(cut(area, Qt::BottomEdge, look().lineHeight(hugeType)), finale.figure,
                {hugeType, look().text, true});
    canvas.text(cut(area, Qt::BottomEdge, look().lineHeight(hugeType), gap), finale.headline,
                {hugeType, finale.winner ? look().accent[*finale.winner] : look().text, true});
    paintMedal(canvas, squareIn(inset(area, 0, std::max(area.height() - space(150), 0.0) / 2)));
}

void FinaleCard::paintBluffs(Canvas& canvas, QRectF& area) const {
    const QString& words = prompt().finale->bluffs;
    const qreal sign = look().lineHeight(bodyType);
    const qreal wide =
        std::min(widthOf(words, look().type(bodyType)) + 2, area.width() - sign - space(smallGap));
    const qreal tall = std::max(sign, heightOf(words, wide, look().type(bodyType)));
    QRectF line = inset(cut(area, Qt::BottomEdge, tall, space(smallGap)),
                        (area.width() - wide - sign - space(smallGap)) / 2, 0);
    drawIcon(canvas, Icon::Mask, squareIn(cut(line, Qt::LeftEdge, sign, space(smallGap))),
             look().text);
    canvas.text(line, words, {bodyType, look().text, false, flushLeft});
}

void FinaleCard::paintMedal(Canvas& canvas, const QRectF& area) const {
    const bool gold = prompt().finale->celebrates;
    drawBlankCoin(canvas, area, gold);
    drawIcon(canvas, gold ? Icon::Crown : Icon::Heart, squareAt(area.center(), area.width() / 2),
             look().ink, gold ? IconStyle::Filled : IconStyle::Outline);
}

void FinaleCard::paintGames(Canvas& canvas, QRectF area, qreal line) const {
    const Finale& finale = *prompt().finale;
    const auto games = static_cast<qreal>(std::max<qsizetype>(finale.lines.first().pips.size(), 1));
    // A short line of games stands in the middle, and leaves the names more room.
    const qreal spare = area.width() - 1.8 * line * games;
    QRectF names =
        cut(area, Qt::LeftEdge,
            std::max({0.2 * area.width(), spare / 2, std::min(spare, 4 * line)}), space(smallGap));
    const qreal pitch = std::min(area.width() / games, 1.8 * line);
    QRectF headings = cut(area, Qt::TopEdge, look().lineHeight(smallType));
    names.setTop(area.top());
    for (const QString& text : finale.headings) {
        const QRectF place = cut(headings, Qt::LeftEdge, pitch);
        if (widthOf(text, look().smallestType) <= place.width()) {
            canvas.text(place, text, {smallType, look().muted});
        }
    }
    for (const auto& [seat, pips, bluffs] : finale.lines) {
        QRectF name = cut(names, Qt::TopEdge, line);
        canvas.badge(squareIn(cut(name, Qt::LeftEdge, 0.66 * line, space(smallGap))), seat,
                     game().name(seat));
        const QFontMetrics letters(fontOf(look().smallestType, true));
        canvas.text(
            name, letters.elidedText(game().name(seat), Qt::ElideMiddle, qFloor(name.width()) - 2),
            {strongType, look().text, true, flushLeft});
        QRectF places = cut(area, Qt::TopEdge, line);
        for (Count index = 0; index < pips.size(); ++index) {
            const QPointF centre = cut(places, Qt::LeftEdge, pitch).center();
            const qreal side = std::floor(0.8 * std::min(pitch, line));
            const bool bluffed = bluffs.contains(index);
            const bool caught = bluffed && pips[index] == Pip::Open;
            if (!caught) {
                paintPip(canvas, squareAt(centre, side), pips[index], seat);
            }
            // A bluff that worked wears its mask on the points' shoulder.
            if (bluffed) {
                const QPointF shoulder = centre + QPointF(0.5 * side, -0.42 * side);
                drawIcon(canvas, Icon::Mask,
                         caught ? squareAt(centre, 0.8 * side) : squareAt(shoulder, 0.7 * side),
                         caught ? look().muted : look().text);
            }
        }
    }
}

void FinaleCard::paintPip(Canvas& canvas, const QRectF& area, Pip pip, Player seat) const {
    const QRectF middle = squareAt(area.center(), area.width() / 2.4);
    if (pip == Pip::Won) {
        drawBlankCoin(canvas, area, true);
        canvas.mark(middle, true, look().ink);
    } else if (pip == Pip::OnePoint || pip == Pip::TwoPoints) {
        canvas.badge(area, seat, pip == Pip::OnePoint ? "1" : "2");
    } else if (pip == Pip::Star) {
        drawIcon(canvas, Icon::Star, area, look().accent.alice);
    } else if (pip == Pip::Missed) {
        canvas.mark(middle, false, look().warning);
    } else {
        canvas.badgeShape(squareAt(area.center(), area.width() / 4), Player::Alice, look().line,
                          Qt::NoPen);
    }
}

} // namespace coin
