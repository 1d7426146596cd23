#pragma once

#include "ui/model/game.h"
#include "ui/view/table/card_coins.h"

namespace coin {

/// Cards of one size in a line, with a labelled bracket under each group of them.
class BundleLine {
public:
    struct Card {
        Bundle bundle;
        QString label; ///< Of its group.
        QRectF area;
        CardCoins::Heaps heaps{};
    };
    struct Fitting {
        QRectF room;
        qreal widest; ///< Of a card.
        qreal labelHeight;
        bool fromLeft = false; ///< Otherwise the cards are centred.
    };

    BundleLine() = default;
    BundleLine(const std::vector<BundleGroup>& groups, const Rules& rules, const Fitting& fitting,
               const Look& look);

    /// The width that suits a card of that height.
    [[nodiscard]] static qreal widthFor(qreal height, const Rules& rules);
    /// Of the whole line, with cards of that width.
    [[nodiscard]] static qreal lengthOf(const std::vector<BundleGroup>& groups, qreal cardWidth,
                                        const Look& look);

    [[nodiscard]] const std::vector<Card>& cards() const { return cards_; }
    /// `present` gives the coins that have arrived on a card.
    void paint(Canvas& canvas, const Game& game,
               const std::function<Coins(const Bundle&)>& present = &Bundle::coins) const;

private:
    struct Bracket {
        QRectF area; ///< Under its cards.
        QString label;
        QColor colour;
        bool bold;
    };

    void addBracket(const BundleGroup& group, const QRectF& area, const Look& look);
    void paintBrackets(Canvas& canvas) const;

    std::vector<Card> cards_;
    std::vector<Bracket> brackets_;
    std::vector<QRectF> pluses_;
    std::optional<CardCoins> coins_;
    qreal right_ = 0;
};

} // namespace coin
