#include "ui/table/tray.h"

#include "ui/table/way_list.h"

#include <QMouseEvent>

namespace coin {

Tray::Tray(ViewContext context, QWidget* parent) : View(context, parent), prompt_(context.session) {
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_.at(index) = new Button(look(), this);
        connect(buttons_.at(index), &Button::clicked, this, [this, index] { accept(index); });
    }
}

void Tray::setWaysShown(bool shown) {
    waysShown_ = shown;
    refresh();
}

void Tray::accept(std::size_t index) {
    if (index < prompt_.buttons.size() && prompt_.buttons[index].enabled) {
        // A copy, because accepting an offer replaces the offers.
        const std::function<void()> action = prompt_.buttons[index].accept;
        action();
    }
}

void Tray::choose(int number) {
    if (prompt_.list && number <= prompt_.list->size()) {
        session().take((*prompt_.list)[number - 1]);
    } else if (prompt_.numbered) {
        accept(static_cast<std::size_t>(number - 1));
    }
}

void Tray::confirm() {
    if (prompt_.enterAccepts) {
        accept(0);
    }
}

bool Tray::showsHand() const {
    return !session().finished() && !session().beforePlay();
}

void Tray::readState() {
    prompt_ = Prompt(session());
    if (!waysShown_) {
        prompt_.buttons.clear();
        prompt_.detail = showsHand() ? prompt_.detail : QString();
    }
    QRectF area = inset(bounds(), px(16), px(10));
    placeButtons(area);
    placeList(area);
    coinArea_ = showsHand()
                    ? cut(area, Qt::LeftEdge, std::min(px(300), area.width() * 0.46), px(18))
                    : QRectF();
    textArea_ = area;
    describe(prompt_.title, prompt_.detail);
}

void Tray::placeButtons(QRectF& area) {
    const std::size_t count = prompt_.buttons.size();
    qreal wide = px(count > 2 ? 110 : 160);
    for (std::size_t index = 0; index < count; ++index) {
        const Offer& offer = prompt_.buttons[index];
        Button* button = buttons_.at(index);
        button->setLabel(offer.label, offer.tone,
                         prompt_.numbered ? static_cast<int>(index) + 1 : 0);
        button->setTypeSize(count > 1 ? bodyType : strongType);
        button->setAccessibleName(offer.spoken);
        if (!offer.enabled && button->hasFocus()) {
            returnFocus();
        }
        button->setEnabled(offer.enabled);
        wide = std::max(wide, std::min(button->fittingWidth(), area.width() * 0.5));
    }

    const qreal gap = px(6);
    const std::size_t columns = count > 2 ? 2 : 1;
    const qreal tall =
        count > 1 ? (area.height() - gap) / 2 : std::min(area.height(), 2 * look().row(strongType));
    const QRectF block =
        cut(area, Qt::RightEdge, count == 0 ? 0 : static_cast<qreal>(columns) * (wide + gap) - gap,
            px(10));
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        const std::size_t row = index / columns;
        const qreal top = count > 1 ? block.top() + static_cast<qreal>(row) * (tall + gap)
                                    : block.center().y() - tall / 2;
        place(buttons_.at(index),
              {block.left() + static_cast<qreal>(index % columns) * (wide + gap), top, wide, tall},
              index < count);
    }
}

void Tray::placeList(QRectF& area) {
    if (prompt_.list) {
        if (list_ == nullptr) {
            list_ = new WayList(context(), this);
            setTabOrder(buttons_.back(), list_);
        }
        list_->display(*prompt_.list);
        place(list_,
              inset(cut(area, Qt::RightEdge, 14 * look().type(bodyType), px(10)), 0, -px(4)));
    } else if (list_ != nullptr) {
        place(list_, {}, false);
    }
}

Handful Tray::handful(Pile pile, Coins hand) const {
    // With one way, the coins still to come are shown as gaps.
    const bool gaps = rules().forced() && waysShown_;
    const Coins places =
        gaps ? rules().ways().front()
             : Coins{std::max<Count>(hand.first, 1), std::max<Count>(hand.second, 1)};
    const auto share = [&](Pile of) {
        return static_cast<qreal>(std::min<Count>(places[of], 4)) *
               (CoinDesign(rules(), of).gold ? 1 : silverShare);
    };
    const qreal shares = share(Pile::First) + share(Pile::Second);
    QRectF second = coinArea_;
    second.setWidth(std::min(second.width(), shares * px(76) + px(8)));
    const qreal split = share(Pile::First) / shares;
    const QRectF first = cut(second, Qt::LeftEdge, (second.width() - px(8)) * split, px(8));
    return {pile == Pile::First ? first : second, places[pile],
            px(68) * (CoinDesign(rules(), pile).gold ? 1 : silverShare), look()};
}

void Tray::mousePressEvent(QMouseEvent* event) {
    for (const Pile pile : bothPiles) {
        const Handful coins = handful(pile, session().hand());
        for (Count index = 0; const QRectF& spot : coins.spots()) {
            if (index++ < session().hand()[pile] && spot.contains(event->position())) {
                session().putBack(pile);
                return;
            }
        }
    }
}

void Tray::paint(Canvas& canvas) {
    canvas.card(bounds(), look().card, canvas.stroke(look().line, 1));
    for (const Pile pile : bothPiles) {
        if (showsHand()) {
            handful(pile, session().hand()).draw(canvas, {rules(), pile}, session().hand()[pile]);
        }
    }
    const qreal detail = heightOf(prompt_.detail, textArea_.width(), look().type(bodyType));
    QRectF area = inset(
        textArea_, 0, std::max((textArea_.height() - look().row(largeType) - detail) / 2, -px(9)));
    canvas.text(cut(area, Qt::TopEdge, look().row(largeType)), prompt_.title,
                {largeType, look().text, true, flushLeft});
    canvas.text(area, prompt_.detail, {bodyType, look().muted, false, flushLeft});
}

} // namespace coin
