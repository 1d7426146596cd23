#pragma once

#include "ui/model/session/activity.h"
#include "ui/view/controls/background.h"
#include "ui/view/draw/canvas.h"

#include <QPaintEvent>

namespace coin {

/// What a view shows, and what it is shown on.
struct ViewContext {
    Activity& activity;
    Background& background;
};

/// A self-painted widget that follows an activity and a look. Parents read the state before their
/// children.
template <typename Widget = QWidget>
class View : public Widget {
public:
    View(ViewContext context, QWidget* parent) : Widget(parent), context_(context) {
        QObject::connect(&context.activity, &Activity::changed, this, [this](Change change) {
            if (this->isVisible()) {
                noteChange(change);
                refresh();
            }
        });
        QObject::connect(&context.background, &Background::restyled, this, [this] {
            if (this->isVisible()) {
                refresh();
            }
        });
    }

    void refresh() {
        readState();
        this->update();
    }

protected:
    /// Runs before readState(), while the view still shows the state before the change.
    virtual void noteChange(Change /*change*/) {}
    /// Brings children, layout and accessible text up to date.
    virtual void readState() {}
    virtual void paint(Canvas& /*canvas*/) {}

    [[nodiscard]] ViewContext context() const { return context_; }
    [[nodiscard]] Activity& activity() const { return context_.activity; }
    [[nodiscard]] const Prompt& prompt() const { return activity().prompt(); }
    [[nodiscard]] Reveals reveals() const { return activity().reveals(); }
    [[nodiscard]] const Game& game() const { return activity().game(); }
    [[nodiscard]] const Match& match() const { return activity().match(); }
    [[nodiscard]] const Rules& rules() const { return activity().rules(); }
    [[nodiscard]] Coins hand() const { return activity().session().hand(); }
    [[nodiscard]] const Look& look() const { return context_.background.look(); }
    [[nodiscard]] qreal px(qreal units) const { return look().px(units); }
    [[nodiscard]] QRectF bounds() const { return this->rect(); }
    /// Focus is drawn once the keyboard has moved it, as Qt's own styles do.
    [[nodiscard]] bool showsFocus() const {
        return this->hasFocus() && this->window()->testAttribute(Qt::WA_KeyboardFocusChange);
    }

    /// What a screen reader says of this view.
    void describe(const QString& name, const QString& value) {
        if (name != this->accessibleName()) {
            this->setAccessibleName(name);
        }
        if (value != this->accessibleDescription()) {
            this->setAccessibleDescription(value);
        }
    }

    /// Shows `child` in `area`, or hides it and keeps the focus from wandering.
    void place(QWidget* child, const QRectF& area, bool shown = true) {
        if (!shown && child->isAncestorOf(this->window()->focusWidget())) {
            returnFocus();
        }
        if (shown) {
            child->setGeometry(area.toRect());
        }
        child->setVisible(shown);
    }

    /// To the page on the felt, or to that page's focus proxy.
    void returnFocus() {
        Background& background = context_.background;
        (background.focusProxy() != nullptr || background.isWindow() ? &background
                                                                     : background.parentWidget())
            ->setFocus();
    }

    void paintEvent(QPaintEvent* event) override {
        Canvas canvas(this, look(), event->region());
        paint(canvas);
    }
    void resizeEvent(QResizeEvent* /*event*/) override { readState(); }
    void showEvent(QShowEvent* /*event*/) override { readState(); }
    /// Qt would treat it as another press, and so one gesture would make two decisions.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    ViewContext context_;
};

} // namespace coin
