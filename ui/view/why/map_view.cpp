#include "ui/view/why/map_view.h"

#include "engine/solver.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/draw/coin_art.h"

#include <QMouseEvent>

namespace coin {

MapView::MapView(Activity& activity, QWidget* parent) : PaintedView(activity, parent) {
    // In a lesson the map is only a part of the page.
    Box* corner = stacked(0, {spareRoom, sideBySide(0, {spareRoom, back_})});
    if (activity.atTable()) {
        corner->padded(largeGap, usualGap);
    }
    setLayout(corner);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

MapPlot MapView::plot() const {
    const QRectF area = (rect() - layout()->contentsMargins()).toRectF();
    const QRectF besideKey = area.adjusted(coinSide(), 0, -width() / 4.0 - space(largeGap), 0);
    return {rules(), frame_, besideKey, look(), strongType, byWinners()};
}

QString MapView::caption() const {
    return paragraph({MapPlot::axes(rules()), tr("Point at a cell to see its moves.")});
}

QString MapView::explain(Coins piles) const {
    if (!knows(piles)) {
        return Sentences::pilesInFull(rules(), piles);
    }
    const bool wins = moverWins(rules(), piles);
    const QString cell = Sentences::piles(piles);
    if (rules().ways().within(piles).empty()) {
        return fill(wins ? tr("A win at %1: no move is left, and the last move loses.")
                         : tr("A loss at %1: no move is left."),
                    cell);
    }
    if (const std::optional<TurnCount> count = countTurns(rules(), piles)) {
        const int form = plural(count->turns);
        return fill(wins ? tr("A win at %1: the game lasts %2 turn(s).", nullptr, form)
                         : tr("A loss at %1: the game lasts %2 turn(s).", nullptr, form),
                    cell, count->turns);
    }
    if (wins) {
        return fill(tr("A win at %1: %2 leaves a losing cell."), cell,
                    Sentences::wayInFull(rules(), advise(rules(), piles).way));
    }
    return fill(tr("A loss at %1: every move leaves a winning cell."), cell);
}

void MapView::noteChange(Change change) {
    if ((change == Change::Move || change == Change::Position) && chosen_ != match().piles()) {
        pointed_.reset();
    }
}

void MapView::readState() {
    if (chosen_ != match().piles()) {
        chosen_.reset();
        frame_ = fittingFrame();
    }
    // Presented, the toolbar has Map and a Back of its own, and Esc leaves the full screen.
    back_->setVisible(activity().atTable() && !look().presenting);
    // A reason names the winning way, so it waits until it is asked for.
    describe(tr("Outcome map"), pointed_ ? explain(*pointed_) : caption());
}

void MapView::paint(Canvas& canvas) {
    const MapPlot map = plot();
    map.draw(canvas, [this](Coins piles) { return knows(piles); });
    paintMarks(canvas, map);
    if (pointed_ || hasFocus()) {
        map.drawRing(canvas, pointed_.value_or(match().piles()));
    }
    if (pointed_ && knows(*pointed_)) {
        map.drawArrows(canvas, *pointed_);
    }
    paintKey(canvas);
}

void MapView::paintKey(Canvas& canvas) const {
    QRectF area = rect() - layout()->contentsMargins();
    QRectF side = cut(area, Qt::RightEdge, width() / 4.0, space(usualGap));
    const qreal coin = coinSide();
    drawCoin(canvas, {area.right(), area.bottom() - coin - space(tinyGap), coin, coin},
             {rules(), Pile::First});
    drawCoin(canvas, squareAt({area.left() + 0.45 * coin, area.center().y()}, 0.8 * coin),
             {rules(), Pile::Second});

    // The names that the formula gives to the piles.
    const Type letter{strongType, look().text, true};
    canvas.text({area.right() + coin, area.bottom() - coin - space(tinyGap), coin, coin}, "x",
                letter);
    canvas.text(squareAt({area.left() + 0.45 * coin, area.center().y() - coin}, coin), "y", letter);

    PerPlayer<QString> words{tr("The player to move wins"), tr("The player to move loses")};
    if (byWinners()) {
        words = {tr("Alice wins"), tr("Bob wins")};
    } else if (!activity().atTable()) {
        words = {tr("You win"), tr("You lose")};
    }
    for (const Player player : bothPlayers) {
        QRectF key = cut(side, Qt::TopEdge, 1.8 * look().lineHeight(bodyType), space(smallGap));
        canvas.card(squareIn(cut(key, Qt::LeftEdge, look().lineHeight(bodyType), space(usualGap))),
                    byWinners() ? MapPlot::colourOf(player)
                                : MapPlot::colourOf(player == Player::Alice),
                    canvas.stroke(look().line, fineLine));
        canvas.text(key, words[player], {bodyType, look().text, true, flushLeft});
    }
    canvas.text(side.adjusted(0, space(usualGap), 0, -coin), accessibleDescription(),
                {strongType, look().text, false, Qt::AlignLeft | Qt::AlignTop});
}

void MapView::paintMarks(Canvas& canvas, const MapPlot& map) const {
    if (reveals().winningWay) {
        map.drawArrows(canvas, match().piles());
    }
    map.drawPath(canvas, match(), reveals().map);
}

void MapView::pointAt(std::optional<Coins> piles) {
    if (piles != pointed_) {
        pointed_ = piles;
        refresh();
    }
}

void MapView::choose() {
    if (pointed_ && activity().allows(Right::EditPiles)) {
        // A cell near an edge moves the frame, which is how the map is travelled.
        const Coins piles = *pointed_;
        const bool movesInView = std::ranges::all_of(
            rules().ways().within(piles), [&](Coins way) { return frame_.contains(piles - way); });
        chosen_ = movesInView && frame_.contains(piles + Coins{1, 1}) ? pointed_ : std::nullopt;
        activity().send(intent::SetPiles{piles});
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    pointAt(plot().pilesAt(event->position()));
}

void MapView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        returnFocus(); // Only Tab gives the arrow keys to the map.
        mouseMoveEvent(event);
        choose();
    }
}

void MapView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && back_->isVisible()) {
        back_->click();
        return;
    }
    Coins step;
    switch (event->key()) {
    case Qt::Key_Left: step = {-1, 0}; break;
    case Qt::Key_Right: step = {1, 0}; break;
    case Qt::Key_Down: step = {0, -1}; break;
    case Qt::Key_Up: step = {0, 1}; break;
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter: choose(); return;
    default: event->ignore(); return;
    }
    if (const Coins next = pointed_.value_or(match().piles()) + step; frame_.contains(next)) {
        pointAt(next);
        announce(this, explain(next));
    }
}

void MapView::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

void MapView::focusOutEvent(QFocusEvent* /*event*/) {
    pointed_.reset();
    refresh();
}

} // namespace coin
