#include "ui/insight/map_view.h"

#include "engine/solver.h"
#include "ui/paint/accessibility.h"
#include "ui/text/fill.h"
#include "ui/text/sentences.h"

#include <QMouseEvent>

namespace coin {

MapView::MapView(ViewContext context, qreal typeSize, QWidget* parent)
    : View(context, parent), typeSize_(typeSize), frame_(MapFrame::following(match())) {
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

MapPlot MapView::plot() const {
    return {rules(), frame_, bounds().adjusted(0, 0, -px(2), -footHeight()), look(), typeSize_};
}

QString MapView::explain(Coins piles) const {
    if (!reveals().map) {
        return Sentences::pilesInFull(rules(), piles);
    }
    const bool wins = moverWins(rules(), piles);
    QString why;
    if (const std::optional<TurnCount> count = countTurns(rules(), piles)) {
        why = Sentences::turns(count->turns);
    } else if (rules().ways().within(piles).empty()) {
        why = tr("no way fits");
    } else {
        why = wins ? fill(tr("by taking %1"),
                          Sentences::wayInFull(rules(), advise(rules(), piles).way))
                   : tr("with every way");
    }
    return fill(wins ? tr("%1: the player to move wins (%2)")
                     : tr("%1: the player to move loses (%2)"),
                Sentences::piles(piles), why);
}

void MapView::noteChange(Change change) {
    if (change == Change::Move || change == Change::Position) {
        pointed_.reset();
    }
}

void MapView::readState() {
    if (chosen_ != match().piles()) {
        chosen_.reset();
        frame_ = MapFrame::following(match());
    }
    describe(tr("Outcome map"), explain(pointed_.value_or(match().piles())));
}

void MapView::paint(Canvas& canvas) {
    const MapPlot map = plot();
    map.draw(canvas, reveals().map);
    map.drawPath(canvas, match(), reveals().map);
    QRectF area = bounds();
    const QRectF foot = cut(area, Qt::BottomEdge, footHeight());
    canvas.text(foot, pointed_ ? explain(*pointed_) : MapPlot::axes(rules()),
                {typeSize_, look().text, false, Qt::AlignHCenter | Qt::AlignTop});
    if (pointed_ || hasFocus()) {
        const QRectF cell = inset(map.cell(pointed_.value_or(match().piles())), -px(1), -px(1));
        canvas.setBrush(Qt::NoBrush);
        canvas.setPen(canvas.stroke(Qt::black, 4));
        canvas.drawRect(cell);
        canvas.setPen(canvas.stroke(look().badge.alice, 2));
        canvas.drawRect(cell);
    }
}

void MapView::pointAt(std::optional<Coins> piles) {
    if (std::exchange(pointed_, piles) != piles) {
        refresh();
    }
}

void MapView::choose() {
    if (pointed_) {
        // A cell on the far edge moves the frame, which is how the map is travelled.
        const Coins piles = *pointed_;
        chosen_ = frame_.contains(piles + Coins{1, 1}) ? pointed_ : std::nullopt;
        activity().send(intent::SetPiles{piles});
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    pointAt(plot().pilesAt(event->position()));
}

void MapView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        mouseMoveEvent(event);
        choose();
    }
}

void MapView::keyPressEvent(QKeyEvent* event) {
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
