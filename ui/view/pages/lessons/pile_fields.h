#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/view.h"

#include <QBoxLayout>

namespace coin {

/// A coin and a stepper for each pile, on a page with no table.
class PileFields : public View<Lessons> {
    Q_OBJECT

public:
    PileFields(Lessons& lessons, Count most, QBoxLayout::Direction direction, QWidget* parent);

private:
    static constexpr qreal coinLines = 1.6;

    void readState() override;

    QBoxLayout::Direction direction_;
    QBoxLayout* box_;
    QList<Stepper*> sizes_;
};

} // namespace coin
