#include "ui/view/window/toolbar.h"

#include "ui/model/text/fill.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/draw/canvas.h"
#include "ui/view/draw/icons.h"

#include <QToolButton>

namespace coin {
namespace {

class ToolButton : public QToolButton {
    /// Only what a held key may repeat, such as Undo, counts a double click as two.
    void mouseDoubleClickEvent(QMouseEvent* event) override {
        if (defaultAction()->autoRepeat()) {
            mousePressEvent(event);
        }
    }
};

/// The chosen one is a piece of the felt below it.
class TabButton : public ToolButton {
public:
    explicit TabButton(const char* icon) : icon_(icon) { setObjectName(tabName); }

    [[nodiscard]] QSize sizeHint() const override {
        const int line = fontMetrics().height();
        const int words = toolButtonStyle() == Qt::ToolButtonIconOnly
                              ? 0
                              : QFontMetrics(bold()).horizontalAdvance(text()) + line / 2;
        return {words + 2 * line + line / 2, 2 * line};
    }

private:
    [[nodiscard]] QFont bold() const {
        QFont heavy = font();
        heavy.setBold(true);
        return heavy;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const Look look = Look::felt();
        const QColor ink = isChecked() ? look.text : palette().color(QPalette::ButtonText);
        const qreal line = fontMetrics().height();
        Canvas canvas(this, look);
        if (isChecked() || underMouse()) {
            canvas.card(rect(), isChecked() ? look.glow : QColor(128, 128, 128, 50));
        }
        QRectF area = inset(rect(), 0.7 * line, 0);
        drawIcon(canvas, icon_,
                 squareAt(cut(area, Qt::LeftEdge, 1.1 * line, line / 2).center(), 1.15 * line),
                 ink);
        if (toolButtonStyle() != Qt::ToolButtonIconOnly) {
            canvas.setFont(bold());
            canvas.setPen(ink);
            canvas.drawText(area, Qt::AlignVCenter | Qt::TextDontClip, text());
        }
    }

    const char* icon_;
};

} // namespace

Toolbar::Toolbar(QWidget* parent) : QToolBar(tr("Toolbar"), parent) {
    setMovable(false);
    setIconSize(QSize(1, 1) * (1.5 * fontMetrics().height()));
}

void Toolbar::addTab(QAction* action, const char* icon, const QString& tip) {
    add(new TabButton(icon), action, tip, true, false);
}

void Toolbar::addTool(QAction* action, const QString& text, const char* icon, const QString& tip,
                      bool forTable) {
    if (items_.back().tab) {
        auto* gap = new QWidget;
        gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        addWidget(gap);
    }
    action->setIconText(text);
    action->setIcon(iconOf(icon));
    action->setIconVisibleInMenu(false);
    add(new ToolButton, action, tip, false, forTable);
}

void Toolbar::add(QToolButton* button, QAction* action, const QString& tip, bool tab,
                  bool forTable) {
    //: What a button does, then its key.
    action->setToolTip(
        fill(tr("%1 (%2)"), tip, action->shortcut().toString(QKeySequence::NativeText)));
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus); // The menus serve the keyboard.
    button->setMinimumSize(2 * fontMetrics().height(), 2 * fontMetrics().height());
    items_.push_back({button, addWidget(button), tab, forTable});
}

void Toolbar::setAtTable(bool atTable) {
    if (std::exchange(atTable_, atTable) != atTable) {
        for (const Item& item : items_) {
            item.slot->setVisible(atTable || !item.forTable);
            // Showing the slot has enabled the button, whatever its own action says.
            item.button->setEnabled(item.button->defaultAction()->isEnabled());
        }
        fit();
    }
}

/// Flat: a style's shading is slow to paint for the first time.
void Toolbar::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(0, height() - 1, width(), 1, palette().mid());
}

void Toolbar::resizeEvent(QResizeEvent* event) {
    fit();
    QToolBar::resizeEvent(event);
}

void Toolbar::fit() {
    constexpr int spacing = 6;
    // The words go in turn: those of icons that everyone knows, the other tools', the tabs'.
    for (int dropped = 0; dropped <= 3; ++dropped) {
        int needed = 2 * spacing;
        for (const Item& item : items_) {
            const bool familiar = !item.forTable || item.button->defaultAction()->autoRepeat();
            const int toolRank = familiar ? 0 : 1;
            item.button->setToolButtonStyle(dropped > (item.tab ? 2 : toolRank)
                                                ? Qt::ToolButtonIconOnly
                                                : Qt::ToolButtonTextBesideIcon);
            needed += item.slot->isVisible()
                          ? std::max(item.button->sizeHint().width(), item.button->minimumWidth()) +
                                spacing
                          : 0;
        }
        if (needed <= width()) {
            return;
        }
    }
}

} // namespace coin
