#pragma once

#include "ui/view/controls/view.h"
#include "ui/view/table/turn_row_view.h"

#include <array>

namespace coin {

class Box;
class Flights;
class Label;
class PileView;
class Stepper;

/// The two piles above the row of turns, and the coins that fly from the one to the other. While a
/// pile has the focus, the arrow keys pick up its coins.
class Board : public View<> {
    Q_OBJECT

public:
    Board(Activity& activity, QWidget* parent);

    void refresh() override;

private:
    void noteChange(Change change) override { change_ = change; }
    void readState() override;
    void keyPressEvent(QKeyEvent* event) override;
    /// Where the coins in the piles lie on the board or, with `seen`, were last painted.
    [[nodiscard]] Spots looseCoins(bool seen) const;
    void fly(Spots loose, const TurnRowView::Held& held);
    [[nodiscard]] PileView* view(Pile pile) const {
        return piles_.at(static_cast<std::size_t>(pile));
    }

    Change change_ = Change::Other;
    // In the order of the Tab key.
    std::array<PileView*, 2> piles_;
    TurnRowView* turns_;
    QWidget* aside_;
    Label* asideTitle_;
    Stepper* rounds_;
    Flights* flights_;
    Box* pilesRow_;
    Box* whole_;
};

} // namespace coin
