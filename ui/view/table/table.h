#pragma once

#include "ui/view/controls/view.h"

namespace coin {

class Banner;
class Board;
class Box;
class Caption;
class Label;
class PlayerCard;
class Tray;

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

    // In the order of the Tab key.
    Caption* caption_;
    Board* board_;
    Tray* tray_;
    PerPlayer<PlayerCard*> cards_;
    Banner* banner_;
    QWidget* progress_;
    Label* reason_;
    QWidget* shield_;
    Box* head_;
    QPoint pointerAtStart_;
    QPoint pointerAtChoice_;
    bool movesByItself_ = false;
};

} // namespace coin
