#include "ui/view/pages/lessons/cases_view.h"

#include "ui/model/session/turn_row.h"
#include "ui/model/text/sentences.h"

namespace coin {

void CasesView::readState() {
    const QList<Game>& games = activity().moment().cases;
    cases_.clear();
    if (games.isEmpty()) {
        return;
    }
    const auto count = static_cast<qreal>(games.size());
    const qreal tall = (height() - (count - 1) * space(usualGap)) / count;
    const qreal wide = width() - 2 * space(usualGap);
    qreal verdictHeight = look().lineHeight(largeType);
    for (const Game& game : games) {
        verdictHeight = std::max(
            verdictHeight, heightOf(Sentences::parity(game), wide, look().smallestType, true));
    }
    const qreal labelHeight = look().lineHeight(bodyType) + space(smallGap + tinyGap);
    const qreal cardHeight = tall - verdictHeight - labelHeight - 2 * space(tinyGap);

    // The last game is the longest, so it settles the cards of all, and their turns line up.
    const qreal cardWidth =
        std::max(3.4 * look().smallestType, BundleLine::widthFor(cardHeight, rules()));
    const auto lengthOfLongest = [&](bool abridged) {
        return BundleLine::lengthOf(TurnRow(games.last(), abridged).groups, cardWidth, look());
    };
    constexpr Count mostTurnsInFull = 11;
    const bool abridged =
        games.last().match.played() > mostTurnsInFull || lengthOfLongest(false) > wide;
    const qreal margin = std::max(wide - lengthOfLongest(abridged), 0.0) / 2;

    QRectF rest = bounds();
    QStringList spoken;
    for (const Game& game : games) {
        const QRectF area = cut(rest, Qt::TopEdge, tall, space(usualGap));
        QRectF room = inset(area, space(usualGap), space(tinyGap));
        const QRectF verdictArea = cut(room, Qt::TopEdge, verdictHeight);
        cut(room, Qt::LeftEdge, margin);
        const BundleLine line(
            TurnRow(game, abridged).groups, rules(),
            {.room = room, .widest = cardWidth, .labelHeight = labelHeight, .fromLeft = true},
            look());
        cases_.push_back({game, area, verdictArea, line});
        spoken << Sentences::join(
            {Sentences::asSentence(Sentences::parity(game)), Sentences::afterTheRounds(game)});
    }
    describe(tr("Both cases"), spoken.join(u'\n'));
}

void CasesView::paint(Canvas& canvas) {
    for (const Case& each : cases_) {
        canvas.card(each.area, look().card);
        canvas.text(each.verdictArea, Sentences::parity(each.game),
                    {largeType, look().accent[each.game.match.winner()], true});
        each.line.paint(canvas, each.game);
    }
}

} // namespace coin
