#include "ui/view/table/caption.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/draw/coin_line.h"

namespace coin {

qreal Caption::fittingHeight() const {
    return 2 * look().row(bodyType) + px(showsMoves() ? 22 : 6);
}

QString Caption::text() const {
    return activity().notice().text.isEmpty() ? prompt().caption : activity().notice().text;
}

void Caption::readState() {
    describe(text(), showsMoves() && match().played() > 0
                         ? Sentences::move(game(), match().played() - 1)
                         : QString());
}

void Caption::paint(Canvas& canvas) {
    const Notice& notice = activity().notice();
    const bool stressed = !notice.text.isEmpty() || prompt().stressesCaption;
    Type type{bodyType, stressed ? look().text : look().muted, stressed};
    type.colour = notice.warns && !notice.text.isEmpty() ? look().warning : type.colour;
    // Bold letters are wider, and the words and the last move matter more than weight.
    const bool lastMove = showsMoves() && match().played() > 0;
    type.bold = stressed && heightOf(text(), width(), look().type(bodyType), true) <
                                (lastMove ? 1 : 2) * look().row(bodyType);

    QRectF area = inset(bounds(), 0, px(2));
    const qreal moveHeight = CoinLine::height(look().type(bodyType)) + px(8);
    const bool roomForBoth =
        heightOf(text(), width(), look().type(bodyType), type.bold) + moveHeight <= area.height();
    if (lastMove && (roomForBoth || !stressed)) {
        paintLastMove(canvas,
                      roomForBoth ? cut(area, Qt::TopEdge, moveHeight).translated(0, px(3)) : area);
        if (!roomForBoth) {
            return;
        }
    }
    canvas.text(area, text(), type);
}

void Caption::paintLastMove(Canvas& canvas, QRectF area) const {
    const Count turn = match().played() - 1;
    const Player player = match().moverAt(turn);
    const CoinLine line(
        rules(), fill(tr("%1 took %2"), game().name(player), CoinLine::way(match().moveAt(turn))));
    const qreal side = CoinLine::height(look().type(bodyType));
    const qreal wide = side + px(8) + line.width(look().type(bodyType), true);
    area = inset(area, std::max((area.width() - wide) / 2, 0.0), 0);
    canvas.badge(squareAt(cut(area, Qt::LeftEdge, side, px(7)).center(), side), player,
                 game().name(player));
    line.draw(canvas, area, {bodyType, look().text, true, flushLeft});
}

} // namespace coin
