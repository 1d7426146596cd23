#include "ui/view/controls/form.h"

#include "ui/view/controls/choices.h"

namespace coin {

Form::Form(QWidget* parent) : QWidget(parent), grid_(new Grid(usualGap, smallGap)) {
    for (int column = 0; const int share : {3, 4, 3, 6}) {
        grid_->setColumnStretch(column++, share);
    }
    setLayout(grid_);
}

void Form::place(QWidget* widget, int line, int column, int span, bool captioned) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setRetainSizeWhenHidden(true);
    widget->setSizePolicy(policy);
    grid_->addWidget(widget, line, column, 1, span);
    // In a form, Tab goes on from the control that was used last.
    if (auto* choices = qobject_cast<Choices*>(widget)) {
        choices->takeFocusOnClick();
    }
    if (captioned) {
        auto* caption = new Label({.ink = Ink::Muted, .bold = true, .align = flushRight}, this);
        caption->setSizePolicy(policy);
        grid_->addWidget(caption, line, column - 1);
        captions_.emplaceBack(caption, widget);
    }
}

void Form::showCaptions() {
    for (const auto& [caption, control] : captions_) {
        caption->display(control->isVisibleTo(this) ? control->accessibleName() : QString());
    }
}

} // namespace coin
