#include "ui/view/table/progress_view.h"

#include "ui/view/draw/icons.h"

namespace coin {

namespace {

void drawPip(Canvas& canvas, const QRectF& area, Pip pip, Player player) {
    const Look& look = canvas.look;
    if (pip == Pip::Star || pip == Pip::NoStar) {
        drawIcon(canvas, Icon::Star, area, pip == Pip::Star ? look.accent.alice : look.line);
        return;
    }
    const QRectF disc = inset(area, 0.12 * area.width(), 0.12 * area.width());
    const bool decided = pip == Pip::Won || pip == Pip::Missed;
    const QColor fill = pip == Pip::Won ? look.good : look.bad;
    canvas.badgeShape(disc, player, decided ? fill : look.card,
                      pip == Pip::Now ? canvas.stroke(look.accent[player], boldLine)
                                      : canvas.stroke(look.line, fineLine));
    if (decided) {
        canvas.mark(inset(disc, 0.2 * disc.width(), 0.2 * disc.width()), pip == Pip::Won, look.ink);
    }
}

} // namespace

void ProgressView::readState() {
    setFixedHeight(qCeil(look().lineHeight(strongType)));
    describe(tr("Progress"), prompt().progress.words);
}

void ProgressView::paint(Canvas& canvas) {
    const auto& [pips, words] = prompt().progress;
    const qreal text = std::min(widthOf(words, look().type(bodyType)) + 2 * space(usualGap),
                                width() * (pips.bob.isEmpty() ? 1 : 0.6));
    const auto count = static_cast<qreal>(pips.alice.size() + pips.bob.size());
    const qreal side =
        std::floor(std::min<qreal>(height(), (width() - text) / std::max(count, 1.0)));
    // Two friends' pips stand under their cards.
    QRectF area = inset(bounds(), pips.bob.isEmpty() ? (width() - text - count * side) / 2 : 0, 0);
    for (const Player player : bothPlayers) {
        QRectF line = cut(area, player == Player::Alice ? Qt::LeftEdge : Qt::RightEdge,
                          side * static_cast<qreal>(pips[player].size()));
        for (const Pip pip : pips[player]) {
            drawPip(canvas, squareIn(cut(line, Qt::LeftEdge, side)), pip, player);
        }
    }
    canvas.text(area, words, {bodyType, look().muted});
}

} // namespace coin
