#pragma once

#include "ui/view/controls/view.h"
#include "ui/view/draw/coin_layout.h"

#include <QVariantAnimation>

namespace coin {

/// Coins in the air, over the whole of its parent. They trail the state and never hold it up.
class Flights : public Picture<> {
    Q_OBJECT

public:
    struct Flight {
        Spot from;
        QRectF to;
        qreal toss = 0; ///< How far above the straight line it is thrown. 0 glides.
    };

    Flights(Activity& activity, QWidget* parent);

    /// Replaces any coins in the air. Gives false where the pace has no animation.
    bool launch(std::vector<Flight> flights, int slowness = 1);
    /// Celebrates: coins burst from `source` and fall off the table.
    void shower(QPointF source);
    void land();

signals:
    void landed();

private:
    void paint(Canvas& canvas) override;
    void advance(qreal time);

    std::vector<Flight> flights_;
    Spots airborne_;
    QVariantAnimation clock_;
};

} // namespace coin
