#pragma once

#include "ui/view/controls/view.h"

namespace coin {

class Banner;
class Button;
class Caption;
class Flights;
class Label;
class PileRow;
class PlayerCard;
class RoundsPanel;
class Tray;
class TurnStrip;

/// Lays out the parts of the table for which the prompt has something to say, and reads the
/// playing keys.
class Table : public View<> {
    Q_OBJECT

public:
    Table(Activity& activity, QWidget* parent);

    /// For a key that no other control had a use for. False if the table has none either.
    bool press(const QKeyEvent& event);

private:
    void noteChange(Change change) override;
    void readState() override;
    void flyMove();

    Coins lastHand_;
    // In the order of the Tab key.
    PileRow* piles_;
    RoundsPanel* rounds_;
    Caption* caption_;
    Tray* tray_;
    TurnStrip* strip_;
    Button* aside_;
    PerPlayer<PlayerCard*> cards_;
    Banner* banner_;
    Flights* flights_;
    QWidget* footnote_;
    Label* footnoteText_;
};

} // namespace coin
