#include "ui/view/controls/choices.h"

#include "ui/view/draw/canvas.h"

#include <QKeyEvent>

namespace coin {
namespace {

constexpr int mostOptions = 4;

} // namespace

Choices::Choices(const Look& look, QWidget* parent,
                 const std::function<Button*(int, QWidget*)>& makeCard)
    : QWidget(parent), look_(look), cards_(makeCard) {
    // All at once, so that they keep their place in the order of the Tab key.
    for (int index = 0; index < mostOptions; ++index) {
        Button* button =
            buttons_.emplace_back(cards_ ? makeCard(index, this) : new Button(look, this));
        button->setCheckable(true);
        button->setAutoDefault(false); // Enter is for the page.
        button->setTypeSize(bodyType);
        connect(button, &Button::clicked, this, [this, index] { emit chosen(index); });
    }
}

void Choices::setOptions(const QString& name, const QStringList& labels, int chosen) {
    const bool focused = isAncestorOf(window()->focusWidget());
    count_ = static_cast<int>(labels.size());
    chosen_ = chosen;
    setAccessibleName(name);
    for (int index = 0; Button * button : buttons_) {
        button->setLabel(labels.value(index),
                         index == chosen && !cards_ ? Button::Tone::Strong : Button::Tone::Flat);
        button->setChecked(index == chosen);
        button->setFocusPolicy(index == chosen ? Qt::TabFocus : Qt::NoFocus);
        button->setVisible(index++ < count_);
    }
    setFocusProxy(buttons_[chosen]);
    if (focused) {
        buttons_[chosen]->setFocus();
    }
    layOut();
}

qreal Choices::fittingWidth() const {
    qreal total = look_.px(6);
    for (int index = 0; index < count_; ++index) {
        total += buttons_[index]->fittingWidth();
    }
    return total;
}

void Choices::layOut() {
    const qreal edge = cards_ ? 0 : look_.px(3);
    const qreal gap = cards_ ? look_.px(14) : 0;
    const qreal spare = (width() - fittingWidth()) / count_;
    QRectF area = inset(rect(), edge, edge);
    for (int index = 0; index < count_; ++index) {
        // Where room is short, a long name must not squeeze the others out.
        const qreal wide = cards_ || spare < -1 ? (width() - 2 * edge + gap) / count_ - gap
                                                : buttons_[index]->fittingWidth() + spare;
        buttons_[index]->setGeometry(cut(area, Qt::LeftEdge, wide, gap).toRect());
    }
}

void Choices::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void Choices::paintEvent(QPaintEvent* /*event*/) {
    if (!cards_) {
        Canvas(this, look_).card(rect(), look_.card);
    }
}

void Choices::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Up) {
        emit chosen(std::max(chosen_ - 1, 0));
    } else if (key == Qt::Key_Right || key == Qt::Key_Down) {
        emit chosen(std::min(chosen_ + 1, count_ - 1));
    } else {
        event->ignore();
    }
}

} // namespace coin
