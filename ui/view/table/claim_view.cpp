#include "ui/view/table/claim_view.h"

#include "ui/model/text/coin_marks.h"
#include "ui/model/text/sentences.h"

namespace coin {

QString spokenOf(const Prompt::Claim& claim, const Game& game) {
    return fill(ClaimView::tr("%1 says: %2"), game.name(claim.speaker),
                withoutMarks(Sentences::join(claim.lines)));
}

ClaimView::ClaimView(Activity& activity, QWidget* parent) : PaintedView(activity, parent) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ClaimView::readState() {
    if (const std::optional<Prompt::Claim>& claim = prompt().claim) {
        describe(tr("The decision"), Sentences::join({spokenOf(*claim, game()), claim->reminder}));
    }
}

void ClaimView::paint(Canvas& canvas) {
    if (!prompt().claim) {
        return;
    }
    const auto& [speaker, lines, reminder] = *prompt().claim;
    canvas.card(bounds(), look().well);
    QRectF area = inset(bounds(), space(usualGap), space(smallGap));
    const auto count = static_cast<qreal>(lines.size());
    const qreal smallPrint = heightOf(reminder, area.width(), look().type(bodyType));
    if (area.height() - smallPrint >= (count + 0.3) * look().lineHeight(strongType)) {
        canvas.text(cut(area, Qt::BottomEdge, smallPrint, space(tinyGap)), reminder,
                    {bodyType, look().text});
    }
    const qreal line = std::min(1.3 * look().lineHeight(largeType), area.height() / (count + 0.3));
    const qreal badge = std::min<qreal>(space(56), 1.3 * line);
    const qreal tail = 0.35 * badge;
    qreal words = space(240);
    for (const QString& each : lines) {
        words = std::max(words, widthOf(each, look().type(largeType), true));
    }
    const qreal whole = badge + space(smallGap) + tail + words + 3 * space(largeGap);
    area = inset(area, std::max(area.width() - whole, 0.0) / 2,
                 std::max(area.height() - (count + 0.5) * line, 0.0) / 2);

    // The speaker stands on the side of their own card.
    const Qt::Edge edge = speaker == Player::Alice ? Qt::LeftEdge : Qt::RightEdge;
    canvas.badge(squareIn(cut(area, edge, badge, space(smallGap))), speaker, game().name(speaker));
    const QRectF point = squareIn(cut(area, edge, tail));
    const QPen outline = canvas.stroke(look().accent[speaker], boldLine);
    canvas.card(area, look().card, outline);
    const qreal tip = edge == Qt::LeftEdge ? point.left() : point.right();
    const qreal base = edge == Qt::LeftEdge ? point.right() : point.left();
    canvas.setPen(Qt::NoPen);
    canvas.setBrush(look().accent[speaker]);
    canvas.drawPolygon(
        QPolygonF({{tip, point.center().y()}, {base, point.top()}, {base, point.bottom()}}));

    area = inset(area, space(usualGap), (area.height() - count * line) / 2);
    for (const QString& each : lines) {
        canvas.text(cut(area, Qt::TopEdge, line), each, {largeType, look().text, true});
    }
}

} // namespace coin
