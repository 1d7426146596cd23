#include "ui/view/pages/lessons/cards_view.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/count_edit.h"
#include "ui/view/draw/coin_art.h"

namespace coin {
namespace {

constexpr qreal cardType = 22;
constexpr qreal cardMargin = 16;
constexpr qreal cardGap = 10;

} // namespace

CardsView::CardsView(ViewContext context, QWidget* parent) : LessonsPart(context, parent) {
    for (const Pile pile : bothPiles) {
        auto* edit = new CountEdit(look(), maxPile, this);
        fields_.at(static_cast<std::size_t>(pile)) = edit;
        connect(edit, &CountEdit::counted, this, [this, pile](Count count) {
            Coins piles = match().piles();
            piles[pile] = count;
            lessons().typePiles(piles);
        });
        connect(edit, &CountEdit::done, this, [this] { returnFocus(); });
        connect(edit, &CountEdit::refused, this, [this](const QString& reason) {
            activity().tell({reason, !reason.isEmpty()});
        });
    }
}

CountEdit* CardsView::field(Pile pile) const {
    return fields_.at(static_cast<std::size_t>(pile));
}

void CardsView::readState() {
    const bool editable = activity().rights().testFlag(Right::EditPiles);
    cardsArea_ = inset(bounds(), std::max(width() / 2.0 - px(480), 0.0), 0);
    const qreal tall = look().row(cardType) + px(10);
    QRectF row = editable ? cut(cardsArea_, Qt::TopEdge, tall, px(cardGap + 4)) : QRectF();
    const qreal wide = (row.width() - px(cardGap)) / 2;
    for (const Pile pile : bothPiles) {
        field(pile)->display(match().piles()[pile], strongType);
        field(pile)->setAccessibleName(
            fill(tr("Number of %1"), Sentences::pileName(rules(), pile)));
        place(field(pile),
              cut(row, Qt::LeftEdge, wide, px(cardGap)).adjusted(tall + px(4), 0, 0, 0), editable);
    }
    QStringList lines;
    for (const Card& card : moment().cards) {
        lines << fill(tr("%1: %2"), card.title.simplified(), card.body.simplified());
    }
    describe(tr("Cards"), lines.join(u'\n'));
}

qreal CardsView::heightOfCard(const Card& card, qreal typeSize) const {
    const int type = look().type(typeSize);
    return px(cardMargin) +
           std::max(
               heightOf(card.title, titleWidth(), type, true),
               heightOf(card.body, cardsArea_.width() - titleWidth() - px(3 * cardMargin), type));
}

void CardsView::paint(Canvas& canvas) {
    for (const Pile pile : bothPiles) {
        if (const QRectF box = field(pile)->geometry(); field(pile)->isVisible()) {
            drawCoin(canvas,
                     {box.left() - box.height() - px(4), box.top(), box.height(), box.height()},
                     {rules(), pile});
        }
    }
    const QList<Card>& cards = moment().cards;
    if (cards.isEmpty()) {
        canvas.text(cardsArea_, "?", {4 * largeType, look().line, true});
        return;
    }
    // The cards shrink together, and share out any room that is left.
    const auto slack = [&](qreal typeSize) {
        qreal left = cardsArea_.height() + px(cardGap);
        for (const Card& card : cards) {
            left -= heightOfCard(card, typeSize) + px(cardGap);
        }
        return left / static_cast<qreal>(cards.size());
    };
    qreal size = cardType;
    while (slack(size) < 0 && look().type(size) > look().smallestType) {
        size -= 1;
    }
    const qreal extra = std::min(slack(size), px(36));
    QRectF area = cardsArea_;
    for (const Card& card : cards) {
        QRectF box = cut(area, Qt::TopEdge, heightOfCard(card, size) + extra, px(cardGap));
        canvas.card(box, look().card);
        box = inset(box, px(cardMargin), 0);
        canvas.text(cut(box, Qt::LeftEdge, titleWidth(), px(cardMargin)), card.title,
                    {size, look().accent.alice, true, flushLeft});
        canvas.text(box, card.body, {size, look().text, false, flushLeft});
    }
}

} // namespace coin
