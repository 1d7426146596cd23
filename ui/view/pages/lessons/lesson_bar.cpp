#include "ui/view/pages/lessons/lesson_bar.h"

#include "ui/model/text/fill.h"
#include "ui/view/controls/button.h"

#include <QtMath>

namespace coin {
namespace {

constexpr Count mostStepButtons = 12;

/// A number in a ring, filled while it is the open step.
class StepButton : public Button {
public:
    StepButton(const Look& look, QWidget* parent) : Button(look, parent), style_(look) {
        setCheckable(true);
    }

private:
    void nextCheckState() override {}
    void paintEvent(QPaintEvent* /*event*/) override {
        Canvas canvas(this, style_);
        const QRectF ring = inset(rect(), style_.px(1.5), style_.px(1.5));
        canvas.setPen(hasFocus() ? canvas.stroke(style_.accent.alice, 3)
                                 : canvas.stroke(style_.line, 0.8));
        canvas.setBrush(isChecked() ? style_.text : (underMouse() ? style_.well : Qt::transparent));
        canvas.drawRoundedRect(ring, ring.height() / 2, ring.height() / 2);
        canvas.text(rect(), text(), {bodyType, isChecked() ? style_.ground : style_.muted, true});
    }

    const Look& style_;
};

} // namespace

LessonBar::LessonBar(ViewContext context, QWidget* parent)
    : LessonsPart(context, parent), next_(new Button(look(), this)),
      back_(new Button(look(), this)) {
    for (Count index = 0; index < mostStepButtons; ++index) {
        connect(steps_.emplaceBack(new StepButton(look(), this)), &Button::clicked, this,
                [this, index] { lessons().jumpTo(firstStep_ + index); });
    }
    list_ = new Button(look(), this);
    exit_ = new FullScreenExit(context.background, this);
    for (Button* button : {next_, back_, list_}) {
        button->setTypeSize(bodyType);
    }
    connect(next_, &Button::clicked, &lessons(), &Lessons::next);
    connect(back_, &Button::clicked, &lessons(), &Lessons::previous);
    connect(list_, &Button::clicked, &lessons(), &Lessons::goHome);
}

void LessonBar::readState() {
    next_->setLabel(tr("Next"), Button::Tone::Strong);
    back_->setLabel(tr("Back"));
    list_->setLabel(activity().label().title);
    list_->setAccessibleName(tr("All lessons"));

    QRectF area = bounds();
    place(list_, cut(area, Qt::LeftEdge, list_->fittingWidth(), px(6)));
    place(exit_, look().presenting ? cut(area, Qt::LeftEdge, exit_->fittingWidth(), px(6)) : area,
          look().presenting);
    const qreal wide = std::max({next_->fittingWidth(), back_->fittingWidth(), px(80)});
    place(next_, cut(area, Qt::RightEdge, wide, px(6)), lessons().hasNext());
    place(back_, cut(area, Qt::RightEdge, wide, px(6)), lessons().hasPrevious());
    placeSteps(area);
}

void LessonBar::placeSteps(QRectF area) {
    const QList<Lesson::Step>& steps = lessons().lesson().steps;
    const int type = look().type(bodyType);
    const qreal narrowest = widthOf(asText(steps.size()), type, true) + 0.75 * type;
    const auto shown =
        std::min<Count>({steps.size(), steps_.size(), qFloor(area.width() / narrowest)});
    firstStep_ = std::clamp<Count>(lessons().step() - shown / 2, 1, steps.size() - shown + 1);

    const qreal pitch = std::min(area.width() / static_cast<qreal>(std::max<Count>(shown, 1)),
                                 std::max(area.height(), narrowest) + px(6));
    const qreal wide = std::floor(std::max(pitch - px(6), narrowest));
    area = inset(area, (area.width() - pitch * static_cast<qreal>(shown)) / 2,
                 std::max(area.height() - wide, 0.0) / 2);
    for (Count index = 0; index < steps_.size(); ++index) {
        Button* button = steps_[index];
        const Count step = firstStep_ + index;
        if (index < shown) {
            button->setLabel(asText(step));
            button->setAccessibleName(fill(tr("Step %1: %2"), step, steps[step - 1].title));
            button->setToolTip(steps[step - 1].title);
            button->setChecked(step == lessons().step());
        }
        place(button, inset(cut(area, Qt::LeftEdge, pitch), (pitch - wide) / 2, 0), index < shown);
    }
}

} // namespace coin
