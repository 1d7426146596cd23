#include "ui/view/controls/background.h"

#include "ui/view/draw/pixmap_cache.h"

#include <QGuiApplication>
#include <QLayout>
#include <QPaintEvent>
#include <QPainter>

namespace coin {
namespace {

constexpr QSizeF windowInUnits(1200, 720);
constexpr QSizeF slideInUnits(880, 692);
/// Presented type is at least this share of the screen's height or, on an upright screen, of the
/// height that a slide of its width would have.
constexpr qreal backRowShare = 1.0 / 30;
/// The scale moves in steps, so that most moves of the window's corner need no new type. A step is
/// a pixel of the largest type, which can grow by no less.
constexpr qreal scaleSteps = hugeType;

int pixelSizeOfFont(const QWidget& widget) {
    constexpr int pointsInInch = 72;
    const QFont& font = widget.font();
    if (font.pixelSize() > 0) {
        return font.pixelSize();
    }
    return qRound(font.pointSizeF() * widget.logicalDpiY() / pointsInInch);
}

} // namespace

Background::Background(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    // The size decides the scale, so what is on the background must not decide the size.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(1, 1);
    restyle(lookFor(false));
}

void Background::setLook(bool white, bool presenting) {
    if (white != white_ || presenting != look_.presenting) {
        white_ = white;
        restyle(lookFor(presenting));
    }
}

Look Background::lookFor(bool presenting) const {
    const QSizeF units = presenting ? slideInUnits : windowInUnits;
    const qreal fitting = std::min(width() / units.width(), height() / units.height());
    Look look = white_ ? Look::white() : Look::felt();
    look.unit = std::floor(fitting * scaleSteps) / scaleSteps;
    look.presenting = presenting;

    const int forBackRow = qCeil(std::min(height(), width() * 3 / 4) * backRowShare);
    if (presenting) {
        look.smallestType = forBackRow;
    } else {
        // The system's font sets the smallest type, as far as the layouts have room for it.
        const int wanted = std::max(pixelSizeOfFont(*this), Look().smallestType);
        look.smallestType = std::min({wanted, forBackRow, width() / 56});
    }
    return look;
}

void Background::restyle(const Look& look) {
    look_ = look;
    keepPicturesFor(size() * devicePixelRatio());
    for (QLayout* layout : findChildren<QLayout*>()) {
        layout->invalidate();
    }
    QEvent restyled(QEvent::StyleChange);
    for (QWidget* child : findChildren<QWidget*>()) {
        QCoreApplication::sendEvent(child, &restyled);
    }
    update();
}

void Background::paintEvent(QPaintEvent* event) {
    QPainter(this).fillRect(event->rect(), look_.ground);
}

void Background::resizeEvent(QResizeEvent* /*event*/) {
    const Look fitted = lookFor(look_.presenting);
    if (fitted.unit != look_.unit || fitted.smallestType != look_.smallestType) {
        restyle(fitted);
    }
    // Qt paints a resized window at once, and would show it half laid out. A hidden layout would
    // drop its request.
    if (isVisible()) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

void Background::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        restyle(lookFor(look_.presenting));
    }
}

const Look& lookOf(const QWidget* widget) {
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (const auto* background = qobject_cast<const Background*>(widget)) {
            return background->look();
        }
    }
    const auto compact = [](Look look) {
        look.unit = 0.85;
        return look;
    };
    static const Look dark = compact(Look::felt());
    static const Look light = compact(Look::white());
    const QPalette palette = QGuiApplication::palette();
    const bool isDark =
        palette.window().color().lightness() < palette.windowText().color().lightness();
    return isDark ? dark : light;
}

} // namespace coin
