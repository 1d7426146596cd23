#pragma once

#include "ui/view/controls/view.h"
#include "ui/view/table/bundle_line.h"
#include "ui/view/table/table_style.h"

#include <map>

namespace coin {

/// Draws the row of turns. A click or an arrow key goes to a turn, and a screen reader gets a list.
class TurnRowView : public PaintedView<> {
    Q_OBJECT

public:
    /// Coins by their bundle's turn.
    using Held = std::map<Count, Coins>;

    TurnRowView(Activity& activity, TableStyle style, QWidget* parent);

    [[nodiscard]] Held held() const;
    /// The places of the coins that have come since `before`.
    [[nodiscard]] Spots arrivals(Held before) const;
    /// While coins are in the air, the row shows only the coins of `before`. Call it with nothing
    /// once they have landed.
    void await(std::optional<Held> before);
    /// The places of the coins that it is waiting for.
    [[nodiscard]] Spots awaited() const { return landed_ ? arrivals(*landed_) : Spots(); }

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void listCards();
    [[nodiscard]] qreal labelHeight() const;

    const TableStyle style_;
    BundleLine line_;
    QList<QWidget*> items_;
    std::optional<Held> landed_;
};

} // namespace coin
