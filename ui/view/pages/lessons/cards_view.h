#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/view.h"
#include "ui/view/pages/lessons/pile_fields.h"

namespace coin {

/// A moment's cards, one under another. On an editable page, piles of any size stand above them.
class CardsView : public View<Lessons> {
    Q_OBJECT

public:
    CardsView(Lessons& lessons, QWidget* parent);

private:
    struct Shown {
        Panel* panel;
        Label* title;
        Label* body;
    };

    void readState() override;

    PileFields* piles_ = new PileFields(activity(), maxPile, QBoxLayout::LeftToRight, this);
    QWidget* unknown_ = nullptr;
    QList<Shown> cards_;
};

} // namespace coin
