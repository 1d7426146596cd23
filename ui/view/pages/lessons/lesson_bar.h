#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/view.h"

namespace coin {

/// The buttons under a lesson: the way out, What if, its numbered steps, Back and Next.
class LessonBar : public View<Lessons> {
    Q_OBJECT

public:
    LessonBar(Lessons& lessons, QWidget* parent);

private:
    void readState() override;

    // In the order of the Tab key.
    Button* next_ = addButton(tr("Next"), intent::Next{}, Button::Tone::Strong);
    Button* back_ = addButton(tr("Back"), intent::Back{});
    Button* whatIf_ = addButton(tr("What if…"), [this] { activity().openSetUp(); });
    QList<Button*> steps_;
    Button* out_ = nullptr;
    Count firstStep_ = 1; ///< A long set shows only the steps around the open one.
};

} // namespace coin
