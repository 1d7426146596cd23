#include "ui/view/pages/lessons/row_view.h"

#include "engine/solver.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/button.h"
#include "ui/view/draw/coin_line.h"
#include "ui/view/why/map_plot.h"

#include <QPainterPath>

namespace coin {
namespace {

constexpr qreal rowType = 20;

QString outcomeLetter(bool wins) {
    //: One character each, for a position that wins and for one that loses.
    return wins ? RowView::tr("W") : RowView::tr("L");
}

void drawOutcomeCell(Canvas& canvas, const QRectF& area, bool wins) {
    canvas.card(area, MapPlot::colourOf(wins), canvas.stroke(canvas.look.line, 0.8));
    canvas.text(area, outcomeLetter(wins), {largeType, wins ? canvas.look.ink : Qt::white, true});
}

/// One of the two rules, beside its letter.
class RuleButton : public Button {
public:
    RuleButton(const Look& look, bool wins, QWidget* parent) : Button(look, parent), wins_(wins) {}

private:
    void paintLabel(Canvas& canvas, const QColor& ink) override {
        const Look& look = canvas.look;
        QRectF area = inset(rect(), look.px(14), look.px(4));
        const qreal side = look.row(largeType) + look.px(10);
        drawOutcomeCell(canvas, squareAt(cut(area, Qt::LeftEdge, side, look.px(14)).center(), side),
                        wins_);
        canvas.text(area, accessibleDescription(), {rowType, ink, false, flushLeft});
    }

    bool wins_;
};

} // namespace

RowView::RowView(ViewContext context, QWidget* parent)
    : LessonsPart(context, parent), callWin_(new RuleButton(look(), true, this)),
      callLoss_(new RuleButton(look(), false, this)) {
    connect(callWin_, &Button::clicked, this, [this] { call(true); });
    connect(callLoss_, &Button::clicked, this, [this] { call(false); });
}

std::optional<bool> RowView::wins(Count size) const {
    return folded() || size < moment().labelled
               ? std::optional(moverWins(rules(), {match().piles().first, size}))
               : std::nullopt;
}

void RowView::call(bool wins) {
    if (!callWin_->isVisible() || !callWin_->isEnabled()) {
        return;
    }
    const bool right = wins == moverWins(rules(), match().piles());
    lessons().next();
    const QString verdict = right ? tr("Right.") : fill(tr("Not %1."), outcomeLetter(wins));
    activity().tell({Sentences::join({verdict, moment().detail}), !right});
}

void RowView::readState() {
    QRectF area = inset(bounds(), std::max(width() / 2.0 - px(540), 0.0), 0);
    QRectF foot = cut(area, Qt::BottomEdge,
                      folded() ? CoinLine::height(look().type(rowType)) + px(16)
                               : 3 * look().row(rowType) + px(8),
                      px(14));
    partnersArea_ = foot;
    const qreal line = std::min(px(folded() ? 80 : 96) + look().row(rowType) + px(6),
                                area.height() / static_cast<qreal>(lines()));
    cellsArea_ = cut(area, Qt::BottomEdge, line * static_cast<qreal>(lines()));

    callWin_->setAccessibleDescription(tr("You win if some move leaves the other player an L."));
    callLoss_->setAccessibleDescription(
        tr("You lose if you cannot move, or every move leaves a W."));
    const qreal wide = (foot.width() - px(12)) / 2;
    for (Button* button : {callWin_, callLoss_}) {
        button->setLabel(fill(tr("Call %1"), outcomeLetter(button == callWin_)));
        if (wins(asked()).has_value() && button->hasFocus()) {
            returnFocus();
        }
        button->setEnabled(!wins(asked()).has_value());
        place(button, cut(foot, Qt::LeftEdge, wide, px(12)), !folded());
    }

    QStringList letters;
    for (Count size = 0; size < columns() * lines() && wins(size).has_value(); ++size) {
        letters << outcomeLetter(*wins(size));
    }
    describe(tr("Row of wins and losses"),
             letters.isEmpty() ? QString() : fill(tr("The row from 0: %1."), letters.join(u' ')));
}

QRectF RowView::cell(Count size) const {
    const qreal wide = cellsArea_.width() / static_cast<qreal>(columns());
    const qreal tall = cellsArea_.height() / static_cast<qreal>(lines());
    const auto [line, column] = std::div(size, columns());
    return {cellsArea_.left() + static_cast<qreal>(column) * wide + px(1.5),
            cellsArea_.top() + static_cast<qreal>(line) * tall, wide - px(3),
            tall - look().row(rowType) - px(6)};
}

void RowView::paint(Canvas& canvas) {
    for (Count size = 0; size < columns() * lines(); ++size) {
        paintCell(canvas, size);
    }
    for (const Coins way : match().legalWays()) {
        if (reveals().winningWay && !folded()) {
            paintArc(canvas, way);
        }
    }
    for (const Button* button : {callWin_, callLoss_}) {
        if (button->isVisible() && !button->isEnabled()) {
            canvas.card(button->geometry(), look().card);
        }
    }
    if (reveals().working) {
        canvas.card(partnersArea_, look().card);
        CoinLine(rules(),
                 fill(tr("%1  and  %2  make  %3"), CoinLine::way(rules().ways().back()),
                      CoinLine::way(rules().ways().front()), CoinLine::way(rules().round())))
            .draw(canvas, inset(partnersArea_, px(8), 0), {rowType, look().text, true});
    }
}

void RowView::paintCell(Canvas& canvas, Count size) const {
    const bool inQuestion = reveals().winningWay && size == asked();
    const bool reached =
        reveals().winningWay && std::ranges::any_of(match().legalWays(), [&](Coins way) {
            return size == asked() - way.second;
        });
    const QRectF area = cell(size);
    if (const std::optional<bool> label = wins(size)) {
        drawOutcomeCell(canvas, area, *label);
    } else {
        canvas.card(area, look().card, canvas.stroke(look().line, 0.8));
        canvas.text(area, inQuestion ? "?" : "", {largeType, look().text, true});
    }
    if (inQuestion || (reached && folded())) {
        canvas.card(area, Qt::transparent, canvas.stroke(look().ink, 6));
        canvas.card(area, Qt::transparent,
                    canvas.stroke(look().badge.alice, 4, inQuestion ? Qt::SolidLine : Qt::DotLine));
    }
    const bool stressed = inQuestion || reached;
    canvas.text(
        {area.left() - px(2), area.bottom() + px(2), area.width() + px(4), look().row(rowType)},
        asText(size), {rowType, stressed ? look().text : look().muted, stressed});
}

void RowView::paintArc(Canvas& canvas, Coins way) const {
    // Once a cell is known to win, only the moves that show it stay lit.
    const bool lit = !wins(asked()).value_or(false) || wayWins(rules(), match().piles(), way);
    const QColor colour = lit ? look().accent.alice : look().line;
    const QPointF from(cell(asked()).center().x(), cellsArea_.top() - px(5));
    const QPointF to(cell(asked() - way.second).center().x(), from.y());
    const qreal room = std::min(from.y() - look().row(rowType) / 2 - px(2), px(150));
    const qreal rise = way == rules().ways().front() ? room : 0.55 * room;
    const QRectF oval(QPointF(to.x(), to.y() - rise), QPointF(from.x(), from.y() + rise));

    const QString label = fill(tr("take %1"), way.second);
    QRectF tag(0, 0, widthOf(label, look().type(rowType), true) + px(16), look().row(rowType));
    tag.moveCenter({oval.center().x(), oval.top()});
    QPainterPath arc(from);
    arc.arcTo(oval, 0, 180);
    canvas.save();
    canvas.setClipRegion(QRegion(rect()) - tag.toRect() - squareAt(to, px(16)).toRect());
    canvas.strokePath(arc, canvas.stroke(colour, 3.5));
    canvas.restore();
    canvas.setPen(Qt::NoPen);
    canvas.setBrush(colour);
    canvas.drawPolygon(QPolygonF(
        {to + QPointF(0, px(2)), to + QPointF(-px(6), -px(15)), to + QPointF(px(10), -px(13))}));
    canvas.text(tag, label, {rowType, lit ? colour : look().muted, true});
}

} // namespace coin
