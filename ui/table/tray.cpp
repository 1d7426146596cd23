#include "ui/table/tray.h"

#include "ui/table/way_list.h"

#include <QMouseEvent>

namespace coin {

Tray::Tray(Stage stage, QWidget* parent) : View(stage, parent), offers_(stage.session) {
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
    if (index < offers_.buttons.size() && offers_.buttons[index].enabled) {
        // A copy, because accepting an offer replaces the offers.
        const std::function<void()> action = offers_.buttons[index].accept;
        action();
    }
}

void Tray::choose(int number) {
    if (offers_.list && number <= offers_.list->size()) {
        session().take((*offers_.list)[number - 1]);
    } else if (offers_.numbered) {
        accept(static_cast<std::size_t>(number - 1));
    }
}

void Tray::confirm() {
    if (offers_.enterAccepts) {
        accept(0);
    }
}

bool Tray::showsHand() const {
    return !session().finished() && !session().beforePlay();
}

void Tray::follow() {
    offers_ = Offers(session());
    if (!waysShown_) {
        offers_.buttons.clear();
        offers_.detail = showsHand() ? offers_.detail : QString();
    }
    QRectF area = inset(bounds(), px(16), px(10));
    placeButtons(area);
    placeList(area);
    coinArea_ = showsHand()
                    ? cut(area, Qt::LeftEdge, std::min(px(300), area.width() * 0.46), px(18))
                    : QRectF();
    textArea_ = area;
    describe(offers_.title, offers_.detail);
}

void Tray::placeButtons(QRectF& area) {
    const std::size_t count = offers_.buttons.size();
    qreal wide = px(count > 2 ? 110 : 160);
    for (std::size_t index = 0; index < count; ++index) {
        const Offer& offer = offers_.buttons[index];
        Button* button = buttons_.at(index);
        button->setLabel(offer.label, offer.tone,
                         offers_.numbered ? static_cast<int>(index) + 1 : 0);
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
    if (offers_.list) {
        if (list_ == nullptr) {
            list_ = new WayList(stage(), this);
            setTabOrder(buttons_.back(), list_);
        }
        list_->display(*offers_.list);
        place(list_,
              inset(cut(area, Qt::RightEdge, 14 * look().type(bodyType), px(10)), 0, -px(4)));
    } else if (list_ != nullptr) {
        place(list_, {}, false);
    }
}

Heap Tray::heap(Pile pile, Coins hand) const {
    // With one way, the coins still to come are shown as gaps.
    const bool gaps = rules().forced() && waysShown_;
    const Coins places =
        gaps ? rules().ways().front()
             : Coins{std::max<Count>(hand.first, 1), std::max<Count>(hand.second, 1)};
    const auto share = [&](Pile of) {
        return static_cast<qreal>(std::min<Count>(places[of], 4)) *
               (Face(rules(), of).gold ? 1 : silverShare);
    };
    const qreal shares = share(Pile::First) + share(Pile::Second);
    QRectF second = coinArea_;
    second.setWidth(std::min(second.width(), shares * px(76) + px(8)));
    const qreal split = share(Pile::First) / shares;
    const QRectF first = cut(second, Qt::LeftEdge, (second.width() - px(8)) * split, px(8));
    return {pile == Pile::First ? first : second, places[pile],
            px(68) * (Face(rules(), pile).gold ? 1 : silverShare), look()};
}

void Tray::mousePressEvent(QMouseEvent* event) {
    for (const Pile pile : bothPiles) {
        const Heap coins = heap(pile, session().hand());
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
            heap(pile, session().hand()).draw(canvas, {rules(), pile}, session().hand()[pile]);
        }
    }
    const qreal detail = heightOf(offers_.detail, textArea_.width(), look().type(bodyType));
    QRectF area = inset(
        textArea_, 0, std::max((textArea_.height() - look().row(largeType) - detail) / 2, -px(9)));
    canvas.text(cut(area, Qt::TopEdge, look().row(largeType)), offers_.title,
                {largeType, look().text, true, flushLeft});
    canvas.text(area, offers_.detail, {bodyType, look().muted, false, flushLeft});
}

} // namespace coin
