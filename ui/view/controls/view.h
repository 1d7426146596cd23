#pragma once

#include "ui/model/session/activity.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/controls/background.h"
#include "ui/view/controls/button.h"
#include "ui/view/controls/stepper.h"
#include "ui/view/draw/canvas.h"

#include <QPaintEvent>

namespace coin {

/// A widget that follows an activity of that kind, or all `Activities`. Only one that is on show
/// reads the state. Another language makes new views, so words that never change are set once.
template <typename Kind = Activity, typename Widget = QWidget>
class View : public Widget {
public:
    View(Kind& activity, QWidget* parent) : Widget(parent), activity_(activity) {
        QObject::connect(&activity, &Kind::changed, this, [this](Change change) {
            if (this->isVisible()) {
                noteChange(change);
                refresh();
            }
        });
    }

    virtual void refresh() { readState(); }

protected:
    /// Runs before readState(), while the view still shows the state before the change.
    virtual void noteChange(Change /*change*/) {}
    /// Brings children and accessible text up to date. It also follows a change of size or look.
    virtual void readState() {}

    [[nodiscard]] Kind& activity() const { return activity_; }
    /// `action` is an intent to send, or something to call.
    template <typename Action>
    Button* addButton(const QString& label, Action action, Button::Tone tone = Button::Tone::Quiet,
                      qreal typeSize = bodyType) {
        auto* button = new Button(this, typeSize);
        button->setLabel(label, tone);
        if constexpr (std::is_invocable_v<Action>) {
            QObject::connect(button, &Button::clicked, this, action);
        } else {
            QObject::connect(button, &Button::clicked, this,
                             [this, action] { activity_.send(action); });
        }
        return button;
    }
    /// What is wrong with a stepper's text becomes the notice, and Enter or Esc ends the typing.
    void follow(Stepper* stepper) {
        QObject::connect(stepper, &Stepper::done, this, [this] { returnFocus(); });
        QObject::connect(stepper, &Stepper::refusalChanged, this, [this](const QString& reason) {
            if (!reason.isEmpty() || activity_.notice().refusesTyping) {
                activity_.send(Notice::ofTyping(reason));
            }
        });
    }
    [[nodiscard]] const Prompt& prompt() const { return activity_.prompt(); }
    [[nodiscard]] Reveals reveals() const { return activity_.reveals(); }
    [[nodiscard]] const Game& game() const { return activity_.game(); }
    [[nodiscard]] const Match& match() const { return activity_.match(); }
    [[nodiscard]] const Rules& rules() const { return activity_.rules(); }
    [[nodiscard]] Coins hand() const { return activity_.session().hand(); }
    [[nodiscard]] const Look& look() const { return lookOf(this); }

    /// What a screen reader says of this view.
    void describe(const QString& name, const QString& value) { describeWidget(this, name, value); }
    /// To the page in view, or to that page's focus proxy.
    void returnFocus() { this->window()->setFocus(); }

    void showEvent(QShowEvent* /*event*/) override { readState(); }
    void resizeEvent(QResizeEvent* /*event*/) override {
        if (this->isVisible()) {
            readState();
        }
    }
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::StyleChange && this->isVisible()) {
            readState();
        }
        Widget::changeEvent(event);
    }

private:
    Kind& activity_;
};

/// A view that is painted by hand: coins, bundles, the map, the row.
template <typename Kind = Activity, typename Widget = QWidget>
class PaintedView : public View<Kind, Widget> {
public:
    using View<Kind, Widget>::View;

    void refresh() override {
        this->readState();
        this->update();
    }

protected:
    virtual void paint(Canvas& canvas) = 0;

    [[nodiscard]] QRectF bounds() const { return this->rect(); }
    [[nodiscard]] qreal space(qreal size) const { return this->look().space(size); }

    void paintEvent(QPaintEvent* event) override {
        Canvas canvas(this, this->look(), event->region());
        paint(canvas);
    }
};

} // namespace coin
