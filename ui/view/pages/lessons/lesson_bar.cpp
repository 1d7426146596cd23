#include "ui/view/pages/lessons/lesson_bar.h"

#include "ui/model/text/fill.h"
#include "ui/view/controls/layouts.h"

#include <QButtonGroup>

namespace coin {
namespace {

constexpr Count mostStepButtons = 12;

/// A number in a ring, filled while it is the open step.
class StepButton : public Button {
public:
    using Button::Button;

    [[nodiscard]] QSize sizeHint() const override {
        const int side = Button::sizeHint().height() - lookOf(this).space(smallGap);
        return {std::max(side, minimumSizeHint().width()), side};
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Look& look = lookOf(this);
        Canvas canvas(this, look);
        const QRectF ring = inset(rect(), look.space(plainLine), look.space(plainLine));
        canvas.setPen(hasFocus() ? canvas.stroke(look.accent.alice, boldLine)
                                 : canvas.stroke(look.line, fineLine));
        canvas.setBrush(isChecked() ? look.text : (underMouse() ? look.well : Qt::transparent));
        canvas.drawRoundedRect(ring, ring.height() / 2, ring.height() / 2);
        canvas.text(rect(), text(), {bodyType, isChecked() ? look.ground : look.muted, true});
    }
};

} // namespace

LessonBar::LessonBar(Lessons& lessons, QWidget* parent)
    : View(lessons, parent), next_(new Button(this)), back_(new Button(this)),
      whatIf_(new Button(this)) {
    Box* steps = row(tinyGap);
    auto* group = new QButtonGroup(this);
    for (int index = 0; index < mostStepButtons; ++index) {
        Button* step = steps_.emplaceBack(new StepButton(this));
        step->setCheckable(true);
        group->addButton(step, index);
        steps->addWidget(step);
    }
    out_ = new Button(this);
    setLayout(row(smallGap, {out_, whatIf_, spareRoom, steps, spareRoom, back_, next_}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (Button* button : {next_, back_}) {
        QSizePolicy policy = button->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        button->setSizePolicy(policy);
    }
    connect(group, &QButtonGroup::idClicked, this,
            [this](int index) { activity().send(intent::GoToStep{firstStep_ + index}); });
    connect(next_, &Button::clicked, this, sends(intent::Next{}));
    connect(back_, &Button::clicked, this, sends(intent::Back{}));
    connect(whatIf_, &Button::clicked, this, sends(intent::OpenSetUp{}));
    connect(out_, &Button::clicked, &lessons, [&lessons] {
        lessons.send(lessons.inWhatIf() ? Intent(intent::WhatIf{}) : intent::GoHome{});
    });
}

void LessonBar::readState() {
    next_->setLabel(tr("Next"), Button::Tone::Strong);
    back_->setLabel(tr("Back"));
    whatIf_->setLabel(tr("What if…"));
    out_->setLabel(activity().inWhatIf() ? tr("Back to the lesson") : activity().identity().title);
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
            button->setLabel(asText(step));
            button->setAccessibleName(fill(tr("Step %1: %2"), step, steps[step - 1].title));
            button->setToolTip(steps[step - 1].title);
            button->setChecked(step == activity().step());
        }
        button->setVisible(index < shown && steps.size() > 1);
    }
}

} // namespace coin
