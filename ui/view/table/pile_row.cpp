#include "ui/view/table/pile_row.h"

#include "ui/view/controls/layouts.h"
#include "ui/view/table/bundle_view.h"
#include "ui/view/table/flights.h"
#include "ui/view/table/pile_view.h"

namespace coin {

PileRow::PileRow(Activity& activity, QWidget* parent)
    : View(activity, parent),
      piles_{new PileView(activity, Pile::First, this), new PileView(activity, Pile::Second, this)},
      bundles_(new BundleView(activity, this)), glide_(new Flights(activity, this)),
      row_(row(usualGap, {piles_[0], piles_[1]})) {
    setLayout(column(usualGap, {row_, {bundles_, 1}}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    piles_[0]->standBeside(piles_[1]);
    piles_[1]->standBeside(piles_[0]);
    setFocusProxy(view(Pile::First));
    // The piles come first, so that Tab leads from one size field straight to the other.
    setTabOrder(view(Pile::First), view(Pile::Second));
    connect(glide_, &Flights::landed, this, [this] { bundles_->setCoinsShown(true); });
}

void PileRow::noteChange(Change change) {
    if (change == Change::Move || change == Change::Position) {
        glide_->land();
    } else if (reveals().bundles != Bundles::None && bundles_->isHidden()) {
        glideIntoBundles();
    }
}

void PileRow::readState() {
    const bool grouped = reveals().bundles != Bundles::None;
    const auto need = [&](Pile pile) {
        const auto coins =
            static_cast<qreal>(std::clamp<Count>(match().start()[pile], 1, PileView::mostDrawn));
        return std::sqrt(coins) * (CoinDesign(rules(), pile).gold ? 1 : silverShare);
    };
    // A pile keeps its width while its size is edited, or its buttons would slide from the pointer.
    const qreal share =
        activity().allows(Right::EditPiles)
            ? (activity().allows(Right::SetAside) ? 0.5 : 0.46)
            : std::clamp(need(Pile::First) / (need(Pile::First) + need(Pile::Second)), 0.34, 0.55);
    if (const int percent = qRound(100 * share); percent != row_->stretch(0)) {
        row_->setStretch(0, percent);
        row_->setStretch(1, 100 - percent);
    }
    bundles_->setVisible(grouped);
    describe(tr("Piles"), {});
    if (!grouped) {
        glide_->land();
    }
}

void PileRow::glideIntoBundles() {
    const std::array loose{piles_[0]->spots(), piles_[1]->spots()};
    for (PileView* pile : piles_) {
        pile->refresh();
    }
    bundles_->show();
    layout()->activate();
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
            spots.push_back({pile, view(pile)
                                       ->spot(activity().pilesInView()[pile] + index)
                                       .translated(view(pile)->pos())});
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
