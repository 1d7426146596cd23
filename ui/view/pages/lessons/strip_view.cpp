#include "ui/view/pages/lessons/strip_view.h"

#include "engine/solver.h"
#include "ui/model/text/coin_marks.h"
#include "ui/model/text/fill.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/why/map_plot.h"

#include <QPainterPath>

namespace coin {
namespace {

QString outcomeLetter(bool wins) {
    //: One character each, for a position that wins and for one that loses.
    return wins ? StripView::tr("W") : StripView::tr("L");
}

/// One of the two rules, beside its letter.
class RuleButton : public Button {
public:
    RuleButton(bool wins, Lessons& lessons, QWidget* parent) : Button(parent), wins_(wins) {
        setLabel(fill(StripView::tr("Call %1"), outcomeLetter(wins)));
        setAccessibleDescription(
            wins ? StripView::tr("You win if some move leaves the other player an L.")
                 : StripView::tr("You lose if you cannot move, or every move leaves a W."));
        connect(this, &Button::clicked, &lessons, [&lessons, wins] { lessons.callCell(wins); });
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {0, qCeil(3 * lookOf(this).lineHeight(strongType))};
    }

private:
    void paintLabel(Canvas& canvas, const QColor& ink) override {
        const Look& look = canvas.look;
        QRectF area = inset(rect(), look.space(usualGap), look.space(tinyGap));
        const qreal side = look.lineHeight(largeType) + look.space(usualGap);
        drawOutcomeCell(
            canvas, squareAt(cut(area, Qt::LeftEdge, side, look.space(usualGap)).center(), side),
            wins_);
        canvas.text(area, accessibleDescription(), {strongType, ink, false, flushLeft});
    }

    bool wins_;
};

} // namespace

void drawOutcomeCell(Canvas& canvas, const QRectF& area, bool wins) {
    canvas.card(area, MapPlot::colourOf(wins), canvas.stroke(canvas.look.line, fineLine));
    canvas.text(area, outcomeLetter(wins), {largeType, wins ? canvas.look.ink : Qt::white, true});
}

StripView::StripView(Lessons& lessons, QWidget* parent)
    : PaintedView(lessons, parent), callWin_(new RuleButton(true, lessons, this)),
      callLoss_(new RuleButton(false, lessons, this)),
      partners_(new Label({.size = strongType, .bold = true, .align = Qt::AlignCenter, .lines = 2},
                          this)) {
    setLayout(stacked(0, {spareRoom, sideBySide(usualGap, {callWin_, callLoss_, partners_})}));
}

std::optional<bool> StripView::wins(Count size) const {
    if (!folded() && size >= activity().moment().labelled) {
        return std::nullopt;
    }
    return moverWins(rules(), {match().start().first, size});
}

void StripView::readState() {
    partners_->setVisible(folded());
    QString sum;
    if (reveals().working) {
        sum = fill(tr("%1  and  %2  make  %3"), markedWay(rules(), rules().ways().back()),
                   markedWay(rules(), rules().ways().front()), markedWay(rules(), rules().round()));
    }
    partners_->display(sum);
    QRectF area = bounds().adjusted(
        0, 0, 0, -(folded() ? 2 : 3) * look().lineHeight(strongType) - space(usualGap));
    const qreal line =
        std::min(space(largestCoin) + look().lineHeight(strongType) + space(smallGap),
                 area.height() / static_cast<qreal>(lines()));
    cellsArea_ = cut(area, Qt::BottomEdge, line * static_cast<qreal>(lines()));

    for (Button* button : {callWin_, callLoss_}) {
        button->setEnabled(activity().awaitsCall());
        button->setHidden(folded());
    }

    QStringList letters;
    for (Count size = 0; size < columns() * lines() && wins(size).has_value(); ++size) {
        letters << outcomeLetter(*wins(size));
    }
    describe(tr("Row of wins and losses"),
             letters.isEmpty() ? QString() : fill(tr("The row from 0: %1."), letters.join(u' ')));
}

QRectF StripView::cell(Count size) const {
    const qreal wide = cellsArea_.width() / static_cast<qreal>(columns());
    const qreal tall = cellsArea_.height() / static_cast<qreal>(lines());
    const auto [line, column] = std::div(size, columns());
    const qreal below = look().lineHeight(strongType) + space(smallGap);
    return {cellsArea_.left() + static_cast<qreal>(column) * wide + space(tinyGap),
            cellsArea_.top() + static_cast<qreal>(line) * tall, wide - space(tinyGap),
            tall - below};
}

void StripView::paint(Canvas& canvas) {
    for (Count size = 0; size < columns() * lines(); ++size) {
        paintCell(canvas, size);
    }
    if (reveals().winningWay && !folded()) {
        for (const Coins way : match().legalWays()) {
            paintArc(canvas, way);
        }
    }
    for (const Button* button : {callWin_, callLoss_}) {
        if (button->isVisible() && !button->isEnabled()) {
            canvas.card(button->geometry(), look().card);
        }
    }
}

void StripView::paintCell(Canvas& canvas, Count size) const {
    // The cells with no move are asked together.
    const bool isAsked = size == asked() || (match().over() && size < asked());
    const bool inQuestion = reveals().winningWay && isAsked;
    const bool reached =
        reveals().winningWay && std::ranges::any_of(match().legalWays(), [&](Coins way) {
            const Count left = asked() - way.second;
            if (!reveals().winner) {
                return size == left;
            }
            // Once the answer is out: where the winning move leads, and each round after it.
            return wayWins(rules(), match().piles(), way) && size <= left &&
                   (left - size) % rules().round().second == 0;
        });
    const QRectF area = cell(size);
    const std::optional<bool> label = wins(size);
    if (label) {
        drawOutcomeCell(canvas, area, *label);
    } else {
        canvas.card(area, look().card, canvas.stroke(look().line, fineLine));
        canvas.text(area, inQuestion ? "?" : "", {largeType, look().text, true});
    }
    if (inQuestion || (reached && folded())) {
        canvas.card(area, Qt::transparent, canvas.stroke(look().ink, 2 * boldLine));
        canvas.card(
            area, Qt::transparent,
            canvas.stroke(look().badge.alice, boldLine, inQuestion ? Qt::SolidLine : Qt::DotLine));
    }
    const bool stressed = inQuestion || reached;
    canvas.text({area.left() - space(tinyGap), area.bottom() + space(tinyGap),
                 area.width() + space(tinyGap), look().lineHeight(strongType)},
                asText(size), {strongType, stressed ? look().text : look().muted, stressed});
}

void StripView::paintArc(Canvas& canvas, Coins way) const {
    // Once a cell is known to win, only the moves that show it stay lit.
    const bool lit = !wins(asked()).value_or(false) || wayWins(rules(), match().piles(), way);
    const QColor colour = lit ? look().accent.alice : look().line;
    const QPointF from(cell(asked()).center().x(), cellsArea_.top() - space(smallGap));
    const QPointF to(cell(asked() - way.second).center().x(), from.y());
    const qreal room = std::min(from.y() - look().lineHeight(strongType) / 2 - space(tinyGap),
                                2 * space(largestCoin));
    const qreal rise = way == rules().ways().front() ? room : 0.55 * room;
    const QRectF oval(QPointF(to.x(), to.y() - rise), QPointF(from.x(), from.y() + rise));

    const QString label = fill(tr("take %1"), way.second);
    QRectF tag(0, 0, widthOf(label, look().type(strongType), true) + space(usualGap),
               look().lineHeight(strongType));
    tag.moveCenter({oval.center().x(), oval.top()});
    QPainterPath arc(from);
    arc.arcTo(oval, 0, 180);
    canvas.save();
    canvas.setClipRegion(QRegion(rect()) - tag.toRect() - squareAt(to, space(usualGap)).toRect());
    canvas.strokePath(arc, canvas.stroke(colour, boldLine));
    canvas.restore();
    canvas.setPen(Qt::NoPen);
    canvas.setBrush(colour);
    canvas.drawPolygon(QPolygonF({to + QPointF(0, space(tinyGap)),
                                  to + QPointF(-space(smallGap), -space(usualGap)),
                                  to + QPointF(space(usualGap), -space(usualGap))}));
    canvas.text(tag, label, {strongType, lit ? colour : look().muted, true});
}

} // namespace coin
