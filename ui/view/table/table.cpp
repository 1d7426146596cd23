#include "ui/view/table/table.h"

#include "ui/view/controls/button.h"
#include "ui/view/controls/keys.h"
#include "ui/view/table/banner.h"
#include "ui/view/table/caption.h"
#include "ui/view/table/flights.h"
#include "ui/view/table/pile_row.h"
#include "ui/view/table/player_card.h"
#include "ui/view/table/tray.h"
#include "ui/view/table/turn_strip.h"

namespace coin {

Table::Table(Activity& activity, QWidget* parent)
    : View(activity, parent), piles_(new PileRow(activity, this)),
      caption_(new Caption(activity, this)), tray_(new Tray(activity, this)),
      strip_(new TurnStrip(activity, this)), aside_(new Button(this)),
      cards_{new PlayerCard(activity, Player::Alice, this),
             new PlayerCard(activity, Player::Bob, this)},
      banner_(new Banner(activity, this)), flights_(new Flights(activity, this)),
      shower_(new Flights(activity, this)) {
    Box* whole =
        column(usualGap, {row(usualGap, {{cards_.alice, 7}, {banner_, 10}, {cards_.bob, 7}}),
                          {column(smallGap, {{piles_, 1}, caption_, tray_}), 1},
                          row(usualGap, {{strip_, 1}, aside_})});
    // A table with its turns is a page by itself; any other is a part of one.
    setLayout(activity.atTable() ? whole->padded(largeGap, usualGap) : whole);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(piles_);
}

void Table::readState() {
    for (QWidget* part : std::initializer_list<QWidget*>{cards_.alice, banner_, cards_.bob}) {
        part->setHidden(prompt().banner.headline.isEmpty());
    }
    caption_->setHidden(prompt().caption.isEmpty());
    tray_->setHidden(prompt().tray.title.isEmpty());
    strip_->setVisible(prompt().showsTurns);
    aside_->setOffer(prompt().aside.value_or(Offer{}));
    aside_->setVisible(prompt().aside.has_value());
    lastHand_ = hand();
    decided_ = prompt().banner.decided;
    describe(
        tr("Table"),
        tr("Left and Right choose a pile, Up picks up a coin, Down puts one back, and Space takes a turn."));
}

void Table::noteChange(Change change) {
    if (change == Change::Move) {
        flyMove();
    } else if (change == Change::Position) {
        flights_->land();
        shower_->land();
    }
    const Prompt::Banner& banner = prompt().banner;
    if (change != Change::Position && banner.decided && !decided_ && banner.winner &&
        (game().isHuman(*banner.winner) || !game().hasHuman())) {
        shower_->shower(banner_->geometry().center());
    }
}

void Table::flyMove() {
    const PlayerCard* card = cards_[other(match().mover())];
    const QRectF target = card->isVisible() ? card->badgeArea().translated(card->pos())
                                            : squareAt({width() / 2.0, 0}, look().space(largeGap));
    std::vector<Flights::Flight> flights;
    Coins held;
    for (Spot spot : piles_->spotsOfLastMove()) {
        const Handful inTray = tray_->handful(spot.pile, lastHand_);
        const Count index = held[spot.pile]++;
        spot.area = index < std::min<Count>(lastHand_[spot.pile], std::ssize(inTray.spots()))
                        ? inTray.spots()[static_cast<std::size_t>(index)].translated(tray_->pos())
                        : spot.area.translated(piles_->pos());
        flights.push_back({spot, target});
    }
    flights_->launch(std::move(flights));
}

bool Table::press(const QKeyEvent& event) {
    const int key = usualKey(event);
    const bool digit = key >= Qt::Key_1 && key <= Qt::Key_9;
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Escape && hand() != Coins{}) {
        activity().send(intent::PutBack{hand()});
    } else if ((!digit && !enter && key != Qt::Key_Space) || !tray_->isVisible()) {
        return false;
    } else if (event.isAutoRepeat()) {
        return true; // A held key makes one decision.
    } else if (digit) {
        prompt().offerOfKey(activity(), key - Qt::Key_0).value_or(Offer{}).take();
    } else if (enter) {
        if (const std::optional<std::size_t> main = prompt().tray.main) {
            prompt().tray.buttons.at(*main).take();
        }
    } else if (game().computerToMove()) {
        activity().send(intent::Step{});
    } else {
        activity().send(intent::TakeOnlyWay{});
    }
    return true;
}

} // namespace coin
