#include "ui/view/controls/choices.h"

#include "ui/view/controls/background.h"
#include "ui/view/controls/keys.h"

#include <QKeyEvent>

namespace coin {

Choices::Choices(int most, QWidget* parent, qreal typeSize) : QWidget(parent), box_(sideBySide(0)) {
    setLayout(box_->padded(tinyGap, tinyGap));
    // All at once, so that they keep their place in the order of the Tab key.
    for (int index = 0; index < most; ++index) {
        adopt(new Button(this, typeSize));
    }
}

Choices::Choices(const QList<Button*>& buttons, QWidget* parent)
    : QWidget(parent), box_(sideBySide(usualGap)), onTrack_(false) {
    setLayout(box_);
    for (Button* button : buttons) {
        adopt(button);
    }
}

void Choices::adopt(Button* button) {
    const auto index = static_cast<int>(buttons_.size());
    buttons_ << button;
    button->setCheckable(true);
    button->setAutoDefault(false); // Enter is for the page.
    group_.addButton(button, index);
    box_->addWidget(button, 1);
    connect(button, &Button::clicked, this, [this, button, index] {
        if (takesFocus_ || std::ranges::any_of(buttons_, &QWidget::hasFocus)) {
            button->setFocus();
        }
        emit chosen(index);
    });
}

void Choices::setOptions(const QString& name, const QStringList& labels, int chosen) {
    Q_ASSERT(labels.size() <= buttons_.size());
    setAccessibleName(name);
    buttons_[chosen]->setChecked(true);
    for (int index = 0; index < buttons_.size(); ++index) {
        Button* button = buttons_[index];
        button->setLabel(labels.value(index),
                         index == chosen ? Button::Tone::Strong : Button::Tone::Flat);
        button->setFocusPolicy(index == chosen ? Qt::TabFocus : Qt::NoFocus);
        button->setVisible(index < labels.size());
    }
    setFocusProxy(buttons_[chosen]);
}

/// The options are equally wide, so each needs the room of the widest.
QSize Choices::sizeHint() const {
    QSize size = QWidget::sizeHint();
    QList<int> widths;
    for (const Button* button : buttons_) {
        if (!button->isHidden()) {
            widths << button->sizeHint().width();
        }
    }
    for (const int wide : std::as_const(widths)) {
        size.rwidth() += std::ranges::max(widths) - wide;
    }
    return size;
}

void Choices::paintEvent(QPaintEvent* /*event*/) {
    if (onTrack_) {
        Canvas canvas(this, lookOf(this));
        canvas.card(rect(), canvas.look.card, canvas.stroke(canvas.look.line, fineLine));
    }
}

void Choices::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (!isArrow(key)) {
        event->ignore();
        return;
    }
    const int step = key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
    QAbstractButton* next = group_.button(group_.checkedId() + step);
    if (next != nullptr && next->isVisible()) {
        next->click();
    }
}

} // namespace coin
