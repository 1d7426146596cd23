#include "ui/view/table/board.h"

#include "ui/model/text/coin_marks.h"
#include "ui/view/controls/keys.h"
#include "ui/view/draw/coin_art.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

#include <cmath>

namespace coin {
namespace {

/// The height that the row of turns needs.
constexpr qreal rowInLines = 5.5;

} // namespace

Board::Board(Activity& activity, TableStyle style, QWidget* parent)
    : View(activity, parent), style_(style) {
    review_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(whole_);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    piles_[0]->standBeside(piles_[1]);
    piles_[1]->standBeside(piles_[0]);
    setFocusProxy(view(Pile::First));
    // The piles come first, so that Tab leads from one size field straight to the other.
    setTabOrder(view(Pile::First), view(Pile::Second));

    connect(flights_, &Flights::landed, this, [this] {
        turns_->await({});
        review_->holdBack(false);
    });
    setAccessibleName(tr("Piles"));
}

void Board::preview(std::optional<Coins> way) {
    for (PileView* pile : piles_) {
        pile->preview(way);
    }
}

/// The board hears of a change before its parts do, so they still show where the coins were.
void Board::refresh() {
    const Spots loose = looseCoins(true);
    const TurnRowView::Held held = turns_->held();
    readState();
    for (PileView* pile : piles_) {
        pile->refresh();
    }
    turns_->refresh();
    parentWidget()->layout()->activate();
    whole_->activate();
    if (change_ == Change::Position || ((showsChoices() || prompt().claim) && turns_->isHidden())) {
        flights_->land();
    } else if (turns_->held() != held) {
        fly(loose, held);
    }
}

/// Showing a part makes Qt lay the table out at once, which may resize the board.
void Board::readState() {
    if (arranging_) {
        return;
    }
    const QScopedValueRollback guard(arranging_, true);
    const QSize before = size();
    arrange();
    if (size() != before) {
        arrange();
    }
}

void Board::arrange() {
    const bool showsCoins = prompt().showsCoins;
    // Once the row has the coins, a pile is only its field. A finished game has no piles to edit.
    const bool finished = match().over() && !style_.editsFinishedGame;
    const bool fields = activity().allows(Right::EditPiles) && !finished;
    const bool hasChoices = showsChoices();
    const bool primes = prompt().note && showsCoins && !hasChoices;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    // The proxy goes first, or a pile that hides would be handed its own focus back.
    const bool crowdedOut = hasChoices && roomAboveChoices() < 4 * look().lineHeight(bodyType);
    const bool showsPiles = (showsCoins || fields) && !crowdedOut;
    setFocusProxy(showsPiles ? view(Pile::First) : nullptr);
    for (PileView* pile : piles_) {
        pile->setVisible(showsPiles);
    }
    review_->setVisible(prompt().note && !showsCoins && !hasChoices);
    primer_->setVisible(primes);
    choices_->setVisible(hasChoices);
    claim_->setVisible(prompt().claim.has_value());
    turns_->setVisible(prompt().showsTurns && !primes && !prompt().claim &&
                       (!hasChoices || hasRoomUnderChoices()));
    aside_->setVisible(activity().allows(Right::SetAside) && !hasChoices &&
                       fits(rules().round(), match().piles()));
    // Qt hands the focus of a part that hides to any button, which Space would then press.
    if (hadFocus && !isAncestorOf(window()->focusWidget())) {
        setFocus();
    }
    shareWidth();
    shareHeight();
}

void Board::resizeEvent(QResizeEvent* /*event*/) {
    readState();
    whole_->activate();
    if (flights_->flying()) {
        std::vector<QRectF> places;
        for (const Spot& spot : turns_->awaited()) {
            places.push_back(spot.area.translated(turns_->pos()));
        }
        flights_->redirect(places);
    }
}

bool Board::showsChoices() const {
    return prompt().note && prompt().note->choices;
}

int Board::leastForRow() const {
    return qRound(std::min(rowInLines * look().lineHeight(bodyType), 0.55 * height()));
}

int Board::roomAboveChoices() const {
    return height() - choices_->leastHeight() - look().space(largeGap);
}

bool Board::hasRoomUnderChoices() const {
    return !prompt().showsCoins && roomAboveChoices() >= rowInLines * look().lineHeight(bodyType);
}

void Board::shareHeight() {
    const bool showsCoins = prompt().showsCoins;
    // The piles take their height from the table, so that the coins lie still when the tray grows.
    // Only a row or a picture that would be left with too little makes them give way.
    // With choices the coins must be counted, so they get what no paragraph needs.
    qreal share = rules().forced() || reveals().newIdea ? 0.35 : 0.42;
    if (look().presenting) {
        share = 0.3;
    }
    int pileHeight = std::min(qRound(parentWidget()->height() * share), height() - leastForRow());
    if (showsChoices()) {
        pileHeight = std::max(std::min(roomAboveChoices(), pileHeight), 0);
    }
    const bool pilesKeepHeight = showsCoins && style_.holdsStill;
    for (PileView* pile : piles_) {
        pile->setMinimumHeight(pilesKeepHeight ? pileHeight : 0);
        pile->setMaximumHeight(pilesKeepHeight ? pileHeight : QWIDGETSIZE_MAX);
    }
    if (prompt().note && !showsCoins) {
        const bool onlyWords = prompt().note->pictures.empty();
        review_->setFixedHeight(onlyWords ? std::min(review_->heightOfWords(width()), pileHeight)
                                          : pileHeight);
    }
    const bool sharesWithRow = showsChoices() && !turns_->isHidden();
    const int shared = std::min(choices_->roomyHeight(),
                                height() - qRound(rowInLines * look().lineHeight(bodyType)) -
                                    look().space(largeGap));
    choices_->setSizePolicy(QSizePolicy::Ignored,
                            sharesWithRow ? QSizePolicy::Fixed : QSizePolicy::Ignored);
    choices_->setMinimumHeight(sharesWithRow ? shared : 0);
    choices_->setMaximumHeight(sharesWithRow ? shared : QWIDGETSIZE_MAX);
    constexpr int pilesIndex = 0;
    constexpr int choicesIndex = 2;
    constexpr int rowIndex = 3;
    const bool hasRow = showsChoices() ? sharesWithRow : prompt().showsTurns || prompt().note;
    whole_->setStretch(pilesIndex, showsCoins && !pilesKeepHeight ? 1 : 0);
    whole_->setStretch(choicesIndex, showsChoices() && !sharesWithRow ? 1 : 0);
    whole_->setStretch(rowIndex, hasRow ? 1 : 0);
}

void Board::shareWidth() {
    const auto need = [&](Pile pile) {
        const auto coins =
            static_cast<qreal>(std::clamp<Count>(match().start()[pile], 1, PileView::mostDrawn));
        return std::sqrt(coins) * (isGold(rules(), pile) ? 1 : silverShare);
    };
    // A pile keeps its width while its size is edited, or its buttons would slide from the pointer.
    int percent = 46;
    if (!activity().allows(Right::EditPiles)) {
        const qreal share = need(Pile::First) / (need(Pile::First) + need(Pile::Second));
        percent = qRound(100 * std::clamp(share, 0.4, 0.55));
    }
    pilesBox_->setStretch(0, percent);
    pilesBox_->setStretch(1, 100 - percent);
}

Spots Board::looseCoins(bool seen) const {
    Spots spots;
    for (const Pile pile : bothPiles) {
        for (const QRectF& area : seen ? view(pile)->coinsSeen() : view(pile)->coins()) {
            spots.push_back({pile, area.translated(view(pile)->pos())});
        }
    }
    return spots;
}

void Board::fly(Spots loose, const TurnRowView::Held& held) {
    const Spots staying = looseCoins(false);
    std::vector<Flights::Flight> flights;
    for (const Spot& to : turns_->arrivals(held)) {
        // The coin that has left its place is the one that flies. A stack has no places, so any of
        // its coins will do.
        auto from = std::ranges::find_if(loose, [&](const Spot& each) {
            return each.pile == to.pile && std::ranges::count(staying, each.area, &Spot::area) == 0;
        });
        const bool foundVacated = from != loose.end();
        if (!foundVacated) {
            from = std::ranges::find(loose, to.pile, &Spot::pile);
        }
        if (from != loose.end()) {
            flights.push_back({*from, to.area.translated(turns_->pos())});
        }
        // Each place sends one coin, but a pile's last place stays for the flights still to come.
        if (foundVacated && std::ranges::count(loose, to.pile, &Spot::pile) > 1) {
            loose.erase(from);
        }
    }
    if (flights_->launch(std::move(flights))) {
        turns_->await(held);
        review_->holdBack(true); // The last coins leave from where it stands.
    }
}

void Board::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (!isArrow(key) || std::ranges::none_of(piles_, &QWidget::hasFocus)) {
        event->ignore();
        return;
    }
    Pile pile = view(Pile::Second)->hasFocus() ? Pile::Second : Pile::First;
    if (key == Qt::Key_Left) {
        pile = Pile::First;
    } else if (key == Qt::Key_Right) {
        pile = Pile::Second;
    }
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
