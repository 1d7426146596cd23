#include "ui/view/table/banner.h"

namespace coin {

void Banner::readState() {
    describe(prompt().banner.headline, prompt().banner.detail);
}

void Banner::paint(Canvas& canvas) {
    const Prompt::Banner& text = prompt().banner;
    QColor loud = text.winner ? look().accent[*text.winner] : look().text;
    QColor soft = look().muted;
    QRectF area = bounds();
    if (text.decided && text.winner) {
        canvas.card(area, look().badge[*text.winner]);
        loud = soft = look().ink;
        area = inset(area, px(6), 0);
    }
    const qreal detailHeight = std::min(heightOf(text.detail, area.width(), look().type(bodyType)),
                                        area.height() - look().row(largeType));
    const QRectF detail =
        cut(area, Qt::BottomEdge,
            detailHeight + (area.height() - look().row(largeType) - detailHeight) / 2);
    canvas.text(area, text.headline, {largeType, loud, true, Qt::AlignHCenter | Qt::AlignBottom});
    canvas.text(detail, text.detail, {bodyType, soft, false, Qt::AlignHCenter | Qt::AlignTop});
}

} // namespace coin
