#include "ui/view/why/working_card.h"

#include "ui/model/text/coin_marks.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/controls/background.h"

#include <QPaintEvent>

namespace coin {

WorkingCard::WorkingCard(QWidget* parent) : Panel(parent) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusPolicy(Qt::TabFocus); // So that a screen reader can be made to read it.
}

void WorkingCard::display(const Working& working) {
    working_ = working;
    QStringList spoken;
    for (const auto& [words, coins] : working.steps) {
        spoken << Sentences::join({words, withoutMarks(coins)});
    }
    describeWidget(this, working.title, paragraph(spoken));
    update();
}

qreal WorkingCard::heightOfStep(const Working::Step& step, qreal width, Sizes sizes) const {
    const Look& look = lookOf(this);
    return heightOf(step.words, width, look.type(sizes.words)) +
           heightOf(step.coins, width, look.type(sizes.coins), true);
}

qreal WorkingCard::heightOfSteps(qreal width, Sizes sizes) const {
    qreal total = 0;
    for (const Working::Step& step : working_.steps) {
        total += heightOfStep(step, width, sizes);
    }
    return total;
}

void WorkingCard::paintEvent(QPaintEvent* event) {
    Panel::paintEvent(event);
    Canvas canvas(this, lookOf(this), event->region());
    const Look& look = canvas.look;
    QRectF area = inset(rect(), look.space(usualGap), look.space(smallGap));
    canvas.text(cut(area, Qt::TopEdge, look.lineHeight(strongType)), working_.title,
                {strongType, look.text, true, flushLeft});
    QRectF numbers = cut(area, Qt::LeftEdge, look.lineHeight(bodyType));

    const auto steps = static_cast<qreal>(working_.steps.size());
    Sizes sizes{smallType, smallType};
    for (const Sizes larger : {Sizes{smallType, bodyType}, Sizes{bodyType, strongType},
                               Sizes{bodyType, headingType}, Sizes{strongType, largeType}}) {
        if (heightOfSteps(area.width(), larger) + steps * look.space(smallGap) <= area.height()) {
            sizes = larger;
        }
    }
    const qreal gap = std::clamp<qreal>(
        (area.height() - heightOfSteps(area.width(), sizes)) / steps, 0, look.space(largeGap));
    for (qsizetype index = 0; index < working_.steps.size(); ++index) {
        const Working::Step& step = working_.steps.at(index);
        area.setTop(area.top() + gap);
        numbers.setTop(area.top());
        canvas.text(numbers, asText(index + 1),
                    {sizes.words, look.muted, true, Qt::AlignLeft | Qt::AlignTop});
        QRectF room = cut(area, Qt::TopEdge, heightOfStep(step, area.width(), sizes));
        canvas.text(
            cut(room, Qt::TopEdge, heightOf(step.words, room.width(), look.type(sizes.words))),
            step.words, {sizes.words, look.text, false, flushLeft});
        canvas.text(room, step.coins, {sizes.coins, look.text, true, flushLeft});
    }
}

} // namespace coin
