#include "ui/view/controls/stepper.h"

#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/view/controls/button.h"
#include "ui/view/controls/field.h"
#include "ui/view/controls/keys.h"
#include "ui/view/controls/layouts.h"

#include <QKeyEvent>
#include <QTimer>

namespace coin {

Stepper::Stepper(Count least, Count most, QWidget* parent)
    : QWidget(parent), least_(least), most_(most), count_(least), beforeTyping_(least),
      less_(new Button(this)), field_(new Field(this, true)), more_(new Button(this)) {
    setLayout(sideBySide(tinyGap, {less_, {field_, 1}, more_}));
    setFocusProxy(field_);
    less_->setLabel("–"); // A dash: fonts that lack the minus sign would start a slow search.
    more_->setLabel("+");
    for (Button* button : {less_, more_}) {
        button->setFocusPolicy(Qt::NoFocus); // Up and Down in the field do the same.
        button->setAutoRepeat(true);
        GestureGuard::countEachClick(button);
        connect(button, &Button::clicked, this, [this, button] {
            const bool repeats = held_;
            held_ = button->isDown();
            step(button == more_ ? 1 : -1, repeats);
        });
        // A button that is let go elsewhere gives no last click. One that repeats stays down.
        connect(button, &Button::released, this, [this, button] {
            QTimer::singleShot(0, this, [this, button] {
                if (!button->isDown()) {
                    held_ = false;
                }
            });
        });
    }
    field_->installEventFilter(this);
    connect(field_, &Field::textEdited, this, &Stepper::read);
    settle();
}

void Stepper::display(Count count) {
    const bool changed = count != count_;
    const bool beingTyped = field_->hasFocus() && field_->isModified();
    count_ = count;
    if (changed && !beingTyped) {
        settle();
    }
}

void Stepper::setNames(const QString& name, const QString& less, const QString& more) {
    if (name != field_->accessibleName()) {
        setAccessibleName(name);
        field_->setAccessibleName(name);
        less_->setAccessibleName(less.isEmpty() ? fill(tr("%1: less"), name) : less);
        more_->setAccessibleName(more.isEmpty() ? fill(tr("%1: more"), name) : more);
    }
}

void Stepper::step(Count by, bool held) {
    propose(std::clamp(count_ + by, least_, most_), held);
    settle();
}

void Stepper::read() {
    const QString typed = field_->text();
    Count count = beforeTyping_;
    refusal_.clear();
    try {
        if (!typed.trimmed().isEmpty()) {
            count = Input::count(typed, least_, most_);
        }
    } catch (const BadInput& error) {
        refusal_ = error.message();
    }
    propose(count, count_ != beforeTyping_);
    emit refusalChanged(refusal_);
}

void Stepper::propose(Count count, bool amends) {
    if (count != count_) {
        count_ = count;
        enableButtons();
        emit counted(count, amends);
    }
}

/// Ends the typing, and shows the value that stands.
void Stepper::settle() {
    beforeTyping_ = count_;
    field_->setText(asText(count_));
    enableButtons();
    if (!refusal_.isEmpty()) {
        refusal_.clear();
        emit refusalChanged({});
    }
}

void Stepper::enableButtons() {
    less_->setEnabled(count_ > least_);
    more_->setEnabled(count_ < most_);
}

bool Stepper::press(const QKeyEvent& event) {
    const int key = event.key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        step(key == Qt::Key_Up ? 1 : -1, event.isAutoRepeat());
    } else if (key == Qt::Key_Escape) {
        propose(beforeTyping_, true);
        settle();
        emit done(false);
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        return !refusal_.isEmpty(); // Going on would use another number than the one typed.
    } else if (!isEnter(key)) {
        return false;
    } else if (refusal_.isEmpty() && !event.isAutoRepeat()) {
        emit done(true);
    }
    return true;
}

bool Stepper::eventFilter(QObject* /*field*/, QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // Undo and redo mean the game's own, so their shortcuts go through to the window.
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
            key->keyCombination() == (Qt::CTRL | Qt::Key_Y)) {
            settle();
            return true;
        }
        break;
    case QEvent::KeyPress: return press(*key);
    case QEvent::FocusIn:
        // After the click that brought the focus, so that typing replaces the number.
        QTimer::singleShot(0, this, [this] {
            if (field_->hasFocus() && !field_->isModified()) {
                field_->selectAll();
            }
        });
        break;
    case QEvent::FocusOut: settle(); break;
    default: break;
    }
    return false;
}

} // namespace coin
