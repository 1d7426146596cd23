#include "ui/view/table/turn_row_view.h"

#include "ui/model/session/turn_row.h"
#include "ui/model/text/fill.h"
#include "ui/view/controls/accessibility.h"

#include <QKeyEvent>

namespace coin {

TurnRowView::TurnRowView(Activity& activity, TableStyle style, QWidget* parent)
    : PaintedView(activity, parent), style_(style) {
    setObjectName(listName);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusPolicy(Qt::TabFocus);
}

/// 0 where there are no labels to show yet, and the room is needed.
qreal TurnRowView::labelHeight() const {
    const bool labelled =
        style_.holdsStill || reveals().rounds || reveals().aside > 0 || !prompt().showsCoins;
    return labelled ? look().lineHeight(bodyType) + space(usualGap) : 0;
}

void TurnRowView::readState() {
    const qreal narrowest = std::max(3.8 * look().smallestType, 0.7 * space(largestCoin));
    const qreal suited = BundleLine::widthFor(height() - labelHeight(), rules());
    const TurnRow row(activity(), qFloor(width() / (narrowest + space(smallGap + tinyGap))));
    // A row that grows starts at the left, so that its cards stay where they landed.
    line_ = BundleLine(row.groups, rules(),
                       {.room = inset(bounds(), space(tinyGap), 0),
                        .widest = std::max(narrowest, std::min(suited, 1.8 * space(largestCoin))),
                        .labelHeight = labelHeight(),
                        .fromLeft = row.grows},
                       look());
    listCards();
    describe(tr("Turns"),
             fill(tr("%1 turn(s) played.", nullptr, plural(match().played())), match().played()));
}

/// An unpainted widget stands for each card, since that is what a screen reader can visit.
void TurnRowView::listCards() {
    while (items_.size() < std::ssize(line_.cards())) {
        auto* item = new QWidget(this);
        item->setAttribute(Qt::WA_TransparentForMouseEvents);
        items_ << item;
    }
    for (qsizetype index = 0; index < std::ssize(line_.cards()); ++index) {
        const BundleLine::Card& card = line_.cards()[static_cast<std::size_t>(index)];
        QWidget* item = items_[index];
        describeWidget(item, card.bundle.spoken, card.label);
        item->setGeometry(card.area.toRect());
        item->show();
    }
    for (QWidget* spare : items_.sliced(std::ssize(line_.cards()))) {
        spare->hide();
    }
}

TurnRowView::Held TurnRowView::held() const {
    Held all;
    for (const BundleLine::Card& card : line_.cards()) {
        all[card.bundle.turn] = card.bundle.coins;
    }
    return all;
}

Spots TurnRowView::arrivals(Held before) const {
    Spots spots;
    for (const BundleLine::Card& card : line_.cards()) {
        for (const Pile pile : bothPiles) {
            const std::vector<QRectF>& places = card.heaps.at(static_cast<std::size_t>(pile)).spots;
            const Count end = std::min<Count>(card.bundle.coins[pile], std::ssize(places));
            for (Count index = before[card.bundle.turn][pile]; index < end; ++index) {
                spots.push_back({pile, places[static_cast<std::size_t>(index)]});
            }
        }
    }
    return spots;
}

void TurnRowView::await(std::optional<Held> before) {
    const Held shown = landed_.value_or(Held());
    landed_ = std::move(before);
    for (const BundleLine::Card& card : line_.cards()) {
        const Bundle& bundle = card.bundle;
        const bool changes = !shown.contains(bundle.turn) || shown.at(bundle.turn) != bundle.coins;
        if (changes && bundle.places != Coins{}) {
            update(card.area.toAlignedRect());
        }
    }
}

void TurnRowView::mousePressEvent(QMouseEvent* event) {
    returnFocus();
    const auto clicked = std::ranges::find_if(line_.cards(), [&](const BundleLine::Card& card) {
        return card.area.contains(event->position());
    });
    if (clicked == line_.cards().end() || event->button() != Qt::LeftButton) {
        return;
    }
    const Bundle bundle = clicked->bundle;
    const bool isHand = bundle.kind == Bundle::Kind::Hand;
    if (isHand && hand() != Coins{}) {
        activity().send(intent::PutBack{hand()});
    } else if (isHand && bundle.coins != Coins{}) {
        activity().send(intent::Take{bundle.coins}); // Group has put the turn's coins there.
    } else if (!isHand && bundle.turn >= 0 && bundle.turn <= match().recorded()) {
        activity().send(intent::GoToTurn{bundle.turn});
    }
}

void TurnRowView::keyPressEvent(QKeyEvent* event) {
    const std::map<int, Count> turns{{Qt::Key_Left, match().played() - 1},
                                     {Qt::Key_Right, match().played() + 1},
                                     {Qt::Key_Home, 0},
                                     {Qt::Key_End, match().recorded()}};
    event->setAccepted(turns.contains(event->key()) && activity().allows(Right::GoToTurn));
    if (event->isAccepted()) {
        activity().send(intent::GoToTurn{turns.at(event->key())});
    }
}

void TurnRowView::paint(Canvas& canvas) {
    line_.paint(canvas, game(), [this](const Bundle& bundle) {
        if (!landed_) {
            return bundle.coins;
        }
        return landed_->contains(bundle.turn) ? landed_->at(bundle.turn) : Coins{};
    });
    if (hasFocus()) {
        canvas.focusRing(bounds());
    }
}

} // namespace coin
