#pragma once

#include "ui/model/session/turn_row.h"
#include "ui/view/controls/view.h"
#include "ui/view/draw/coin_layout.h"

#include <map>

namespace coin {

/// Draws the row of turns. A click or an arrow key goes to a turn, and a screen reader gets a list.
class TurnRowView : public PaintedView<> {
    Q_OBJECT

public:
    /// Coins by their bundle's turn.
    using Held = std::map<Count, Coins>;

    TurnRowView(Activity& activity, QWidget* parent);

    [[nodiscard]] Held held() const;
    /// The places of the coins that have come since `before`.
    [[nodiscard]] Spots arrivals(Held before) const;
    /// Until it is called without them, shows no more than the coins of `before`.
    void await(std::optional<Held> before);

private:
    struct Placed {
        Bundle bundle;
        QRectF area;
    };
    struct Bracket {
        QRectF area; ///< Under its bundles.
        QString label;
        QColor colour;
        bool bold;
    };

    void readState() override;
    void paint(Canvas& canvas) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void arrange(const TurnRow& row, qreal widest);
    void listItem(const Placed& placed, const QString& label);
    void paintBundle(Canvas& canvas, const Bundle& bundle, const QRectF& area) const;
    void paintMark(Canvas& canvas, const Bundle& bundle, const QRectF& area) const;
    [[nodiscard]] Handful handful(const Bundle& bundle, const QRectF& area, Pile pile) const;
    [[nodiscard]] qreal markHeight() const { return look().lineHeight(bodyType) + space(smallGap); }
    [[nodiscard]] qreal labelHeight() const;

    std::vector<Placed> placed_;
    std::vector<Bracket> brackets_;
    QString ending_;
    QRectF endingArea_;
    QList<QWidget*> items_;
    std::optional<Held> landed_;
};

} // namespace coin
