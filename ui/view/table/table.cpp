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

Table::Table(ViewContext context, QWidget* parent)
    : View(context, parent), piles_(new PileRow(context, this)),
      caption_(new Caption(context, this)), tray_(new Tray(context, this)),
      strip_(new TurnStrip(context, this)), aside_(new Button(look(), this)),
      exit_(new FullScreenExit(context.background, this)),
      cards_{new PlayerCard(context, Player::Alice, this),
             new PlayerCard(context, Player::Bob, this)},
      banner_(new Banner(context, this)), flights_(new Flights(context, this)),
      shower_(new Flights(context, this)) {
    setFocusProxy(piles_);
    aside_->setTypeSize(bodyType);
    connect(aside_, &Button::clicked, this, [this] {
        // A copy, because accepting an offer replaces the prompt.
        if (const std::optional<Offer> aside = prompt().aside) {
            aside->accept();
        }
    });
}

void Table::readState() {
    const bool whole = prompt().showsTurns;
    QRectF area = whole ? inset(bounds(), px(20), px(14)) : bounds();
    placePlayers(area);
    placeFoot(area);

    const bool tray = !prompt().tray.title.isEmpty();
    const bool caption = !prompt().caption.isEmpty();
    place(tray_,
          tray ? cut(area, Qt::BottomEdge, tray_->fittingHeight(), caption ? 0 : px(14)) : QRectF(),
          tray);
    place(caption_, caption ? cut(area, Qt::BottomEdge, caption_->fittingHeight()) : QRectF(),
          caption);
    place(piles_, area);

    lastHand_ = hand();
    decided_ = prompt().banner.decided;
    describe(
        tr("Table"),
        tr("Left and Right choose a pile, Up picks up a coin, Down puts one back, and Space takes a turn."));
}

void Table::placePlayers(QRectF& area) {
    const bool shown = !prompt().banner.headline.isEmpty();
    QRectF top =
        shown ? cut(area, Qt::TopEdge, look().row(largeType) + 2 * look().row(smallType), px(14))
              : QRectF();
    const qreal cardWidth =
        std::min(std::max(px(224), 15.0 * look().smallestType), top.width() * 0.28);
    const qreal cardSlack =
        std::max((top.height() - look().row(strongType) - look().row(smallType) - px(26)) / 2, 0.0);
    place(cards_.alice, inset(cut(top, Qt::LeftEdge, cardWidth, px(10)), 0, cardSlack), shown);
    place(cards_.bob, inset(cut(top, Qt::RightEdge, cardWidth, px(10)), 0, cardSlack), shown);
    place(banner_, top, shown);
}

void Table::placeFoot(QRectF& area) {
    const bool shown = prompt().showsTurns;
    QRectF foot =
        shown ? cut(area, Qt::BottomEdge, px(48) + look().row(smallType), px(10)) : QRectF();
    const auto placeButton = [&](Button* button, bool wanted) {
        const QRectF column =
            wanted ? cut(foot, Qt::RightEdge, button->fittingWidth() + px(8), px(8)) : QRectF();
        place(button, inset(column, 0, (column.height() - look().row(bodyType) - px(18)) / 2),
              wanted);
    };
    aside_->setLabel(prompt().aside.value_or(Offer{}).label);
    placeButton(exit_, shown && look().presenting);
    placeButton(aside_, shown && prompt().aside);
    place(strip_, foot, shown);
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
                                            : squareAt({bounds().center().x(), 0}, px(20));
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
        tray_->choose(key - Qt::Key_0);
    } else if (enter) {
        tray_->confirm();
    } else if (game().computerToMove()) {
        activity().send(intent::Step{});
    } else {
        activity().send(intent::TakeOnlyWay{});
    }
    return true;
}

} // namespace coin
