#include "ui/view/table/tray.h"

#include "ui/model/text/sentences.h"

#include <QtMath>

namespace coin {
namespace {

constexpr qreal buttonGap = 7;

/// By value, because accepting an offer replaces the offers.
void acceptOffer(Offer offer) { // NOLINT(performance-unnecessary-value-param)
    if (offer.enabled) {
        offer.accept();
    }
}

} // namespace

Tray::Tray(ViewContext context, QWidget* parent)
    : View(context, parent), earlier_(new Button(look(), this)) {
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_.at(index) = new Button(look(), this);
        connect(buttons_.at(index), &Button::clicked, this,
                [this, index] { acceptOffer(listed_.at(index).offer); });
    }
    later_ = new Button(look(), this);
    for (Button* pager : {earlier_, later_}) {
        pager->setAutoRepeat(true);
        connect(pager, &Button::clicked, this, [this, pager] {
            wayInView_ += pager == later_ ? perPage_ : -perPage_;
            refresh();
        });
    }
}

qreal Tray::fittingHeight() const {
    return std::max(px(100), look().row(largeType) + 2 * look().row(bodyType) + px(6));
}

qreal Tray::textWidth() const {
    const Coins way = rules().ways().front();
    const QString title =
        prompt().tray.showsHand ? Sentences::handTotal(rules(), way) : prompt().tray.title;
    return std::max(widthOf(title, look().type(strongType), true), 10.5 * look().type(bodyType));
}

void Tray::choose(int number) {
    const auto index = static_cast<std::size_t>(number - 1);
    if (showsWays() && !rules().forced() && number <= rules().ways().size()) {
        acceptOffer(TrayButton::forWay(activity(), number - 1).offer);
    } else if (index < listed_.size() && listed_[index].key == number) {
        acceptOffer(listed_[index].offer);
    }
}

void Tray::confirm() {
    if (const std::optional<std::size_t> main = prompt().tray.main) {
        acceptOffer(listed_.at(*main).offer);
    }
}

/// Turns the page to a way that can be taken, or to the one that a hint names.
void Tray::noteChange(Change /*change*/) {
    const Ways& ways = rules().ways();
    const Ways fitting = activity().session().waysForHand();
    if (const std::optional<Coins> opening = planOf(match()).opening;
        opening && reveals().winningWay && hand() == Coins{}) {
        wayInView_ = ways.indexOf(*opening);
    } else if (!fitting.empty()) {
        wayInView_ =
            std::clamp(wayInView_, ways.indexOf(fitting.front()), ways.indexOf(fitting.back()));
    }
}

void Tray::readState() {
    const Prompt::Tray& tray = prompt().tray;
    QRectF area = inset(bounds(), px(16), px(9));
    listed_.clear();
    for (std::size_t index = 0; index < tray.buttons.size(); ++index) {
        listed_.push_back(TrayButton::forOffer(tray, index));
    }
    listWays(area);
    placeButtons(area);

    // With one way the hand's places show from the start. With several, the ways need the room.
    const qreal spare = area.width() - textWidth() - px(18);
    const bool coins = tray.showsHand && (rules().forced() || hand() != Coins{}) && spare > px(90);
    coinArea_ =
        coins ? cut(area, Qt::LeftEdge, std::min({px(300), area.width() * 0.46, spare}), px(18))
              : QRectF();
    textArea_ = area;
    describe(tray.title, tray.detail);
}

void Tray::listWays(QRectF& area) {
    constexpr Count neverPaged = 4;
    const Count ways = showsWays() ? rules().ways().size() : 0;
    const qreal pager = 1.2 * look().row(bodyType);
    perPage_ = neverPaged;
    if (ways > neverPaged) {
        TrayButton::forWay(activity(), ways / 2).dress(*buttons_.front());
        buttons_.front()->setTypeSize(bodyType);
        const qreal room = area.width() - textWidth() - pager;
        perPage_ = 2 * std::clamp<Count>(qFloor(room / buttons_.front()->fittingWidth()), 1,
                                         mostButtons / 2);
    }
    wayInView_ = std::clamp<Count>(wayInView_, 0, std::max<Count>(ways - 1, 0));
    const Count first = wayInView_ / perPage_ * perPage_;
    for (Count index = first; index < std::min(first + perPage_, ways); ++index) {
        listed_.push_back(TrayButton::forWay(activity(), index));
    }

    const bool paged = ways > perPage_;
    QRectF column = paged ? cut(area, Qt::RightEdge, pager, px(buttonGap)) : QRectF();
    earlier_->setLabel("‹");
    later_->setLabel("›");
    earlier_->setAccessibleName(tr("Earlier ways"));
    later_->setAccessibleName(tr("Later ways"));
    earlier_->setEnabled(first > 0);
    later_->setEnabled(first + perPage_ < ways);
    place(earlier_, cut(column, Qt::TopEdge, (column.height() - px(buttonGap)) / 2, px(buttonGap)),
          paged);
    place(later_, column, paged);
}

/// In one row where they fit, else in two.
void Tray::placeButtons(QRectF& area) {
    const std::size_t count = listed_.size();
    qreal wide = px(count > 2 ? 110 : 160);
    for (std::size_t index = 0; index < count; ++index) {
        Button* button = buttons_.at(index);
        if (!listed_[index].offer.enabled && button->hasFocus()) {
            returnFocus();
        }
        listed_[index].dress(*button);
        button->setTypeSize(count == 1 || (count == 2 && showsWays()) ? strongType : bodyType);
        wide = std::max(wide, button->fittingWidth() + px(6));
    }
    const qreal gap = px(buttonGap);
    const qreal room = area.width() - textWidth();
    const bool oneRow =
        count < 2 || (count < 4 && static_cast<qreal>(count) * (wide + gap) <= room);
    const std::size_t columns = std::max<std::size_t>(oneRow ? count : (count + 1) / 2, 1);
    const qreal pitch = std::min(wide + gap, room / static_cast<qreal>(columns));
    const qreal tall =
        oneRow ? std::min(area.height(), 2.3 * look().row(strongType)) : (area.height() - gap) / 2;
    const QRectF block =
        count == 0 ? QRectF()
                   : cut(area, Qt::RightEdge, static_cast<qreal>(columns) * pitch - gap, gap);
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        const qreal upper = oneRow ? block.center().y() - tall / 2 : block.top();
        QRectF slot(block.left() + static_cast<qreal>(index % columns) * pitch,
                    index < columns ? upper : upper + tall + gap, pitch - gap, tall);
        if (index + 1 == count && !showsWays()) {
            slot.setRight(block.right());
        }
        place(buttons_.at(index), slot, index < count);
    }
}

Handful Tray::handful(Pile pile, Coins hand) const {
    // With one way, the coins still to come are shown as gaps.
    const Coins places =
        rules().forced() && reveals().ways
            ? rules().ways().front()
            : Coins{std::max<Count>(hand.first, 1), std::max<Count>(hand.second, 1)};
    const auto share = [&](Pile of) {
        return static_cast<qreal>(std::min<Count>(places[of], 4)) *
               (CoinDesign(rules(), of).gold ? 1 : silverShare);
    };
    const qreal shares = share(Pile::First) + share(Pile::Second);
    QRectF second = coinArea_;
    second.setWidth(std::min(second.width(), shares * px(76) + px(8)));
    const qreal split = std::clamp(share(Pile::First) / shares, rules().forced() ? 0.0 : 0.4,
                                   rules().forced() ? 1.0 : 0.6);
    const QRectF first = cut(second, Qt::LeftEdge, (second.width() - px(8)) * split, px(8));
    return {pile == Pile::First ? first : second, coinArea_.isNull() ? 0 : places[pile],
            px(68) * (CoinDesign(rules(), pile).gold ? 1 : silverShare), look()};
}

void Tray::mousePressEvent(QMouseEvent* event) {
    for (const Pile pile : bothPiles) {
        const Handful coins = handful(pile, hand());
        for (Count index = 0; const QRectF& spot : coins.spots()) {
            if (index++ < hand()[pile] && spot.contains(event->position())) {
                activity().send(intent::PutBack{oneOf(pile)});
                return;
            }
        }
    }
}

void Tray::paint(Canvas& canvas) {
    canvas.card(bounds(), look().card, canvas.stroke(look().line, 1));
    for (const Pile pile : bothPiles) {
        handful(pile, hand()).draw(canvas, {rules(), pile}, hand()[pile]);
    }
    const Prompt::Tray& tray = prompt().tray;
    const qreal detail = heightOf(tray.detail, textArea_.width(), look().type(bodyType));
    QRectF area = inset(
        textArea_, 0, std::max((textArea_.height() - look().row(largeType) - detail) / 2, -px(9)));
    canvas.text(cut(area, Qt::TopEdge, look().row(largeType)), tray.title,
                {largeType, look().text, true, flushLeft});
    canvas.text(area, tray.detail, {bodyType, look().muted, false, flushLeft});
}

} // namespace coin
