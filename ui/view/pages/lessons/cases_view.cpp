#include "ui/view/pages/lessons/cases_view.h"

#include "ui/model/session/turn_row.h"
#include "ui/model/text/sentences.h"

#include <QRegularExpression>
#include <QtMath>

namespace coin {

void CasesView::readState() {
    const QList<Game>& games = activity().moment().cases;
    cases_.clear();
    QRectF rest = bounds();
    const auto count = static_cast<qreal>(games.size());
    const qreal tall = (height() - (count - 1) * space(usualGap)) / std::max(count, 1.0);
    const qreal labelHeight = look().lineHeight(bodyType) + space(usualGap);
    const qreal narrowest = std::max(3.8 * look().smallestType, 0.7 * space(largestCoin));
    qreal widest = std::max(narrowest, BundleLine::widthFor(tall - labelHeight, rules()));
    QStringList spoken;
    // The last game has a card more than the first, so it settles how wide a card can be.
    for (qsizetype index = games.size() - 1; index >= 0; --index) {
        const Game& game = games[index];
        Case& each =
            cases_.emplace_back(Case{game, cut(rest, Qt::BottomEdge, tall, space(usualGap)), {}});
        QRectF room = inset(each.area, space(usualGap), space(smallGap));
        each.verdictArea = cut(room, Qt::LeftEdge, 0.22 * room.width(), space(smallGap));
        const Count cards = qFloor(room.width() / (narrowest + space(smallGap + tinyGap)));
        const TurnRow row(game, cards - (games.size() - 1 - index));
        each.line = BundleLine(
            row.groups, rules(),
            {.room = room, .widest = widest, .labelHeight = labelHeight, .fromLeft = true}, look());
        widest = each.line.cards().front().area.width();
        spoken.prepend(Sentences::join(
            {Sentences::asSentence(Sentences::parity(game)), Sentences::afterTheRounds(game)}));
    }
    describe(tr("Both cases"), spoken.join(u'\n'));
}

void CasesView::paint(Canvas& canvas) {
    for (const Case& each : cases_) {
        canvas.card(each.area, look().card);
        // The winner gets a line of their own.
        static const QRegularExpression lastComma("([,，]) ?(?=[^,，]*$)");
        canvas.text(each.verdictArea, Sentences::parity(each.game).replace(lastComma, "\\1\n"),
                    {strongType, look().accent[each.game.match.winner()], true, flushLeft});
        each.line.paint(canvas, each.game);
    }
}

} // namespace coin
