#include "ui/view/controls/button.h"

#include "ui/view/controls/background.h"
#include "ui/view/draw/coin_line.h"

#include <QKeyEvent>

namespace coin {

Button::Button(const Look& look, QWidget* parent) : QPushButton(parent), look_(look) {
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true); // So that Enter presses it.
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void Button::setLabel(const QString& label, Tone tone, int key) {
    label_ = label;
    tone_ = tone;
    key_ = key;
    setText(withoutMnemonics(coins_ ? CoinLine(*coins_, label).plain() : label));
    update();
}

qreal Button::fittingWidth() const {
    const int type = look_.type(typeSize_);
    // A way keeps room for its mark, so that a hint moves nothing.
    const int extras = (key_ > 0 ? 1 : 0) + (coins_ ? 1 : 0);
    return (coins_ ? CoinLine(*coins_, label_).width(type, true) : widthOf(label_, type, true)) +
           type * (1.1 + extras * 0.9);
}

QColor Button::colour() const {
    switch (isEnabled() ? tone_ : Tone::Quiet) {
    case Tone::Strong: return look_.text;
    case Tone::Alice: return look_.badge.alice;
    case Tone::Bob: return look_.badge.bob;
    case Tone::Wins: return look_.good;
    case Tone::Loses: return look_.bad;
    case Tone::Flat: return look_.card;
    case Tone::Quiet: break;
    }
    return look_.well;
}

void Button::paintEvent(QPaintEvent* event) {
    Canvas canvas(this, look_, event->region());
    QRectF area = rect();
    if (hasFocus()) {
        canvas.focusRing(area);
        area = inset(area, look_.px(4), look_.px(4));
    }
    QColor ink = tone_ == Tone::Quiet || tone_ == Tone::Flat
                     ? look_.text
                     : (tone_ == Tone::Strong ? look_.ground : look_.ink);
    if (isEnabled()) {
        canvas.card(area, colour().lighter(isDown() ? 90 : (underMouse() ? 110 : 100)),
                    tone_ == Tone::Quiet ? canvas.stroke(look_.line, 0.8) : QPen(Qt::NoPen));
    } else {
        canvas.card(area, Qt::transparent, canvas.stroke(look_.well, 1.5));
        ink = look_.muted;
    }
    paintLabel(canvas, ink);
}

void Button::paintLabel(Canvas& canvas, const QColor& ink) {
    const qreal type = look_.type(typeSize_);
    QRectF area = inset(rect(), std::min(type * 0.45, (width() - type) / 4), 0);
    if (key_ > 0) {
        const QRectF cap = cut(area, Qt::LeftEdge, type * 0.9);
        canvas.text(cap.translated(-type * 0.15, 0), QString::number(key_), {smallType, ink});
        canvas.setPen(canvas.stroke(ink, 0.6));
        canvas.drawLine(QLineF(cap.right() - type * 0.1, cap.center().y() - type * 0.6,
                               cap.right() - type * 0.1, cap.center().y() + type * 0.6));
    }
    if (tone_ == Tone::Wins || tone_ == Tone::Loses) {
        // On a disc, or the cross would pass for one more times sign.
        const QRectF disc =
            squareAt(cut(area, Qt::RightEdge, type * 0.9).center() + QPointF(0.1 * type, 0), type);
        canvas.setPen(Qt::NoPen);
        canvas.setBrush(ink);
        canvas.drawEllipse(disc);
        canvas.mark(inset(disc, 0.18 * type, 0.18 * type), tone_ == Tone::Wins, colour());
    }
    if (coins_) {
        canvas.setOpacity(isEnabled() ? 1 : 0.6);
        CoinLine(*coins_, label_).draw(canvas, area, {typeSize_, ink, true});
    } else {
        canvas.text(area, label_, {typeSize_, ink, true});
    }
}

void Button::mouseDoubleClickEvent(QMouseEvent* event) {
    if (repeats_ || autoRepeat()) {
        mousePressEvent(event);
    }
}

void Button::keyPressEvent(QKeyEvent* event) {
    // Arrows are for the table and for remotes, and would otherwise move the focus.
    if (event->isAutoRepeat() || (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down)) {
        event->ignore();
    } else {
        QPushButton::keyPressEvent(event);
    }
}

FullScreenExit::FullScreenExit(Background& background, QWidget* parent)
    : Button(background.look(), parent) {
    setTypeSize(bodyType);
    translate();
    connect(&background, &Background::restyled, this, &FullScreenExit::translate);
    connect(this, &Button::clicked, &background, &Background::exitRequested);
}

void FullScreenExit::translate() {
    setLabel(tr("Exit full screen"));
}

} // namespace coin
