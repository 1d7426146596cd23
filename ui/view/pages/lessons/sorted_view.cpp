#include "ui/view/pages/lessons/sorted_view.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/accessibility.h"

#include <QtMath>

namespace coin {

QString SortedView::headingOf(Player winner) const {
    if (!reveals().working) {
        return fill(tr("%1 won"), game().name(winner));
    }
    return fill(winner == Player::Alice ? tr("%1 won: odd") : tr("%1 won: even"),
                game().name(winner));
}

QString SortedView::turnsOf(Coins piles) const {
    return Sentences::turns(timesFits(rules().ways().front(), piles));
}

void SortedView::readState() {
    if (activity().page().scene != Scene::Sorted) {
        return;
    }
    won_ = activity().resultsByWinner();
    QStringList spoken;
    for (const Player winner : bothPlayers) {
        QStringList games{headingOf(winner)};
        for (const Coins piles : std::as_const(won_[winner])) {
            games << fill(tr("%1: %2"), Sentences::piles(piles), turnsOf(piles));
        }
        spoken << paragraph(games);
    }
    describe(tr("Our games"), spoken.join(u'\n'));
}

void SortedView::paint(Canvas& canvas) {
    QRectF right = bounds();
    const QRectF left = cut(right, Qt::LeftEdge, (width() - space(usualGap)) / 2, space(usualGap));
    const Count lines = std::max(won_.alice.size(), won_.bob.size());
    paintColumn(canvas, left, Player::Alice, lines);
    paintColumn(canvas, right, Player::Bob, lines);
}

void SortedView::paintColumn(Canvas& canvas, QRectF area, Player winner, Count lines) const {
    const QColor accent = look().accent[winner];
    canvas.card(area, look().card, canvas.stroke(accent, plainLine));
    area = inset(area, space(largeGap), space(usualGap));
    QRectF head = cut(area, Qt::TopEdge, look().lineHeight(largeType), space(smallGap));
    canvas.badge(squareIn(cut(head, Qt::LeftEdge, head.height(), space(usualGap))), winner,
                 game().name(winner));
    canvas.text(head, headingOf(winner), {largeType, accent, true, flushLeft});

    const Count room = std::max(qFloor(area.height() / look().lineHeight(strongType)), 2);
    const qreal pitch =
        std::min(area.height() / static_cast<qreal>(std::clamp<Count>(lines, 1, room)),
                 1.7 * look().lineHeight(hugeType));
    const qreal size = pitch >= look().lineHeight(hugeType) ? hugeType : strongType;
    const QList<Coins>& games = won_[winner];
    const Count shown = games.size() > room ? room - 1 : games.size();
    for (const Coins piles : games.first(shown)) {
        QRectF line = cut(area, Qt::TopEdge, pitch);
        const QString turns = turnsOf(piles);
        const qreal wide = std::min(widthOf(turns, look().type(size), true) + 2, line.width() / 2);
        canvas.text(cut(line, Qt::RightEdge, wide, space(smallGap)), turns,
                    {size, reveals().working ? accent : look().text, true, flushRight});
        canvas.text(line, Sentences::piles(piles), {strongType, look().muted, false, flushLeft});
    }
    if (const Count more = games.size() - shown; more > 0) {
        canvas.text(cut(area, Qt::TopEdge, pitch),
                    fill(tr("and %1 more game(s)", nullptr, plural(more)), more),
                    {strongType, look().muted});
    }
}

} // namespace coin
