#pragma once

#include "ui/view/pages/lessons/lessons_part.h"

namespace coin {

/// The class's findings: a column of piles, turns and winner for each game, the open one last.
class ResultsView : public LessonsPart<> {
    Q_OBJECT

public:
    ResultsView(ViewContext context, QWidget* parent);

    [[nodiscard]] qreal fittingHeight() const;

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
