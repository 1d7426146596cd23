#pragma once

#include "ui/view/pages/lessons/lessons_part.h"

namespace coin {

class Button;

/// The buttons under a lesson: the way out, its numbered steps, Back and Next.
class LessonBar : public LessonsPart<> {
    Q_OBJECT

public:
    LessonBar(ViewContext context, QWidget* parent);

    [[nodiscard]] qreal fittingHeight() const { return look().row(bodyType) + px(14); }

private:
    void readState() override;
    void placeSteps(QRectF area);

    // In the order of the Tab key.
    Button* next_;
    Button* back_;
    QList<Button*> steps_;
    Button* list_ = nullptr;
    Button* exit_ = nullptr;
    Count firstStep_ = 1; ///< A long set shows only the steps around the open one.
};

} // namespace coin
