#pragma once

#include "ui/view/controls/view.h"
#include "ui/view/draw/coin_layout.h"

#include <QVariantAnimation>

namespace coin {

/// Coins in the air, over the whole of its parent. They trail the state and never hold it up.
class Flights : public PaintedView<> {
    Q_OBJECT

public:
    struct Flight {
        Spot from;
        QRectF to;
    };

    Flights(Activity& activity, QWidget* parent);

    /// Replaces any coins in the air. Gives false where the pace has no animation.
    bool launch(std::vector<Flight> flights);

    /// Sends the coins in the air to other places, one for each. With any other number they land.
    void redirect(const std::vector<QRectF>& places);
    void land();
    [[nodiscard]] bool flying() const { return !airborne_.empty(); }
    /// Only its own clock changes what it shows.
    void refresh() override {}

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
