#include "ui/view/controls/field.h"

#include "ui/view/controls/background.h"
#include "ui/view/draw/canvas.h"

#include <QEvent>

namespace coin {

Field::Field(QWidget* parent, bool number) : QLineEdit(parent), number_(number) {
    setFrame(false);
    setAcceptDrops(false);
    if (number) {
        setAlignment(Qt::AlignCenter);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(this, &Field::textChanged, this, &Field::updateGeometry);
    }
    restyle();
}

void Field::display(const QString& text) {
    if (text != this->text() && !(hasFocus() && isModified())) {
        setText(text);
    }
}

QSize Field::sizeHint() const {
    const Look& look = lookOf(this);
    // Room for two digits at least, so that a stepper's buttons stay under the pointer.
    const QString digits = number_ && text().size() > 2 ? text().left(25) : "88";
    return {qCeil(widthOf(digits, font().pixelSize(), true)) + font().pixelSize(),
            qCeil(look.lineHeight(bodyType)) + look.space(usualGap)};
}

void Field::restyle() {
    const Look& look = lookOf(this);
    QPalette colours = palette();
    colours.setColor(QPalette::Base, Qt::transparent);
    colours.setColor(QPalette::Text, look.text);
    colours.setColor(QPalette::PlaceholderText, look.muted);
    colours.setColor(QPalette::Highlight, look.text);
    colours.setColor(QPalette::HighlightedText, look.ground);
    setPalette(colours);
    setFont(fontOf(look.type(number_ ? strongType : bodyType), number_));
    const int margin = number_ ? 0 : look.space(usualGap);
    setTextMargins(margin, 0, margin, 0);
}

void Field::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        restyle();
    }
    QLineEdit::changeEvent(event);
}

void Field::paintEvent(QPaintEvent* event) {
    {
        Canvas canvas(this, lookOf(this));
        canvas.card(rect(), canvas.look.card, canvas.stroke(canvas.look.line, fineLine));
        if (hasFocus()) {
            canvas.focusRing(rect());
        }
    }
    QLineEdit::paintEvent(event);
}

} // namespace coin
