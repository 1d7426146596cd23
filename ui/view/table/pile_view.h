#pragma once

#include "ui/view/controls/view.h"
#include "ui/view/draw/coin_layout.h"

namespace coin {

class PileHeader;

/// One pile: its header, and its coins or stacks. With room for the header only, it shows that.
class PileView : public View<> {
    Q_OBJECT

public:
    static constexpr Count mostDrawn = 100;

    PileView(ViewContext context, Pile pile, QWidget* parent);

    /// Keeps these coins visibly smaller than the other pile's.
    void setLargest(qreal diameter) { largest_ = diameter; }
    void setNoteBelow(bool below) { noteBelow_ = below; }
    [[nodiscard]] bool noteFitsHeader() const;
    [[nodiscard]] qreal diameter() const { return grid().diameter(); }
    [[nodiscard]] qreal headerHeight() const;
    [[nodiscard]] qreal headerWidth() const;
    /// Where the coin with this index lies, or lay before it was taken.
    [[nodiscard]] QRectF spot(Count index) const;
    /// Of every coin on the table, up to `mostDrawn`.
    [[nodiscard]] std::vector<QRectF> spots() const;

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    [[nodiscard]] std::optional<Count> coinAt(QPointF point) const;
    void paintStacks(Canvas& canvas) const;
    void liftHand();

    [[nodiscard]] Count count() const { return match().piles()[pile_]; }
    [[nodiscard]] QString note() const;
    [[nodiscard]] QRectF headerArea() const;
    [[nodiscard]] QRectF coinArea() const;
    [[nodiscard]] CoinGrid grid() const;

    Pile pile_;
    PileHeader* header_;
    bool noteBelow_ = false;
    qreal largest_ = 1;
    /// The session counts the hand; only the view knows which coins were clicked into it.
    std::vector<Count> lifted_;
    std::optional<Count> clicked_;
};

} // namespace coin
