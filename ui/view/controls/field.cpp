#include "ui/view/controls/field.h"

#include "ui/view/draw/canvas.h"

namespace coin {

Field::Field(const Look& look, QWidget* parent) : QLineEdit(parent), look_(look) {
    setFrame(false);
    setAcceptDrops(false);
}

void Field::restyle(qreal typeSize, bool bold) {
    QPalette colours = palette();
    colours.setColor(QPalette::Base, Qt::transparent);
    colours.setColor(QPalette::Text, look_.text);
    colours.setColor(QPalette::PlaceholderText, look_.muted);
    colours.setColor(QPalette::Highlight, look_.text);
    colours.setColor(QPalette::HighlightedText, look_.ground);
    setPalette(colours);
    setFont(fontOf(look_.type(typeSize), bold));
    const int margin = alignment().testFlag(Qt::AlignHCenter) ? 0 : qRound(look_.px(12));
    setTextMargins(margin, 0, margin, 0);
}

void Field::paintEvent(QPaintEvent* event) {
    {
        Canvas canvas(this, look_);
        canvas.card(rect(), look_.card, canvas.stroke(look_.line, 0.8));
        if (hasFocus()) {
            canvas.focusRing(rect());
        }
    }
    QLineEdit::paintEvent(event);
}

} // namespace coin
