#pragma once

#include "ui/view/controls/view.h"
#include "ui/view/draw/coin_layout.h"

namespace coin {

class Box;
class BundleView;
class Flights;
class PileView;

/// The two piles side by side, or their headers above the bundles. While a pile has the focus, the
/// arrow keys pick up its coins.
class PileRow : public View<> {
    Q_OBJECT

public:
    PileRow(Activity& activity, QWidget* parent);

    /// Where a few of the last move's coins lay. Call it before this view has heard of the move.
    [[nodiscard]] Spots spotsOfLastMove() const;

private:
    void noteChange(Change change) override;
    void readState() override;
    void keyPressEvent(QKeyEvent* event) override;
    void glideIntoBundles();
    [[nodiscard]] PileView* view(Pile pile) const {
        return piles_.at(static_cast<std::size_t>(pile));
    }

    std::array<PileView*, 2> piles_;
    BundleView* bundles_;
    Flights* glide_;
    Box* row_;
};

} // namespace coin
