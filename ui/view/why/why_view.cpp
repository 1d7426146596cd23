#include "ui/view/why/why_view.h"

#include "ui/view/controls/accessibility.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/why/working_card.h"

namespace coin {

WhyView::WhyView(Activity& activity, QWidget* parent)
    : View(activity, parent), box_(stacked(usualGap)) {
    constexpr int bothMethods = 2;
    while (cards_.size() < bothMethods) {
        box_->addWidget(cards_.emplaceBack(new WorkingCard(this)));
    }
    map_ = addButton(tr("Map"), intent::Show{Aid::Map});
    map_->setToolTip(tr("Show who wins from every pair of piles"));
    setLayout(stacked(smallGap, {{box_, 1}, sideBySide(0, {spareRoom, map_})})
                  ->padded(usualGap, usualGap));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void WhyView::readState() {
    if (!rules().forced()) {
        return; // It is about to be hidden.
    }
    map_->setVisible(activity().canShow(Aid::Map));
    const bool wide = width() > height();
    box_->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const QList<Working> methods = Working::all(game());
    QStringList spoken;
    for (int index = 0; index < cards_.size(); ++index) {
        const Working& method = methods.at(index);
        cards_[index]->display(method);
        box_->setStretch(index, wide ? 1 : static_cast<int>(method.steps.size()));
        spoken << method.title << cards_[index]->accessibleDescription();
    }
    describe(tr("The working"), paragraph(spoken));
}

} // namespace coin
