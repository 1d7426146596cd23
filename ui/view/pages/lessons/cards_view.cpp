#include "ui/view/pages/lessons/cards_view.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/draw/coin_art.h"

namespace coin {

CardsView::CardsView(Lessons& lessons, QWidget* parent)
    : View(lessons, parent), piles_(new QWidget(this)),
      unknown_(new Label({4 * largeType, Ink::Muted, true, Qt::AlignCenter}, this)) {
    constexpr int mostCards = 4;
    Box* sizes = row(smallGap);
    for (const Pile pile : bothPiles) {
        auto* size = sizes_.at(static_cast<std::size_t>(pile)) = new Stepper(0, maxPile, piles_);
        sizes->addWidget(new Figure(
            {1.6, 1.6},
            [this, pile](Canvas& canvas, const QRectF& area) {
                drawCoin(canvas, inset(squareIn(area), 1, 1), {rules(), pile});
            },
            piles_));
        sizes->addWidget(size);
        connect(size, &Stepper::counted, this, [this, pile](Count count) {
            Coins piles = match().piles();
            piles[pile] = count;
            activity().typePiles(piles);
        });
        connect(size, &Stepper::done, this, [this] { returnFocus(); });
        connect(size, &Stepper::refusalChanged, this, [this](const QString& reason) {
            activity().tell({reason, !reason.isEmpty()});
        });
    }
    piles_->setLayout(sizes);
    Box* all = column(smallGap, {piles_, {unknown_, 1}});
    while (cards_.size() < mostCards) {
        auto* panel = new Panel(this);
        const Shown& card = cards_.emplaceBack(
            Shown{panel, new Label({strongType, Ink::Alice, true, flushLeft, 0}, panel),
                  new Label({.size = strongType, .lines = 0}, panel)});
        for (Label* label : {card.title, card.body}) {
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        }
        panel->setLayout(
            row(largeGap, {{card.title, 1}, {card.body, 3}})->padded(largeGap, smallGap));
        all->addWidget(panel);
    }
    setLayout(all);
}

void CardsView::readState() {
    piles_->setVisible(activity().allows(Right::EditPiles));
    piles_->update();
    for (const Pile pile : bothPiles) {
        Stepper* size = sizes_.at(static_cast<std::size_t>(pile));
        size->display(match().piles()[pile]);
        size->setNames(fill(tr("Number of %1"), Sentences::pileName(rules(), pile)));
    }
    const QList<Card>& cards = activity().moment().cards;
    unknown_->display("?");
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
