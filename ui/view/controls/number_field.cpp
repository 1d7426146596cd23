#include "ui/view/controls/number_field.h"

#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/view/controls/button.h"

namespace coin {

NumberField::NumberField(const Look& look, Count least, Count most, QWidget* parent)
    : Field(look, parent), least_(least), most_(most), less_(new Button(look, this)),
      more_(new Button(look, this)) {
    setAlignment(Qt::AlignCenter);
    less_->setLabel("–");
    more_->setLabel("+");
    for (Button* button : {less_, more_}) {
        button->setFocusPolicy(Qt::NoFocus);
        button->setAutoRepeat(true);
        connect(button, &Button::clicked, this, [this, button] { step(button == more_ ? 1 : -1); });
    }
}

Count NumberField::value() const {
    return Input::count(text(), least_, most_);
}

void NumberField::setName(const QString& name) {
    setAccessibleName(name);
    less_->setAccessibleName(fill(tr("%1: less"), name));
    more_->setAccessibleName(fill(tr("%1: more"), name));
}

void NumberField::resizeEvent(QResizeEvent* /*event*/) {
    const int wide = std::min(height(), width() / 4);
    less_->setGeometry(0, 0, wide, height());
    more_->setGeometry(width() - wide, 0, wide, height());
}

void NumberField::step(Count by) {
    try {
        setText(asText(std::clamp(value() + by, least_, most_)));
    } catch (const BadInput&) {
        setText(asText(least_));
    }
    emit textEdited(text());
}

} // namespace coin
