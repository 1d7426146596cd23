#include "ui/view/controls/label.h"

#include "ui/model/text/coin_marks.h"
#include "ui/view/controls/background.h"

#include <QPaintEvent>

namespace coin {

Label::Label(Style style, QWidget* parent, const QString& text) : QLabel(parent), style_(style) {
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    if (style.lines == 0) {
        hide();
    }
    display(text);
}

void Label::display(const QString& text, Ink ink) {
    Style style = style_;
    style.ink = ink;
    display(text, style);
}

void Label::display(const QString& text, Style style) {
    if (text == marked_ && style == style_) {
        return;
    }
    marked_ = text;
    style_ = style;
    setText(withoutMarks(text));
    if (style.lines == 0) {
        setHidden(text.isEmpty());
    }
    updateGeometry();
    update();
}

QSize Label::sizeHint() const {
    const int wide = qCeil(widthOf(marked_, lookOf(this).type(style_.size), style_.bold));
    return {wide, heightForWidth(wide)};
}

QSize Label::minimumSizeHint() const {
    return {0, std::max(style_.lines, 1) * lookOf(this).type(style_.size)};
}

int Label::heightForWidth(int width) const {
    const Look& look = lookOf(this);
    const bool natural = style_.lines == 0 || marked_.contains(coinEndMark);
    return qCeil(natural ? heightOf(marked_, width, look.type(style_.size), style_.bold)
                         : style_.lines * look.lineHeight(style_.size));
}

void Label::paintEvent(QPaintEvent* /*event*/) {
    if (!marked_.isEmpty()) {
        Canvas canvas(this, lookOf(this));
        canvas.text(rect(), marked_,
                    {style_.size, canvas.look.colour(style_.ink), style_.bold, style_.align});
    }
}

Figure::Figure(QSizeF lines, Paint paint, QWidget* parent)
    : QWidget(parent), lines_(lines), paint_(std::move(paint)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
}

QSize Figure::sizeHint() const {
    return (lines_ * lookOf(this).lineHeight(bodyType)).toSize();
}

void Figure::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this, lookOf(this));
    paint_(canvas, rect());
}

void Panel::paintEvent(QPaintEvent* event) {
    Canvas canvas(this, lookOf(this), event->region());
    canvas.card(rect(), canvas.look.card, canvas.stroke(canvas.look.line, fineLine, outline_));
    if (hasFocus()) {
        canvas.focusRing(rect());
    }
}

} // namespace coin
