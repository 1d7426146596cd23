#pragma once

#include "ui/model/text/working.h"
#include "ui/view/controls/label.h"

namespace coin {

/// One method's steps, numbered, in the largest type that they fit in.
class WorkingCard : public Panel {
public:
    explicit WorkingCard(QWidget* parent);

    void display(const Working& working);

private:
    struct Sizes {
        qreal words;
        qreal coins;
    };

    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] qreal heightOfStep(const Working::Step& step, qreal width, Sizes sizes) const;
    [[nodiscard]] qreal heightOfSteps(qreal width, Sizes sizes) const;

    Working working_;
};

} // namespace coin
