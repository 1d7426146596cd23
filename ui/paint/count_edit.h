#pragma once

#include "ui/paint/look.h"

#include <QLineEdit>

namespace coin {

/// A pile size that can be typed, or stepped with Up and Down. It reports each value as it is
/// typed; bad text, or Esc, brings back the value from before the typing.
class CountEdit : public QLineEdit {
    Q_OBJECT

public:
    CountEdit(const Look& look, Count most, QWidget* parent);

    [[nodiscard]] Count count() const { return count_; }
    /// Also takes on the look's current colours, and type of this size.
    void display(Count count, qreal typeSize);
    void step(Count by);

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
    void paintEvent(QPaintEvent* event) override;

private:
    void read();
    void propose(Count count);

    const Look& look_;
    Count most_;
    Count count_ = 0;
    Count beforeTyping_ = 0;
};

} // namespace coin
