#pragma once

#include "ui/view/controls/layouts.h"
#include "ui/view/controls/view.h"
#include "ui/view/table/aside_control.h"
#include "ui/view/table/claim_view.h"
#include "ui/view/table/flights.h"
#include "ui/view/table/note_view.h"
#include "ui/view/table/pile_view.h"
#include "ui/view/table/played_out_view.h"
#include "ui/view/table/table_style.h"
#include "ui/view/table/turn_row_view.h"

#include <array>

namespace coin {

/// The two piles above the row of turns, and the coins that fly from the one to the other. While a
/// pile has the focus, the arrow keys pick up its coins.
class Board : public View<> {
    Q_OBJECT

public:
    Board(Activity& activity, TableStyle style, QWidget* parent);

    void refresh() override;
    /// Lifts the coins of that way, in the piles alone.
    void preview(std::optional<Coins> way);

private:
    void noteChange(Change change) override { change_ = change; }
    void readState() override;
    void arrange();
    void resizeEvent(QResizeEvent* event) override;
    [[nodiscard]] bool showsChoices() const;
    [[nodiscard]] int leastForRow() const;
    [[nodiscard]] int roomAboveChoices() const;
    /// Whether the row of a finished game can stand under the choices.
    [[nodiscard]] bool hasRoomUnderChoices() const;
    void shareWidth();
    void shareHeight();
    void keyPressEvent(QKeyEvent* event) override;
    /// Where the coins in the piles lie on the board or, with `seen`, were last painted.
    [[nodiscard]] Spots looseCoins(bool seen) const;
    void fly(Spots loose, const TurnRowView::Held& held);
    [[nodiscard]] PileView* view(Pile pile) const {
        return piles_.at(static_cast<std::size_t>(pile));
    }

    const TableStyle style_;
    Change change_ = Change::Other;
    bool arranging_ = false;
    // In the order of the Tab key.
    std::array<PileView*, 2> piles_{new PileView(activity(), Pile::First, this),
                                    new PileView(activity(), Pile::Second, this)};
    TurnRowView* turns_ = new TurnRowView(activity(), style_, this);
    NoteView* review_ = new NoteView(activity(), this);            ///< In the room of the piles.
    NoteView* primer_ = new NoteView(activity(), this);            ///< In the room of the row.
    PlayedOutView* choices_ = new PlayedOutView(activity(), this); ///< In the room of either.
    ClaimView* claim_ = new ClaimView(activity(), this);           ///< In the room of the row.
    AsideControl* aside_ = new AsideControl(activity(), this);
    Flights* flights_ = new Flights(activity(), this);
    Box* pilesBox_ = sideBySide(usualGap, {piles_[0], piles_[1]});
    Box* whole_ =
        stacked(usualGap, {pilesBox_, review_, choices_,
                           sideBySide(usualGap, {{turns_, 1}, {primer_, 1}, {claim_, 1}, aside_})});
};

} // namespace coin
