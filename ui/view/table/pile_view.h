#pragma once

#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/controls/view.h"
#include "ui/view/draw/coin_layout.h"
#include "ui/view/table/pile_places.h"

namespace coin {

/// One pile: its size, with the controls that change it, above its coins or stacks. Once the row
/// has the coins, only a size that can be changed is shown.
class PileView : public PaintedView<> {
    Q_OBJECT

public:
    static constexpr Count mostDrawn = 100;

    PileView(Activity& activity, Pile pile, QWidget* parent);

    /// The pile looks at the other one, to keep silver coins smaller than golden ones, and the two
    /// notes level.
    void standBeside(const PileView* other) { other_ = other; }
    /// Lifts the coins that this way would take, and says what it would leave.
    void preview(std::optional<Coins> way);
    /// Where the coin with this index lies, or lay before it was taken.
    [[nodiscard]] QRectF spot(Count index) const;
    /// Where the coins lie. A pile in stacks gives one place for all of them.
    [[nodiscard]] std::vector<QRectF> coins() const;
    /// The same, as they were last painted.
    [[nodiscard]] const std::vector<QRectF>& coinsSeen() const { return seen_; }

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

    [[nodiscard]] std::optional<Count> coinAt(QPointF point) const;
    void paintCoins(Canvas& canvas) const;
    void paintPreviewNote(Canvas& canvas) const;
    void paintStacks(Canvas& canvas) const;
    [[nodiscard]] Block block() const;
    [[nodiscard]] PilePlaces::Counts counts() const;
    [[nodiscard]] bool isStacked() const { return count() > counts().places; }
    [[nodiscard]] bool isLifted(std::optional<Count> place) const;
    [[nodiscard]] bool hasField() const;
    [[nodiscard]] Count whole() const { return match().piles()[pile_]; }
    /// Of the coins in view, without the rounds that are set aside.
    [[nodiscard]] Count count() const { return activity().pilesInView()[pile_]; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool noteIsBelow() const {
        return !note_.isEmpty() && !(noteFitsHeader_ && other_->noteFitsHeader_);
    }
    [[nodiscard]] QRectF coinArea() const;
    [[nodiscard]] qreal largest() const;
    [[nodiscard]] CoinGrid gridOf(qreal largestDiameter) const;
    [[nodiscard]] CoinGrid grid() const { return gridOf(largest()); }

    Pile pile_;
    const PileView* other_ = this;
    Stepper* size_ = new Stepper(0, maxTablePile, this);
    Label* title_ = new Label({.size = strongType, .bold = true}, this);
    QLayout* header_ = sideBySide(smallGap, {size_, title_, spareRoom});
    QString note_;
    bool noteFitsHeader_ = true;
    PilePlaces places_;
    std::vector<QRectF> seen_;
    std::optional<Count> clicked_;
    std::optional<Coins> previewed_;
};

} // namespace coin
