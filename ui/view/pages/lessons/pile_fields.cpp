#include "ui/view/pages/lessons/pile_fields.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/draw/coin_art.h"

#include <QtMath>

namespace coin {

PileFields::PileFields(Lessons& lessons, Count most, QBoxLayout::Direction direction,
                       QWidget* parent)
    : View(lessons, parent), direction_(direction), box_(sideBySide(smallGap)) {
    for (const Pile pile : bothPiles) {
        const auto coin = [this, pile](Canvas& canvas, const QRectF& area) {
            drawCoin(canvas, inset(squareIn(area), 1, 1), {rules(), pile});
        };
        Stepper* size = sizes_.emplaceBack(new Stepper(0, most, this));
        box_->addLayout(
            sideBySide(smallGap, {new Figure({coinLines, coinLines}, coin, this), size}));
        connect(size, &Stepper::counted, this, [this] {
            activity().send(intent::SetPiles{{sizes_[0]->count(), sizes_[1]->count()}});
        });
        follow(size);
    }
    setLayout(box_);
}

void PileFields::readState() {
    for (const Pile pile : bothPiles) {
        Stepper* size = sizes_[static_cast<int>(pile)];
        size->display(match().piles()[pile]);
        size->setNames(fill(tr("Number of %1"), Sentences::pileName(rules(), pile)));
    }
    // The largest numbers do not fit side by side.
    const int wide = sizes_[0]->sizeHint().width() + sizes_[1]->sizeHint().width() +
                     qCeil(2 * coinLines * look().lineHeight(bodyType));
    const bool stacked = wide > window()->width() - 2 * look().space(largeGap);
    box_->setDirection(stacked ? QBoxLayout::TopToBottom : direction_);
}

} // namespace coin
