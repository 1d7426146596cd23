#include "ui/view/pages/lessons/sum_view.h"

#include "ui/model/text/coin_marks.h"
#include "ui/view/controls/accessibility.h"

#include <QPainterPath>

namespace coin {

void SumView::readState() {
    const Sum& sum = activity().moment().sum;
    setFixedHeight(qCeil(1.8 * look().lineHeight(strongType) + look().lineHeight(largeType) +
                         space(usualGap)));
    describe(tr("Sum"), withoutMarks(paragraph(sum.lines + QStringList{sum.lead, sum.total})));
}

void SumView::paint(Canvas& canvas) {
    const Sum& sum = activity().moment().sum;
    canvas.card(bounds(), look().card);
    qreal widest = 0;
    for (const QString& line : sum.lines) {
        widest = std::max(widest, widthOf(line, look().type(strongType)));
    }
    const qreal brace = 2 * space(largeGap);
    const qreal outcome = sum.total.isEmpty()
                              ? 0
                              : brace + std::max(widthOf(sum.total, look().type(largeType), true),
                                                 widthOf(sum.lead, look().type(strongType)));
    QRectF area = inset(bounds(), std::max((width() - widest - outcome) / 2, space(usualGap)),
                        space(smallGap));
    QRectF lines =
        cut(area, Qt::LeftEdge, std::min(widest, area.width() * (outcome > 0 ? 0.68 : 1)));
    const qreal pitch = lines.height() / static_cast<qreal>(sum.lines.size());
    for (const QString& line : sum.lines) {
        canvas.text(cut(lines, Qt::TopEdge, pitch), line,
                    {strongType, look().text, false, flushLeft});
    }
    if (outcome == 0) {
        return;
    }

    const QRectF sign = inset(cut(area, Qt::LeftEdge, brace), space(usualGap), space(usualGap));
    const QPointF tip(sign.right(), sign.center().y());
    QPainterPath path(sign.topLeft());
    path.cubicTo(sign.topRight(), {sign.left(), tip.y()}, tip);
    path.cubicTo({sign.left(), tip.y()}, sign.bottomRight(), sign.bottomLeft());
    canvas.strokePath(path, canvas.stroke(look().muted, plainLine));
    canvas.text(cut(area, Qt::BottomEdge,
                    std::max(look().lineHeight(largeType),
                             heightOf(sum.total, area.width(), look().type(strongType)))),
                sum.total, {largeType, look().text, true, flushLeft});
    canvas.text(area, sum.lead, {strongType, look().muted, false, flushLeft});
}

} // namespace coin
