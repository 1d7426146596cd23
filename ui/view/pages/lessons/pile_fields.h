#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/stepper.h"
#include "ui/view/controls/view.h"

#include <QBoxLayout>

namespace coin {

/// A coin and a stepper for each pile, where there is no table to hold them. What is wrong with
/// their text becomes the page's notice.
class PileFields : public View<Lessons> {
    Q_OBJECT

public:
    PileFields(Lessons& lessons, Count most, QBoxLayout::Direction direction, QWidget* parent);

    [[nodiscard]] Coins piles() const { return {sizes_[0]->count(), sizes_[1]->count()}; }
    void display(const Rules& coins, Coins counts);

signals:
    void typed(coin::Coins piles);
    void entered();

private:
    Rules coins_ = Rules::classic();
    QBoxLayout::Direction direction_;
    QBoxLayout* box_;
    QList<Stepper*> sizes_;
};

} // namespace coin
