#include "ui/view/window/toolbar.h"

#include "ui/model/text/fill.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/controls/background.h"
#include "ui/view/controls/keys.h"

#include <QAction>
#include <QPaintEvent>

namespace coin {

Toolbar::Toolbar(QWidget* parent) : QWidget(parent) {
    whole_ = sideBySide(0, {tabs_, spareRoom, tools_});
    setLayout(whole_->padded(largeGap, smallGap));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Toolbar::clear() {
    for (const Item& item : std::exchange(items_, {})) {
        delete item.button;
    }
}

void Toolbar::addTab(QAction* action, const QString& tip) {
    const Test wanted = [this] { return !lookOf(this).presenting; };
    add(action, tip, wanted, *tabs_);
    items_.back().button->setObjectName(tabName);
}

void Toolbar::addTool(QAction* action, const QString& label, const QString& tip, Test wanted) {
    action->setIconText(label);
    add(action, tip, std::move(wanted), *tools_);
}

void Toolbar::add(QAction* action, const QString& tip, Test wanted, Box& side) {
    auto* button = new Button(this);
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    //: What a button does, then its key.
    button->setToolTip(key.isEmpty() ? tip : fill(tr("%1 (%2)"), tip, key));
    button->setFocusPolicy(Qt::NoFocus);
    button->setCheckable(action->isCheckable());
    // Only what a held key may repeat, such as Undo, counts a double click as two.
    GestureGuard::countEachClick(button, action->autoRepeat());
    connect(button, &Button::clicked, action, &QAction::trigger);
    side.addWidget(button);
    items_.push_back({button, action, std::move(wanted)});
}

void Toolbar::refresh() {
    const Look& look = lookOf(this);
    // Presented, the tools stand on the left, clear of the button that leaves the full screen.
    whole_->setDirection(look.presenting ? QBoxLayout::RightToLeft : QBoxLayout::LeftToRight);
    int room = width() - (look.presenting ? height() : look.space(largeGap)) - look.space(largeGap);
    for (const auto& [button, action, wanted] : items_) {
        const Button::Tone unchecked = look.presenting ? Button::Tone::Quiet : Button::Tone::Bare;
        const Button::Tone checked = button->objectName() == tabName || look.presenting
                                         ? Button::Tone::Strong
                                         : Button::Tone::Quiet;
        button->setLabel(action->iconText(), action->isChecked() ? checked : unchecked);
        button->setChecked(action->isChecked());
        button->setEnabled(action->isEnabled());
        // In a very narrow window the last tools are left to the menus.
        if (wanted()) {
            room -= button->minimumSizeHint().width() + look.space(tinyGap);
        }
        button->setVisible(wanted() && room >= 0);
    }
}

void Toolbar::paintEvent(QPaintEvent* event) {
    QPainter(this).fillRect(event->rect(), lookOf(this).strip);
}

} // namespace coin
