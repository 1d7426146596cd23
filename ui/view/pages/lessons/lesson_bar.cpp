#include "ui/view/pages/lessons/lesson_bar.h"

#include "ui/model/text/fill.h"
#include "ui/view/controls/layouts.h"

#include <QButtonGroup>

namespace coin {

LessonBar::LessonBar(Lessons& lessons, QWidget* parent) : View(lessons, parent) {
    constexpr int mostSteps = 12;
    Box* steps = sideBySide(tinyGap);
    auto* group = new QButtonGroup(this);
    for (int index = 0; index < mostSteps; ++index) {
        steps_ << addButton({}, [this, index] { activity().goToStep(firstStep_ + index); });
        steps_.last()->setCheckable(true);
        group->addButton(steps_.last());
        steps->addWidget(steps_.last());
    }
    out_ = addButton({}, [&lessons] {
        if (lessons.mode() == Lessons::Mode::WhatIf) {
            lessons.backToLesson();
        } else {
            lessons.send(intent::GoHome{});
        }
    });
    setLayout(sideBySide(smallGap, {out_, whatIf_, spareRoom, steps, spareRoom, back_, next_}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (Button* button : {next_, back_}) {
        keepRoomWhenHidden(button);
    }
}

void LessonBar::readState() {
    out_->setLabel(activity().mode() == Lessons::Mode::WhatIf ? tr("Back to the lesson")
                                                              : activity().title());
    const QString& onward = activity().moment().onward;
    next_->setLabel(onward.isEmpty() ? tr("Next") : onward, Button::Tone::Strong);
    next_->setVisible(activity().allows(intent::Next{}));
    back_->setVisible(activity().allows(intent::Back{}));

    const QList<Lesson::Step>& steps = activity().lesson().steps;
    int room = width();
    for (const Button* button : {next_, back_, out_, whatIf_}) {
        room -= button->sizeHint().width() + look().space(usualGap);
    }
    const qreal pitch =
        widthOf(asText(steps.size()), look().type(bodyType), true) + 1.2 * look().type(bodyType);
    const Count shown =
        std::clamp<Count>(qFloor(room / pitch), 1, std::min(steps.size(), steps_.size()));
    firstStep_ = std::clamp<Count>(activity().step() - shown / 2, 1, steps.size() - shown + 1);
    for (Count index = 0; index < steps_.size(); ++index) {
        Button* button = steps_[index];
        const Count step = firstStep_ + index;
        if (index < shown) {
            button->setLabel(asText(step),
                             step == activity().step() ? Button::Tone::Strong : Button::Tone::Flat);
            button->setAccessibleName(fill(tr("Step %1: %2"), step, steps[step - 1].title));
            button->setToolTip(steps[step - 1].title);
            button->setChecked(step == activity().step());
        }
        button->setVisible(index < shown && steps.size() > 1);
    }
}

} // namespace coin
