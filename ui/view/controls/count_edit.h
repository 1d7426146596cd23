#pragma once

#include "ui/view/controls/field.h"

namespace coin {

/// A pile size that can be typed, or stepped with Up and Down. It reports each value as it is
/// typed; bad text, or Esc, brings back the value from before the typing.
class CountEdit : public Field {
    Q_OBJECT

public:
    CountEdit(const Look& look, Count most, QWidget* parent);

    [[nodiscard]] Count count() const { return count_; }
    /// Also takes on the look's current colours, and type of this size.
    void display(Count count, qreal typeSize);
    /// `held` says that the key or button has stayed down since the step before.
    void step(Count by, bool held = false);

signals:
    /// `amends` says that the value replaces one typed a moment ago.
    void counted(coin::Count count, bool amends);
    void refused(const QString& reason);
    void done();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void read();
    void propose(Count count, bool amends);
    void propose(Count count) { propose(count, count_ != beforeTyping_); }

    Count most_;
    Count count_ = 0;
    Count beforeTyping_ = 0;
};

} // namespace coin
