#include "ui/view/pages/lessons/cards_view.h"

#include "ui/model/text/fill.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/draw/coin_art.h"

namespace coin {

CardsView::CardsView(Lessons& lessons, QWidget* parent) : View(lessons, parent) {
    const auto drawUnknown = [](Canvas& canvas, const QRectF& area) {
        drawCoin(canvas, squareIn(inset(area, 0, area.height() / 4)), {0, true});
    };
    unknown_ = new Figure({}, drawUnknown, this);
    constexpr int mostCards = 4;
    Box* all = stacked(smallGap, {piles_, {unknown_, 1}});
    while (cards_.size() < mostCards) {
        auto* panel = new Panel(this);
        const Shown& card = cards_.emplaceBack(Shown{
            panel,
            new Label({.size = strongType, .ink = Ink::Alice, .bold = true, .lines = 0}, panel),
            new Label({.size = strongType, .lines = 0}, panel)});
        for (Label* label : {card.title, card.body}) {
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        }
        panel->setLayout(
            sideBySide(largeGap, {{card.title, 1}, {card.body, 3}})->padded(largeGap, smallGap));
        all->addWidget(panel);
    }
    setLayout(all);
}

void CardsView::readState() {
    piles_->setVisible(activity().allows(Right::EditPiles));
    piles_->refresh(); // They follow the window's width.
    const QList<Card>& cards = activity().moment().cards;
    Q_ASSERT(cards.size() <= cards_.size());
    unknown_->setVisible(cards.isEmpty());
    QStringList lines;
    for (Count index = 0; index < cards_.size(); ++index) {
        const Card card = cards.value(index);
        cards_[index].panel->setVisible(index < cards.size());
        cards_[index].title->display(card.title);
        cards_[index].body->display(card.body);
        if (index < cards.size()) {
            lines << fill(tr("%1: %2"), card.title.simplified(), card.body.simplified());
        }
    }
    describe(tr("Cards"), lines.join(u'\n'));
}

} // namespace coin
