#pragma once

#include "ui/paint/canvas.h"
#include "ui/paint/surface.h"
#include "ui/session/session.h"

namespace coin {

/// What a view shows, and what it is shown on.
struct ViewContext {
    Session& session;
    Surface& surface;
};

/// A self-painted widget that follows a session and a look. Parents follow before their children.
template <typename Widget = QWidget>
class View : public Widget {
public:
    View(ViewContext context, QWidget* parent) : Widget(parent), context_(context) {
        QObject::connect(&context.session, &Session::changed, this, [this](Change change) {
            if (this->isVisible()) {
                noteChange(change);
                refresh();
            }
        });
        QObject::connect(&context.surface, &Surface::restyled, this, [this] {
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
    [[nodiscard]] Session& session() const { return context_.session; }
    [[nodiscard]] const Game& game() const { return session().game(); }
    [[nodiscard]] const Match& match() const { return session().match(); }
    [[nodiscard]] const Rules& rules() const { return session().rules(); }
    [[nodiscard]] const Look& look() const { return context_.surface.look(); }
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

    void returnFocus() { context_.surface.setFocus(); }

    void paintEvent(QPaintEvent* /*event*/) override {
        Canvas canvas(this, look());
        paint(canvas);
    }
    void resizeEvent(QResizeEvent* /*event*/) override { readState(); }
    void showEvent(QShowEvent* /*event*/) override { readState(); }

private:
    ViewContext context_;
};

} // namespace coin
