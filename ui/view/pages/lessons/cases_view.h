#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/view.h"
#include "ui/view/table/bundle_line.h"

namespace coin {

/// Finished games, one above the other, each under its verdict. Their turns line up.
class CasesView : public PaintedView<Lessons> {
    Q_OBJECT

public:
    using PaintedView::PaintedView;

private:
    struct Case {
        Game game;
        QRectF area;
        QRectF verdictArea;
        BundleLine line;
    };

    void readState() override;
    void paint(Canvas& canvas) override;

    std::vector<Case> cases_;
};

} // namespace coin
