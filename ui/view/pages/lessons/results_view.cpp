#include "ui/view/pages/lessons/results_view.h"

#include "engine/solver.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

#include <QtMath>

namespace coin {

ResultsView::ResultsView(Lessons& lessons, QWidget* parent) : PaintedView(lessons, parent) {
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize ResultsView::sizeHint() const {
    return {0, qCeil(4 * look().lineHeight(strongType) + space(usualGap))};
}

void ResultsView::readState() {
    columns_ = {{{Sentences::pileName(rules(), Pile::First),
                  Sentences::pileName(rules(), Pile::Second), tr("Turns"), tr("Winner")},
                 look().muted}};
    QStringList spoken;
    const auto add = [&](Coins piles, bool known) {
        const Player winner = winnerFrom(rules(), piles);
        const Count turns = countTurns(rules(), piles).value_or(TurnCount{}).turns;
        columns_.push_back({{asText(piles.first), asText(piles.second), known ? asText(turns) : "?",
                             known ? standardName(winner) : "?"},
                            known ? look().accent[winner] : look().text});
        if (known) {
            spoken << fill(tr("%1: %2, %3 wins."), Sentences::piles(piles), Sentences::turns(turns),
                           standardName(winner));
        }
    };
    for (const Coins piles : activity().results()) {
        add(piles, true);
    }
    add(match().start(), activity().moment().winner.has_value());
    describe(tr("Results"), Sentences::join(spoken));
}

void ResultsView::paint(Canvas& canvas) {
    canvas.card(bounds(), look().card);
    if (hasFocus()) {
        canvas.focusRing(bounds());
    }
    QRectF area = inset(bounds(), space(usualGap), space(smallGap));
    const qreal wide = 3.9 * look().type(strongType);
    // The oldest games make way for the newest.
    const Count dropped =
        std::max<Count>(std::ssize(columns_) - qFloor(area.width() / wide - 0.2), 0);
    for (Count index = 0; index < std::ssize(columns_); ++index) {
        const Column& column = columns_[static_cast<std::size_t>(index)];
        const bool heading = index == 0;
        if (!heading && index <= dropped) {
            continue;
        }
        QRectF cells = cut(area, Qt::LeftEdge, heading ? 1.2 * wide : wide);
        if (&column == &columns_.back()) {
            canvas.card(cells, look().well);
        }
        for (const QString& cell : column.cells) {
            const QColor colour =
                heading || &cell == &column.cells.back() ? column.winnerColour : look().text;
            canvas.text(cut(cells, Qt::TopEdge, look().lineHeight(strongType)), cell,
                        {strongType, colour, !heading, heading ? flushLeft : Qt::AlignCenter});
        }
    }
}

} // namespace coin
