#pragma once

#include "ui/paint/view.h"

namespace coin {

class Lesson;

/// The class's findings: a column of piles, turns and winner for each game, the open one last.
class ResultsView : public View<> {
    Q_OBJECT

public:
    ResultsView(ViewContext context, const Lesson& lesson, QWidget* parent);

    [[nodiscard]] qreal fittingHeight() const;

private:
    struct Column {
        std::array<QString, 4> cells;
        QColor winnerColour;
    };

    void readState() override;
    void paint(Canvas& canvas) override;

    const Lesson& lesson_;
    std::vector<Column> columns_; ///< The first holds the headings.
};

} // namespace coin
