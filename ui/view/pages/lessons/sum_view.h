#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/view.h"

namespace coin {

/// A moment's sum: its lines and, after a brace, what they come to.
class SumView : public PaintedView<Lessons> {
    Q_OBJECT

public:
    using PaintedView::PaintedView;

private:
    void readState() override;
    void paint(Canvas& canvas) override;
};

} // namespace coin
