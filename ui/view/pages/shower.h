#pragma once

#include "ui/view/controls/view.h"
#include "ui/view/draw/coin_layout.h"

#include <QVariantAnimation>

namespace coin {

/// Coins that fall from above, and come to rest scattered over this widget. With no animation they
/// just lie there.
class Shower : public PaintedView<> {
    Q_OBJECT

public:
    /// Showers with different seeds lie differently.
    Shower(Activity& activity, std::uint64_t seed, QWidget* parent);

    /// Only its own clock changes what it shows.
    void refresh() override {}

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* /*event*/) override { clock_.stop(); }
    void paint(Canvas& canvas) override;
    /// `time` runs from 0 to 1.
    [[nodiscard]] Spots coinsAt(qreal time) const;
    void advance(qreal time);

    std::uint64_t seed_;
    qreal time_ = 1;
    QVariantAnimation clock_;
};

} // namespace coin
