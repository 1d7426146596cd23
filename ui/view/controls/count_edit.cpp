#include "ui/view/controls/count_edit.h"

#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"

#include <QKeyEvent>
#include <QTimer>

namespace coin {

CountEdit::CountEdit(const Look& look, Count most, QWidget* parent)
    : Field(look, parent), most_(most) {
    setAlignment(Qt::AlignCenter);
    connect(this, &QLineEdit::textEdited, this, &CountEdit::read);
}

void CountEdit::display(Count count, qreal typeSize) {
    if (count != count_ || !hasFocus()) {
        count_ = beforeTyping_ = count;
        if (text() != asText(count)) {
            setText(asText(count));
        }
    }
    restyle(typeSize, true);
}

void CountEdit::step(Count by, bool held) {
    propose(std::clamp<Count>(count_ + by, 0, most_), held);
    beforeTyping_ = count_;
    setText(asText(count_));
}

void CountEdit::read() {
    try {
        propose(text().trimmed().isEmpty() ? beforeTyping_ : Input::count(text(), 0, most_));
        emit refused({});
    } catch (const BadInput& error) {
        propose(beforeTyping_);
        emit refused(error.message());
    }
}

void CountEdit::propose(Count count, bool amends) {
    if (std::exchange(count_, count) != count) {
        emit counted(count, amends);
    }
}

bool CountEdit::event(QEvent* event) {
    // Undo and redo mean the game's own, so their shortcuts go through to the window.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
            key->keyCombination() == (Qt::CTRL | Qt::Key_Y)) {
            return false;
        }
    }
    return QLineEdit::event(event);
}

void CountEdit::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Up: step(1, event->isAutoRepeat()); break;
    case Qt::Key_Down: step(-1, event->isAutoRepeat()); break;
    case Qt::Key_Escape:
        propose(beforeTyping_);
        emit refused({});
        [[fallthrough]];
    case Qt::Key_Return:
    case Qt::Key_Enter: emit done(); break;
    default: QLineEdit::keyPressEvent(event);
    }
}

void CountEdit::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    // After the click that brought the focus, so that typing replaces the number.
    QTimer::singleShot(0, this, [this] {
        if (hasFocus() && !isModified()) {
            selectAll();
        }
    });
}

void CountEdit::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    beforeTyping_ = count_;
    setText(asText(count_));
}

} // namespace coin
