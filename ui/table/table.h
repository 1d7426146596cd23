#pragma once

#include "ui/table/bundle_view.h"

namespace coin {

class Banner;
class Caption;
class Flights;
class PileView;
class PlayerCard;
class Tray;
class TurnStrip;

/// Lays out everything on the felt, reads the playing keys, and sends coins flying.
class Table : public View<> {
    Q_OBJECT

public:
    /// A game shows everything; a lesson shows what each step needs.
    struct Parts {
        bool players = true;
        bool tray = true; ///< Without it, nothing can be played.

        bool ways = true;
        bool commentary = true; ///< The caption, the turn strip and the piles' notes.
        bool editable = true;
        std::optional<BundleView::Detail> detail{};
    };

    Table(ViewContext context, QWidget* parent);

    void setParts(const Parts& parts);
    /// Gives false for a key that means nothing to the table.
    bool press(int key);

private:
    void noteChange(Change change) override;
    void readState() override;
    void keyPressEvent(QKeyEvent* event) override;
    void placePiles(QRectF area);
    void flyMove();
    void glideIntoBundles();
    void pick(Pile pile);
    [[nodiscard]] PileView* view(Pile pile) const {
        return piles_.at(static_cast<std::size_t>(pile));
    }
    [[nodiscard]] Spots spotsOfLastMove() const;

    Parts parts_;
    Coins lastHand_;
    // In the order of the Tab key.
    std::array<PileView*, 2> piles_;
    BundleView* bundles_;
    Caption* caption_;
    Tray* tray_;
    TurnStrip* strip_;
    PerPlayer<PlayerCard*> cards_;
    Banner* banner_;
    Flights* flights_;
};

} // namespace coin
