#include "ui/view/controls/name_list.h"

#include "ui/view/controls/background.h"
#include "ui/view/controls/keys.h"
#include "ui/view/draw/canvas.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTimer>

namespace coin {
namespace {

class NameCard : public QStyledItemDelegate {
public:
    explicit NameCard(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return list_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Look& look = lookOf(list_);
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        const QRectF card = inset(option.rect, look.space(tinyGap), look.space(tinyGap));
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(focused ? QPen(look.accent.alice, look.space(boldLine)) : QPen(Qt::NoPen));
        painter->setBrush(chosen ? look.text : look.card);
        painter->drawRoundedRect(card, look.space(usualGap), look.space(usualGap));
        painter->setFont(fontOf(look.type(strongType), true));
        painter->setPen(chosen ? look.ground : look.text);
        const int room = qFloor(card.width()) - 2 * look.space(usualGap);
        painter->drawText(
            card, Qt::AlignCenter,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideMiddle, room));
        painter->restore();
    }

private:
    QListWidget* list_;
};

} // namespace

NameList::NameList(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new NameCard(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setAutoFillBackground(false);
    GestureGuard::countEachClick(viewport());
}

void NameList::restyle() {
    const Look& look = lookOf(this);
    const int bar = look.space(largeGap);
    const QString style =
        QString("QScrollBar { background: %1; width: %3px; }"
                "QScrollBar::handle { background: %2; border-radius: %4px; min-height: %3px; }"
                "QScrollBar::add-line, QScrollBar::sub-line { height: 0; }"
                "QScrollBar::add-page, QScrollBar::sub-page { background: none; }")
            .arg(look.card.name(), look.line.name())
            .arg(bar)
            .arg(bar / 3);
    if (style != verticalScrollBar()->styleSheet()) {
        verticalScrollBar()->setStyleSheet(style);
    }
    const int room = width() - bar - 2;
    const int columns = std::max(room / (13 * look.type(strongType)), 1);
    setGridSize({room / columns, qCeil(2.2 * look.lineHeight(strongType))});
}

void NameList::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        restyle();
    }
    QListWidget::changeEvent(event);
}

void NameList::resizeEvent(QResizeEvent* event) {
    restyle();
    QListWidget::resizeEvent(event);
}

/// Qt is about to tell a screen reader that the list as a whole has the focus. The current name
/// must come after that, or it is not read.
void NameList::focusInEvent(QFocusEvent* event) {
    QListWidget::focusInEvent(event);
    QTimer::singleShot(0, this, [this] {
        if (hasFocus() && currentRow() >= 0) {
            QAccessibleEvent focus(this, QAccessible::Focus);
            focus.setChild(currentRow());
            QAccessible::updateAccessibility(&focus);
        }
    });
}

/// Qt's list tells a screen reader that its current name has the focus, even while someone types
/// elsewhere. Its base class does not.
void NameList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    if (hasFocus()) {
        QListWidget::currentChanged(current, previous);
    } else {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the list's part is skipped on purpose.
        QAbstractItemView::currentChanged(current, previous);
    }
}

/// Enter and the clicker's keys are for the page.
void NameList::keyPressEvent(QKeyEvent* event) {
    const QList<int> forPage{Qt::Key_Return, Qt::Key_Enter, Qt::Key_PageDown, Qt::Key_PageUp};
    if (forPage.contains(event->key())) {
        event->ignore();
    } else {
        QListWidget::keyPressEvent(event);
    }
}

} // namespace coin
