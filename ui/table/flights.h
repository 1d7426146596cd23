#pragma once

#include "ui/paint/coin_layout.h"
#include "ui/paint/view.h"

#include <QVariantAnimation>

namespace coin {

/// Coins in the air, over the whole table. They trail the state and never hold it up.
class Flights : public View<> {
    Q_OBJECT

public:
    struct Flight {
        Spot from;
        QRectF to;
    };

    Flights(ViewContext context, QWidget* parent);

    /// Replaces any coins in the air. Gives false where the pace has no animation.
    bool launch(std::vector<Flight> flights);
    void land();

signals:
    void landed();

private:
    void paint(Canvas& canvas) override;

    std::vector<Flight> flights_;
    QVariantAnimation clock_;
};

} // namespace coin
