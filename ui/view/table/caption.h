#pragma once

#include "ui/view/controls/view.h"

namespace coin {

/// The lines under the piles: the last move, and a notice or else the prompt's caption.
class Caption : public View<> {
    Q_OBJECT

public:
    using View::View;

    [[nodiscard]] qreal fittingHeight() const;

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    [[nodiscard]] QString text() const;
    [[nodiscard]] bool showsMoves() const { return !rules().forced(); }
    void paintLastMove(Canvas& canvas, QRectF area) const;
};

} // namespace coin
