#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/view.h"

namespace coin {

class PileFields;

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

    PileFields* piles_;
    QWidget* unknown_;
    QList<Shown> cards_;
};

} // namespace coin
