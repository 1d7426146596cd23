#include "ui/view/controls/layouts.h"

#include "ui/view/controls/background.h"

#include <cstdlib>

namespace coin {

Box::Box(Direction direction, qreal gap, std::initializer_list<Part> parts)
    : QBoxLayout(direction), gap_(gap) {
    setContentsMargins({});
    for (const Part& part : parts) {
        if (part.widget != nullptr) {
            addWidget(part.widget, part.stretch);
        } else if (part.layout != nullptr) {
            addLayout(part.layout, part.stretch);
        } else {
            addStretch(part.stretch);
        }
    }
}

Box* Box::padded(qreal across, qreal down, qreal moreOnRight) {
    moreOnRight_ = moreOnRight;
    padding_ = {across, down};
    return this;
}

Box* Box::asPage() {
    page_ = true;
    return padded(largeGap, usualGap);
}

int Box::spacing() const {
    return lookOf(parentWidget()).space(gap_);
}

void Box::invalidate() {
    fitMargins();
    QBoxLayout::invalidate();
}

void Box::setGeometry(const QRect& area) {
    if (page_) {
        fitMargins();
    }
    QBoxLayout::setGeometry(area);
}

void Box::fitMargins() {
    const Look& look = lookOf(parentWidget());
    int across = look.space(padding_.width());
    if (page_ && parentWidget() != nullptr) {
        across = std::max(across, (parentWidget()->window()->width() - look.space(widestPage)) / 2);
    }
    const int down = look.space(padding_.height());
    setContentsMargins(across, down, across + look.space(moreOnRight_), down);
}

Box* sideBySide(qreal gap, std::initializer_list<Box::Part> parts) {
    return new Box(QBoxLayout::LeftToRight, gap, parts);
}

Box* stacked(qreal gap, std::initializer_list<Box::Part> parts) {
    return new Box(QBoxLayout::TopToBottom, gap, parts);
}

void keepRoomWhenHidden(QWidget* widget) {
    QSizePolicy policy = widget->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget->setSizePolicy(policy);
}

void Grid::arrange(const QList<QWidget*>& widgets, int columns) {
    if (widgets == arranged_ && columns == columns_) {
        return;
    }
    for (QWidget* widget : std::as_const(arranged_)) {
        removeWidget(widget);
        widget->setVisible(widgets.contains(widget));
    }
    arranged_ = widgets;
    columns_ = columns;
    for (int index = 0; index < std::max(columns, columnCount()); ++index) {
        setColumnStretch(index, index < columns ? 1 : 0);
    }
    for (int index = 0; index < widgets.size(); ++index) {
        const auto [line, column] = std::div(index, columns);
        addWidget(widgets[index], line, column);
        widgets[index]->show();
    }
}

void Grid::invalidate() {
    const Look& look = lookOf(parentWidget());
    if (horizontalSpacing() != look.space(gaps_.width())) {
        setHorizontalSpacing(look.space(gaps_.width()));
    }
    if (verticalSpacing() != look.space(gaps_.height())) {
        setVerticalSpacing(look.space(gaps_.height()));
    }
    QGridLayout::invalidate();
}

Switcher::Switcher(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void Switcher::show(QWidget* page) {
    QWidget* before = std::exchange(current_, page);
    if (before == page) {
        return;
    }
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    setFocusProxy(page);
    page->setGeometry(rect());
    page->show();
    if (hadFocus) {
        window()->setFocus();
    }
    if (before != nullptr) {
        before->hide();
    }
}

void Switcher::resizeEvent(QResizeEvent* /*event*/) {
    if (current_ != nullptr) {
        current_->setGeometry(rect());
    }
}

} // namespace coin
