#include "ui/view/controls/form.h"

#include "ui/view/controls/choices.h"

namespace coin {

FormLine::FormLine(const QString& caption, QWidget* parent) : QWidget(parent) {
    auto* label = new Label({.size = strongType, .ink = Ink::Muted, .bold = true}, this, caption);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(sideBySide(usualGap, {{label, 100}, {controls_, 309}}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void FormLine::place(QWidget* control, const QString& caption) {
    if (!caption.isEmpty()) {
        controls_->addWidget(
            new Label({.ink = Ink::Muted, .bold = true, .align = flushRight}, this, caption));
    }
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    controls_->addWidget(control, 1);
    // In a form, Tab goes on from the control that was used last.
    if (auto* choices = qobject_cast<Choices*>(control)) {
        choices->takeFocusOnClick();
    }
}

} // namespace coin
