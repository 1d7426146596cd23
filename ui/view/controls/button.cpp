#include "ui/view/controls/button.h"

#include "ui/model/text/coin_marks.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/controls/background.h"
#include "ui/view/controls/keys.h"

#include <QKeyEvent>
#include <QLayout>
#include <QLineEdit>

namespace coin {

Button::Button(QWidget* parent, qreal typeSize) : QPushButton(parent), typeSize_(typeSize) {
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true); // So that Enter presses it.
    setAttribute(Qt::WA_Hover);
    setAttribute(Qt::WA_LayoutUsesWidgetRect);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(this, &Button::clicked, this, [this] {
        // A copy, since accepting replaces the offer.
        if (offer_.intent) {
            emit accepted(Intent(*offer_.intent));
        }
    });
}

void Button::setLabel(const QString& label, Tone tone) {
    if (label != offer_.label || tone != tone_) {
        offer_.label = label;
        tone_ = tone;
        setText(withoutMnemonics(withoutMarks(label)));
        update();
    }
}

void Button::setOffer(const Offer& offer) {
    Tone tone = offer.colour ? toneOf(*offer.colour) : Tone::Quiet;
    if (offer.wins) {
        tone = *offer.wins ? Tone::Wins : Tone::Loses;
    }
    setLabel(offer.label, tone);
    if (offer.key != offer_.key || offer.detail != offer_.detail) {
        updateGeometry();
        update();
    }
    offer_ = offer;
    describeWidget(this, offer.spoken, offer.leaves + offer.detail);
    GestureGuard::countEachClick(this, offer.repeats);
    setEnabled(offer.enabled);
}

void Button::setTypeSize(qreal units) {
    if (units != typeSize_) {
        typeSize_ = units;
        updateGeometry();
        update();
    }
}

QSize Button::sizeHint() const {
    if (layout() != nullptr) {
        return layout()->totalSizeHint();
    }
    const Look& look = lookOf(this);
    const int type = look.type(typeSize_);
    // A way keeps room for its mark, so that a hint moves nothing.
    const int extras = (offer_.key > 0 ? 1 : 0) + (offer_.label.contains(coinEndMark) ? 1 : 0);
    const int smallPrint = offer_.detail.isEmpty() ? 0 : look.type(smallType);
    const int tall = qCeil(look.lineHeight(typeSize_)) + smallPrint + look.space(usualGap);
    qreal words = widthOf(offer_.label, type, true);
    if (smallPrint > 0) {
        words = std::max(words, widthOf(offer_.detail, smallPrint));
    }
    const int wide = qCeil(words + type * (0.7 + extras * 0.9));
    return {std::max(tall, wide + look.space(usualGap)), tall};
}

QSize Button::minimumSizeHint() const {
    const Look& look = lookOf(this);
    return {qCeil(widthOf(withoutMarks(offer_.label), look.smallestType, true)) + look.smallestType,
            look.smallestType};
}

/// Qt does not notice when a button moves away from under the pointer.
bool Button::hovered() const {
    return underMouse() && rect().contains(mapFromGlobal(QCursor::pos()));
}

QColor Button::colour() const {
    const Look& look = lookOf(this);
    switch (isEnabled() ? tone_ : Tone::Quiet) {
    case Tone::Strong: return look.text;
    case Tone::Alice: return look.badge.alice;
    case Tone::Bob: return look.badge.bob;
    case Tone::Wins: return look.good;
    case Tone::Loses: return look.bad;
    case Tone::Flat: return look.card;
    case Tone::Bare: return hovered() ? look.well : look.strip;
    case Tone::Quiet: break;
    }
    return look.well;
}

void Button::paintEvent(QPaintEvent* event) {
    const Look& look = lookOf(this);
    Canvas canvas(this, look, event->region());
    QRectF area = rect();
    if (hasFocus()) {
        canvas.focusRing(area);
        area = inset(area, look.space(tinyGap) + 1, look.space(tinyGap) + 1);
    }
    if (isEnabled()) {
        paintGround(canvas, area);
    } else {
        paintDisabledGround(canvas, area);
    }
    paintLabel(canvas, labelColour());
}

void Button::paintGround(Canvas& canvas, const QRectF& area) const {
    QColor ground = colour();
    if (isDown()) {
        ground = ground.lighter(90);
    } else if (hovered()) {
        ground = ground.lighter(110);
    }
    const bool outlined = tone_ == Tone::Quiet;
    canvas.card(area, ground,
                outlined ? canvas.stroke(canvas.look.line, fineLine) : QPen(Qt::NoPen));
}

void Button::paintDisabledGround(Canvas& canvas, const QRectF& area) const {
    const bool chosen = tone_ == Tone::Strong && isChecked();
    const Qt::PenStyle outline = tone_ == Tone::Bare ? Qt::NoPen : Qt::SolidLine;
    canvas.card(area, chosen ? canvas.look.well : Qt::transparent,
                canvas.stroke(canvas.look.well, plainLine, outline));
}

QColor Button::labelColour() const {
    const Look& look = lookOf(this);
    if (!isEnabled()) {
        return tone_ == Tone::Bare ? look.line : look.muted;
    }
    switch (tone_) {
    case Tone::Quiet:
    case Tone::Flat:
    case Tone::Bare: return look.text;
    case Tone::Strong: return look.ground;
    default: return look.ink;
    }
}

void Button::paintLabel(Canvas& canvas, const QColor& ink) {
    const qreal type = canvas.look.type(typeSize_);
    QRectF area = inset(rect(), std::min(type * 0.45, (width() - type) / 4), 0);
    if (offer_.key > 0) {
        const qreal side = 1.25 * canvas.look.type(smallType);
        const QRectF cap(width() - side - 2, 2, side, side);
        canvas.card(cap, canvas.look.card, canvas.stroke(canvas.look.line, fineLine));
        canvas.text(cap, asText(offer_.key), {smallType, canvas.look.muted, true});
        area.setRight(cap.left());
    }
    if (offer_.wins) {
        // On a disc, or the cross would pass for one more times sign.
        const QRectF disc =
            squareAt(cut(area, Qt::LeftEdge, type * 0.9).center() - QPointF(0.1 * type, 0), type);
        canvas.setPen(Qt::NoPen);
        canvas.setBrush(ink);
        canvas.drawEllipse(disc);
        canvas.mark(inset(disc, 0.18 * type, 0.18 * type), *offer_.wins, colour());
    }
    canvas.setOpacity(isEnabled() || !offer_.label.contains(coinEndMark) ? 1 : 0.6);
    if (!offer_.detail.isEmpty()) {
        const qreal small = 1.25 * canvas.look.type(smallType);
        area = inset(area, 0, std::max(area.height() - 1.35 * type - small, 0.0) / 2);
        canvas.text(cut(area, Qt::BottomEdge, small), offer_.detail, {smallType, ink});
    }
    canvas.text(area, offer_.label, {typeSize_, ink, true});
}

/// A click ends the typing in a field, since the computer waits while someone types. A stepper's
/// own buttons leave its field alone.
void Button::mousePressEvent(QMouseEvent* event) {
    const auto* field = qobject_cast<QLineEdit*>(window()->focusWidget());
    if (field != nullptr && field->parentWidget() != parentWidget()) {
        window()->setFocus();
    }
    QPushButton::mousePressEvent(event);
}

void Button::keyPressEvent(QKeyEvent* event) {
    // Arrows are for the table and for remotes, and would otherwise move the focus.
    if (event->isAutoRepeat() || isArrow(event->key())) {
        event->ignore();
    } else {
        QPushButton::keyPressEvent(event);
    }
}

} // namespace coin
