#pragma once

#include "ui/view/controls/view.h"

namespace coin {

/// A pip for each stage of a climb, each game of a duel, or each step to a star.
class ProgressView : public PaintedView<> {
    Q_OBJECT

public:
    using PaintedView::PaintedView;

private:
    void readState() override;
    void paint(Canvas& canvas) override;
};

} // namespace coin
