#pragma once

#include "ui/model/session/bundle.h"
#include "ui/view/draw/coin_layout.h"

namespace coin {

/// Where coins lie on the cards of one row. A kind of coin has one size on all of them, which
/// depends on the rules and the cards' size, and never on the game.
class CardCoins {
public:
    /// The coins of one kind on a card: each of them or, with a `count` beside it, just one.
    struct Heap {
        std::vector<QRectF> spots;
        QRectF count;
    };
    using Heaps = std::array<Heap, 2>;

    /// `room` is what a card has for coins.
    CardCoins(const Rules& rules, QSizeF room, const Look& look);

    [[nodiscard]] Heaps layOut(Coins places, const QRectF& room) const;
    /// Places beyond `present` coins are drawn as outlines in `lack`.
    void draw(Canvas& canvas, const Bundle& bundle, const Heaps& heaps, Coins present,
              const QColor& lack) const;

private:
    /// For each pile, whether its coins are one coin and a count.
    using Counted = std::array<bool, 2>;

    [[nodiscard]] qreal diameterOf(Pile pile) const;
    [[nodiscard]] qreal widthOfCount(Count count) const;
    [[nodiscard]] qreal heightOfHeap(Pile pile, Count count, bool counted, qreal width) const;
    [[nodiscard]] qreal heightOfBoth(Coins places, Counted counted, qreal width) const;
    /// Which piles must be shown as a count for the coins to fit. Empty if they do not fit even
    /// then.
    [[nodiscard]] std::optional<Counted> fit(Coins places, QSizeF room) const;
    [[nodiscard]] Heap heap(Pile pile, Count count, bool counted, const QRectF& area) const;

    Rules rules_;
    qreal legible_; ///< The smallest coin whose numeral can be read.
    int type_;
    qreal line_;
    qreal gold_ = 0;
};

} // namespace coin
