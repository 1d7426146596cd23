#include "ui/view/why/why_view.h"

#include "ui/model/session/game_review.h"
#include "ui/model/text/explanation.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"

namespace coin {

WhyView::WhyView(Activity& activity, QWidget* parent)
    : View(activity, parent), box_(stacked(usualGap)) {
    constexpr int methods = 2;
    while (cards_.size() < methods) {
        auto* panel = new Panel(this);
        const Card& card = cards_.emplaceBack(
            Card{panel, new Label({.size = strongType, .bold = true}, panel),
                 new Label({.lines = 0}, panel),
                 new Label({strongType, Ink::Text, true, Qt::AlignCenter, 0}, panel),
                 new Label({.lines = 0}, panel)});
        panel->setLayout(
            stacked(usualGap, {card.title, card.steps, card.sum, card.conclusion, spareRoom})
                ->padded(usualGap, usualGap));
        panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        panel->setFocusPolicy(Qt::TabFocus); // So that a screen reader can be made to read it.
        box_->addWidget(panel, 1);
    }
    setLayout(box_->padded(usualGap, usualGap));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void WhyView::readState() {
    box_->setDirection(width() > height() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    // A finished game is worked from its start.
    const bool finished = match().over() && match().played() > 0;
    QList<Explanation> all =
        Explanation::all(finished ? game().restarted(match().first()) : game());
    if (Explanation& first = all.first(); finished && rules().forced()) {
        first.premise =
            Sentences::join({fill(tr("The game began with %1."), Sentences::piles(match().start())),
                             first.premise});
    } else if (finished) {
        first.steps = {GameReview::key(game(), reveals().rounds)};
        first.premise = first.sum = first.conclusion = QString();
    }
    QStringList spoken;
    for (Count index = 0; const Card& card : cards_) {
        const Explanation text = all.value(index, all.first());
        card.panel->setVisible(index++ < all.size());
        card.title->display(text.title);
        card.steps->display(Sentences::join(QStringList(text.premise) + text.steps));
        card.sum->display(text.sum);
        card.conclusion->display(text.conclusion);
        card.panel->setAccessibleName(text.title);
        card.panel->setAccessibleDescription(paragraph(text.lines()));
        spoken << text.title << card.panel->accessibleDescription();
    }
    describe(tr("The working"), paragraph(spoken));
}

} // namespace coin
