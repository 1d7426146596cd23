#include "ui/view/table/pile_row.h"

#include "ui/view/table/bundle_view.h"
#include "ui/view/table/flights.h"
#include "ui/view/table/pile_view.h"

namespace coin {

PileRow::PileRow(ViewContext context, QWidget* parent)
    : View(context, parent),
      piles_{new PileView(context, Pile::First, this), new PileView(context, Pile::Second, this)},
      bundles_(new BundleView(context, this)), glide_(new Flights(context, this)) {
    setFocusProxy(view(Pile::First));
    // The piles come first, so that Tab leads from one size field straight to the other.
    setTabOrder(view(Pile::First), view(Pile::Second));
    connect(glide_, &Flights::landed, this, [this] { bundles_->setCoinsShown(true); });
}

void PileRow::noteChange(Change change) {
    if (change == Change::Move || change == Change::Position) {
        glide_->land();
        loose_ = {};
    }
}

void PileRow::hideEvent(QHideEvent* /*event*/) {
    loose_ = {};
}

void PileRow::readState() {
    const bool grouped = reveals().bundles != Bundles::None;
    QRectF area = bounds();
    QRectF row = grouped ? cut(area, Qt::TopEdge, view(Pile::First)->headerHeight(), px(10)) : area;
    const auto need = [&](Pile pile) {
        const auto coins =
            static_cast<qreal>(std::clamp<Count>(match().start()[pile], 1, PileView::mostDrawn));
        return std::sqrt(coins) * (CoinDesign(rules(), pile).gold ? 1 : silverShare);
    };
    // A pile keeps its width while its size is edited, or its buttons would slide from the pointer.
    const qreal share =
        activity().allows(Right::EditPiles)
            ? 0.46
            : std::clamp(need(Pile::First) / (need(Pile::First) + need(Pile::Second)), 0.34, 0.55);
    place(view(Pile::First), cut(row, Qt::LeftEdge, (row.width() - px(14)) * share, px(14)));
    place(view(Pile::Second), row);
    place(bundles_, area, grouped);
    sizeCoins(grouped);
    describe(tr("Piles"), {});

    if (grouped) {
        glideIntoBundles();
        return;
    }
    glide_->land();
    for (const Pile pile : bothPiles) {
        loose_.at(static_cast<std::size_t>(pile)) = view(pile)->spots();
    }
}

void PileRow::sizeCoins(bool grouped) {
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

void PileRow::glideIntoBundles() {
    const auto loose = std::exchange(loose_, {});
    if (loose[0].empty() && loose[1].empty()) {
        return;
    }
    bundles_->refresh();
    std::vector<Flights::Flight> flights;
    Coins sent;
    for (const Spot& spot : bundles_->spots(PileView::mostDrawn)) {
        if (const std::vector<QRectF>& from = loose.at(static_cast<std::size_t>(spot.pile));
            !from.empty()) {
            const auto index = static_cast<std::size_t>(sent[spot.pile]++) % from.size();
            flights.push_back({{spot.pile, from[index].translated(view(spot.pile)->pos())},
                               spot.area.translated(bundles_->pos())});
        }
    }
    bundles_->setCoinsShown(!glide_->launch(std::move(flights)));
}

Spots PileRow::spotsOfLastMove() const {
    constexpr Count mostFlying = 12;
    Spots spots;
    if (bundles_->isVisible()) {
        for (const Spot& spot : bundles_->spots(1)) {
            spots.push_back({spot.pile, spot.area.translated(bundles_->pos())});
        }
        return spots;
    }
    const Coins way = match().moveAt(match().played() - 1);
    for (const Pile pile : bothPiles) {
        for (Count index = 0; index < std::min(way[pile], mostFlying); ++index) {
            spots.push_back(
                {pile,
                 view(pile)->spot(match().piles()[pile] + index).translated(view(pile)->pos())});
        }
    }
    return spots;
}

void PileRow::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key < Qt::Key_Left || key > Qt::Key_Down ||
        std::ranges::none_of(piles_, &QWidget::hasFocus)) {
        event->ignore();
        return;
    }
    const bool second =
        key == Qt::Key_Right || (key != Qt::Key_Left && view(Pile::Second)->hasFocus());
    const Pile pile = second ? Pile::Second : Pile::First;
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    view(pile)->setFocus();
    view(pile)->update();
    // A held key goes on picking, but not into the next player's turn.
    if (key == Qt::Key_Up && (!event->isAutoRepeat() || hand() != Coins{})) {
        activity().send(intent::Pick{pile});
    } else if (key == Qt::Key_Down) {
        activity().send(intent::PutBack{oneOf(pile)});
    }
}

} // namespace coin
