#include "ui/table/table.h"

#include "ui/table/banner.h"
#include "ui/table/caption.h"
#include "ui/table/flights.h"
#include "ui/table/pile_view.h"
#include "ui/table/player_card.h"
#include "ui/table/tray.h"
#include "ui/table/turn_strip.h"

#include <QKeyEvent>

namespace coin {
namespace {

constexpr qreal gap = 14;
constexpr Count mostFlying = 12;

Spot onTable(const QWidget* view, Spot spot) {
    return {spot.pile, spot.area.translated(view->pos())};
}

} // namespace

Table::Table(ViewContext context, QWidget* parent)
    : View(context, parent),
      piles_{new PileView(context, Pile::First, this), new PileView(context, Pile::Second, this)},
      bundles_(new BundleView(context, this)), caption_(new Caption(context, this)),
      tray_(new Tray(context, this)), strip_(new TurnStrip(context, this)),
      cards_{new PlayerCard(context, Player::Alice, this),
             new PlayerCard(context, Player::Bob, this)},
      banner_(new Banner(context, this)), flights_(new Flights(context, this)) {
    setFocusProxy(view(Pile::First));
    // The piles come first, so that Tab leads from one size field straight to the other.
    setTabOrder(view(Pile::First), view(Pile::Second));
    for (PileView* pile : piles_) {
        connect(pile, &PileView::picked, this, &Table::pick);
    }
    connect(bundles_, &BundleView::chosen, this, [this](Coins way) {
        if (parts_.tray) {
            session().take(way);
        }
    });
    connect(flights_, &Flights::landed, this, [this] { bundles_->setCoinsShown(true); });
}

void Table::setParts(const Parts& parts) {
    parts_ = parts;
    for (PileView* pile : piles_) {
        pile->setParts(parts.editable, parts.commentary);
    }
    tray_->setWaysShown(parts.ways);
    bundles_->setDetail(parts.detail);
    refresh();
}

void Table::readState() {
    QRectF area = inset(bounds(), px(20), parts_.commentary ? px(14) : 0);
    QRectF top = parts_.players ? cut(area, Qt::TopEdge,
                                      look().row(largeType) + 2 * look().row(smallType), px(gap))
                                : QRectF();
    const qreal cardWidth =
        std::max(px(224), (look().presenting ? 10.6 : 17) * look().smallestType);
    const qreal cardSlack =
        std::max((top.height() - look().row(strongType) - look().row(smallType) - px(26)) / 2, 0.0);
    place(cards_.alice, inset(cut(top, Qt::LeftEdge, cardWidth, px(8)), 0, cardSlack),
          parts_.players);
    place(cards_.bob, inset(cut(top, Qt::RightEdge, cardWidth, px(8)), 0, cardSlack),
          parts_.players);
    place(banner_, top, parts_.players);

    // Presented bundles need the room, and show the turns themselves.
    const bool strip = parts_.commentary && !(look().presenting && session().showsBundles());
    place(strip_,
          strip ? cut(area, Qt::BottomEdge, px(48) + look().row(smallType), px(10)) : QRectF(),
          strip);
    const qreal trayHeight =
        std::max(px(100), look().row(largeType) + 2 * look().row(bodyType) + px(6));
    place(tray_,
          parts_.tray ? cut(area, Qt::BottomEdge, trayHeight, parts_.commentary ? 0 : px(gap))
                      : QRectF(),
          parts_.tray);
    place(caption_,
          parts_.commentary ? cut(area, Qt::BottomEdge, 2 * look().row(bodyType)) : QRectF(),
          parts_.commentary);
    placePiles(area);
    describe(
        tr("Table"),
        tr("Left and Right choose a pile, Up picks up a coin, Down puts one back, and Space takes a turn."));
}

void Table::placePiles(QRectF area) {
    const bool grouped = session().showsBundles();
    QRectF row = grouped ? cut(area, Qt::TopEdge, view(Pile::First)->headerHeight(), px(10)) : area;
    const auto need = [&](Pile pile) {
        const auto coins =
            static_cast<qreal>(std::clamp<Count>(match().start()[pile], 1, PileView::mostDrawn));
        return std::sqrt(coins) * (CoinDesign(rules(), pile).gold ? 1 : silverShare);
    };
    // A pile keeps its width while its size is edited, or its buttons would slide from the pointer.
    const bool steady = parts_.editable && session().canEditPiles();
    const qreal share =
        steady
            ? 0.46
            : std::clamp(need(Pile::First) / (need(Pile::First) + need(Pile::Second)), 0.3, 0.55);
    place(view(Pile::First), cut(row, Qt::LeftEdge, (row.width() - px(gap)) * share, px(gap)));
    place(view(Pile::Second), row);
    place(bundles_, area, grouped);
    // The two notes are there to be compared, so they stay level with each other.
    const bool notesFit = std::ranges::all_of(piles_, &PileView::noteFitsHeader);
    for (PileView* pile : piles_) {
        pile->setNoteBelow(!notesFit);
    }

    const Pile gold = CoinDesign(rules(), Pile::First).gold ? Pile::First : Pile::Second;
    view(gold)->setLargest(px(84));
    const bool stacked = grouped || match().piles()[gold] > PileView::mostDrawn;
    view(other(gold))
        ->setLargest(
            std::min(px(84) * silverShare, stacked ? px(84) : view(gold)->diameter() * 0.82));
}

void Table::noteChange(Change change) {
    if (change == Change::Move) {
        flyMove();
    } else if (session().showsBundles() && bundles_->isHidden()) {
        glideIntoBundles();
    } else if (change == Change::Position || session().showsBundles() == bundles_->isHidden()) {
        flights_->land();
    }
    lastHand_ = session().hand();
}

Spots Table::spotsOfLastMove() const {
    Spots spots;
    if (bundles_->isVisible()) {
        for (const Spot& spot : bundles_->spots(1)) {
            spots.push_back(onTable(bundles_, spot));
        }
        return spots;
    }
    const Coins way = match().moveAt(match().played() - 1);
    for (const Pile pile : bothPiles) {
        const Handful held = tray_->handful(pile, lastHand_);
        for (Count index = 0; index < std::min(way[pile], mostFlying); ++index) {
            const bool inHand = index < std::min<Count>(lastHand_[pile], std::ssize(held.spots()));
            spots.push_back(
                inHand
                    ? onTable(tray_, {pile, held.spots()[static_cast<std::size_t>(index)]})
                    : onTable(view(pile), {pile, view(pile)->spot(match().piles()[pile] + index)}));
        }
    }
    return spots;
}

void Table::flyMove() {
    const PlayerCard* card = cards_[other(match().mover())];
    const QRectF target = parts_.players ? card->badgeArea().translated(card->pos())
                                         : squareAt({bounds().center().x(), 0}, px(20));
    std::vector<Flights::Flight> flights;
    for (const Spot& spot : spotsOfLastMove()) {
        flights.push_back({spot, target});
    }
    flights_->launch(std::move(flights));
}

void Table::glideIntoBundles() {
    std::array<std::vector<QRectF>, 2> before;
    for (const Pile pile : bothPiles) {
        for (Count index = 0; index < std::min(match().piles()[pile], PileView::mostDrawn);
             ++index) {
            before.at(static_cast<std::size_t>(pile))
                .push_back(view(pile)->spot(index).translated(view(pile)->pos()));
        }
    }
    readState();
    std::vector<Flights::Flight> flights;
    Coins sent;
    for (const Spot& spot : bundles_->spots(PileView::mostDrawn)) {
        const std::vector<QRectF>& from = before.at(static_cast<std::size_t>(spot.pile));
        const auto index = static_cast<std::size_t>(sent[spot.pile]++) % from.size();
        flights.push_back({{spot.pile, from[index]}, onTable(bundles_, spot).area});
    }
    bundles_->setCoinsShown(!flights_->launch(std::move(flights)));
}

void Table::pick(Pile pile) {
    if (parts_.tray) {
        session().pick(pile);
    }
}

bool Table::press(int key) {
    const Pile chosen = view(Pile::Second)->hasFocus() ? Pile::Second : Pile::First;
    const auto choose = [this](Pile pile) {
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        view(pile)->setFocus();
        view(pile)->update();
    };
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        choose(key == Qt::Key_Left ? Pile::First : Pile::Second);
    } else if (key == Qt::Key_Up) {
        choose(chosen);
        pick(chosen);
    } else if (key == Qt::Key_Down) {
        choose(chosen);
        session().putBack(chosen);
    } else if (key == Qt::Key_Escape && session().hand() != Coins{}) {
        session().emptyHand();
    } else if (key == Qt::Key_Space && parts_.tray && parts_.ways) {
        session().advance();
    } else if (key >= Qt::Key_1 && key <= Qt::Key_9 && parts_.tray) {
        tray_->choose(key - Qt::Key_0);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && parts_.tray) {
        tray_->confirm();
    } else {
        return false;
    }
    return true;
}

void Table::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(press(event->key()));
}

} // namespace coin
