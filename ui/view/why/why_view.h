#pragma once

#include "ui/view/controls/view.h"

namespace coin {

class Box;
class Label;

/// The position worked out: a card for each method.
class WhyView : public View<> {
    Q_OBJECT

public:
    WhyView(Activity& activity, QWidget* parent);

private:
    struct Card {
        QWidget* panel;
        Label* title;
        Label* steps;
        Label* sum;
        Label* conclusion;
    };

    void readState() override;
    void resizeEvent(QResizeEvent* /*event*/) override { readState(); }

    Box* box_;
    QList<Card> cards_;
};

} // namespace coin
