#pragma once

#include "ui/view/pages/lessons/lessons_part.h"

namespace coin {

class LessonList;
class LessonView;

/// The list of lessons, or the one that is open. It reads the clicker's keys.
class LessonsPage : public LessonsPart<> {
    Q_OBJECT

public:
    LessonsPage(ViewContext context, QWidget* parent);

private:
    void readState() override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    LessonList* list_;
    LessonView* lesson_;
};

} // namespace coin
