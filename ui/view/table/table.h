#pragma once

#include "ui/view/controls/view.h"
#include "ui/view/table/banner.h"
#include "ui/view/table/board.h"
#include "ui/view/table/player_card.h"
#include "ui/view/table/table_style.h"
#include "ui/view/table/tray.h"

namespace coin {

/// Lays out the parts of the table for which the prompt has something to say, and reads the
/// playing keys.
class Table : public View<> {
    Q_OBJECT

public:
    Table(Activity& activity, TableStyle style, QWidget* parent);

    /// For a key that no other control had a use for. False if the table has none either.
    bool press(const QKeyEvent& event);

private:
    void readState() override;
    void paintRibbon(Canvas& canvas, const QRectF& area) const;

    const TableStyle style_;
    Figure* ribbon_ = new Figure({1, 1.15}, std::bind_front(&Table::paintRibbon, this), this);
    // In the order of the Tab key.
    Board* board_ = new Board(activity(), style_, this);
    Tray* tray_ = new Tray(activity(), style_, this);
    PerPlayer<PlayerCard*> cards_{new PlayerCard(activity(), Player::Alice, this),
                                  new PlayerCard(activity(), Player::Bob, this)};
    QWidget* banner_ = new Banner(activity(), this);
    Label* reason_ = new Label({.ink = Ink::Muted, .align = Qt::AlignCenter, .lines = 0}, this);
    Box* head_ = sideBySide(usualGap, {{cards_.alice, 7}, banner_, {cards_.bob, 7}});
};

} // namespace coin
