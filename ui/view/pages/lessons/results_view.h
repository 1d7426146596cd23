#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/view.h"

namespace coin {

/// The class's findings: a column of piles, turns and winner for each game, the open one last.
class ResultsView : public PaintedView<Lessons> {
    Q_OBJECT

public:
    ResultsView(Lessons& lessons, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override;

private:
    struct Column {
        std::array<QString, 4> cells;
        QColor winnerColour;
    };

    void readState() override;
    void paint(Canvas& canvas) override;

    std::vector<Column> columns_; ///< The first holds the headings.
};

} // namespace coin
