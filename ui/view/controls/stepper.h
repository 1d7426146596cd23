#pragma once

#include "engine/coins.h"

#include <QWidget>

namespace coin {

class Button;
class Field;

/// A number between a minus and a plus, which can also be typed, or stepped with Up and Down. It
/// reports each value as it is typed; bad text, or Esc, brings back the value from before the
/// typing.
class Stepper : public QWidget {
    Q_OBJECT

public:
    Stepper(Count least, Count most, QWidget* parent);

    [[nodiscard]] Count count() const { return count_; }
    /// Leaves alone what is being typed.
    void display(Count count);
    /// For a screen reader. The buttons' names follow from `name` unless they are given.
    void setNames(const QString& name, const QString& less = {}, const QString& more = {});

signals:
    /// `amends` says that the value replaces one typed, or held down for, a moment ago.
    void counted(coin::Count count, bool amends);
    void refusalChanged(const QString& refusal);
    /// The typing has ended, by Enter or else by Esc.
    void done(bool entered);

private:
    bool eventFilter(QObject* field, QEvent* event) override;
    bool press(const QKeyEvent& event);
    void step(Count by, bool held);
    void read();
    void propose(Count count, bool amends);
    void settle();
    void enableButtons();

    Count least_;
    Count most_;
    Count count_;
    Count beforeTyping_;
    bool held_ = false; ///< A button has stayed down since its last step.
    QString refusal_;
    Button* less_;
    Field* field_;
    Button* more_;
};

} // namespace coin
